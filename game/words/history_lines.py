"""What the history command prints."""

from functools import cache

from game.play.deals import FULL_DEPTH
from game.play.modes import Mode
from game.rules import Outcome
from game.storage.rows import GameSummary
from game.words.figures import clock, number
from game.words.language import _, pgettext
from game.words.modes import mode_name


@cache
def _columns() -> str:
    mode = max(len(mode_name(mode)) for mode in Mode if not mode.terms.climbs)
    result = max(10, *map(len, _outcomes().values()))
    return f"{{:<16}}  {{:<20}}  {{:<{mode}}}  {{:<{result}}}  {{:>6}}  {{:>8}}  {{:>7}}  {{}}"


def _outcomes() -> dict[Outcome, str]:
    return {
        Outcome.PLAYING: pgettext("result", "unfinished"),
        Outcome.WON: pgettext("result", "won"),
        Outcome.LOST: pgettext("result", "lost"),
    }


def no_games() -> str:
    return _("No games have been played yet.")


def heading() -> str:
    titles = (
        _("Last played"),
        pgettext("heading", "Deal"),
        _("Mode"),
        _("Result"),
        _("Moves"),
        _("Time"),
        _("Score"),
    )
    return _columns().format(*titles, _("Notes"))


def line(game: GameSummary) -> str:
    notes = {
        _("depth {depth}").format(depth=game.depth): game.depth != FULL_DEPTH,
        _("open cards"): game.open_cards,
        _("assisted"): game.assisted,
    }
    return (
        _columns()
        .format(
            f"{game.played_at:%Y-%m-%d %H:%M}",
            game.number or _("typed layout"),
            mode_name(game.mode),
            _outcomes()[game.outcome],
            number(game.moves),
            clock(game.seconds),
            number(game.score),
            ", ".join(note for note, holds in notes.items() if holds),
        )
        .rstrip()
    )
