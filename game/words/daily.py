"""A day's result."""

from datetime import date

from game.play.daily import SHORT_DEPTH, DayResult, Par
from game.play.ladder import Rung
from game.rules import Outcome
from game.words import figures
from game.words.games import rough_length, side_by_side
from game.words.language import _, ngettext


def par_figure(par: Par | None, thinking: bool) -> tuple[str, str]:
    """Return a value and its caption."""
    if not par:
        return figures.NONE_YET, _("finding par") if thinking else _("par")
    if par.moves is None:
        return figures.NONE_YET, _("the coach lost")
    return figures.number(par.moves), _("par")


def streak_caption(days: int) -> str:
    return ngettext("day in a row", "days in a row", days)


def streak(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=figures.number(days))


def full_month(month: date) -> str:
    return _("Every day of {month} won").format(month=figures.month_and_year(month))


def deal_name(depth: int) -> str:
    name = _("Short deal") if depth == SHORT_DEPTH else _("Full deal")
    return side_by_side(name, rough_length(Rung.at_depth(depth)))


def state_today(outcome: Outcome | None) -> str:
    states = {Outcome.WON: _("Won today"), Outcome.LOST: _("Lost today"), Outcome.PLAYING: _("Unfinished")}
    return states[outcome] if outcome else _("Not played yet")


def describe_result(result: DayResult, par: Par | None) -> list[str]:
    """Say how a deal ended, and then how its moves compare with par, once that is known."""
    if result.won:
        ending = _("Won unaided in {time}") if result.unaided else _("Won with help in {time}")
        compared = par and _against_par(par, result.moves)
    else:
        ending = ngettext(
            "Lost, with {count} of {total} home", "Lost, with {count} of {total} home", result.cards_home
        )
        compared = par and (_("par {number}").format(number=par.moves) if par.moves else _against_par(par, 0))
    return [
        ending.format(
            time=figures.clock(result.seconds), count=result.cards_home, total=result.cards_to_play
        ),
        side_by_side(figures.moves(result.moves), compared or ""),
    ]


def to_share(result: DayResult, par: Par, is_full_month: bool) -> str:
    """The shared text names no card and no move, so it spoils nothing."""
    title = _("Box Kite short daily, {date}") if result.depth == SHORT_DEPTH else _("Box Kite daily, {date}")
    lines = [title.format(date=figures.long_date(result.day)), *describe_result(result, par)]
    if result.won:
        lines.append(side_by_side(streak(result.streak), full_month(result.day) if is_full_month else ""))
    return "\n".join(lines)


def _against_par(par: Par, moves: int) -> str:
    if par.moves is None:
        return _("the coach lost this one")
    if moves == par.moves:
        return _("level with par")
    count = abs(moves - par.moves)
    if moves < par.moves:
        return ngettext("{count} under par", "{count} under par", count).format(count=count)
    return ngettext("{count} over par", "{count} over par", count).format(count=count)
