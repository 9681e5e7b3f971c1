"""What the history command prints."""

from functools import cache

from game.play.deals import FULL_DEPTH
from game.play.modes import Mode
from game.rules import Outcome
from game.storage.rows import GameSummary
from game.words.figures import clock, number
from game.words.language import _, in_use, pgettext
from game.words.modes import mode_name


@cache
def _names(language: str) -> dict[Mode | Outcome, str]:
    """They are looked up once for each language, because a history can have 100,000 lines."""
    return {
        **{mode: mode_name(mode) for mode in Mode},
        Outcome.PLAYING: pgettext("result", "unfinished"),
        Outcome.WON: pgettext("result", "won"),
        Outcome.LOST: pgettext("result", "lost"),
    }


@cache
def _columns(language: str) -> str:
    mode, result = (max(10, *(len(_names(language)[each]) for each in kind)) for kind in (Mode, Outcome))
    return f"{{:<16}}  {{:<20}}  {{:<{mode}}}  {{:<{result}}}  {{:>6}}  {{:>8}}  {{:>7}}  {{}}"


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
    return _columns(in_use()).format(*titles, _("Notes"))


def line(game: GameSummary) -> str:
    names, is_climb = _names(in_use()), game.mode.terms.climbs
    notes = (
        (is_climb or game.depth != FULL_DEPTH) and _("depth {depth}").format(depth=game.depth),
        game.open_cards and _("open cards"),
        _("practice") if game.practice else game.assisted and _("assisted"),
    )
    cells = (
        game.played_at.isoformat(" ", "minutes"),
        "" if is_climb else game.number or _("typed layout"),
        names[game.mode],
        names[game.outcome],
        "" if is_climb else number(game.moves),
        clock(game.seconds) if game.is_timed else "",
        number(game.score),
        ", ".join(note for note in notes if note),
    )
    return _columns(in_use()).format(*cells).rstrip()
