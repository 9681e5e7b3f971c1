"""What the history command prints."""

from game.play.deals import FULL_DEPTH
from game.rules import Outcome
from game.storage.rows import GameSummary
from game.words.figures import clock, number
from game.words.language import _, pgettext
from game.words.modes import mode_name

_COLUMNS = "{:<16}  {:<20}  {:<11}  {:<10}  {:>6}  {:>8}  {:>7}  {}"


def no_games() -> str:
    return _("No games have been played yet.")


def heading() -> str:
    titles = (_("Last played"), _("Deal"), _("Mode"), _("Result"), _("Moves"), _("Time"), _("Score"))
    return _COLUMNS.format(*titles, _("Notes"))


def line(game: GameSummary) -> str:
    outcomes = {
        Outcome.PLAYING: pgettext("result", "unfinished"),
        Outcome.WON: pgettext("result", "won"),
        Outcome.LOST: pgettext("result", "lost"),
    }
    notes = {
        _("depth {depth}").format(depth=game.depth): game.depth != FULL_DEPTH,
        _("open cards"): game.open_cards,
        _("assisted"): game.assisted,
    }
    return _COLUMNS.format(
        f"{game.played_at:%Y-%m-%d %H:%M}",
        game.number or _("typed layout"),
        mode_name(game.mode),
        outcomes[game.outcome],
        number(game.moves),
        clock(game.seconds),
        number(game.score),
        ", ".join(note for note, holds in notes.items() if holds),
    ).rstrip()
