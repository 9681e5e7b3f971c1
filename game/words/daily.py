"""A day's result."""

from datetime import date

from game.play.daily import DailyWin, Par
from game.words import figures
from game.words.games import side_by_side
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


def to_share(win: DailyWin, par: Par | None, is_full_month: bool) -> str:
    """The shared text names no card and no move, so it spoils nothing."""
    won = _("Won unaided in {time}") if win.unaided else _("Won with help in {time}")
    lines = (
        _("Box Kite daily, {date}").format(date=figures.long_date(win.day)),
        won.format(time=figures.clock(win.seconds)),
        side_by_side(figures.moves(win.moves), _against_par(par, win.moves) if par else ""),
        side_by_side(streak(win.streak), full_month(win.day) if is_full_month else ""),
    )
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
