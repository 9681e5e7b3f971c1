"""Numbers, times and dates."""

from datetime import date

from game.words.language import _, ngettext, pgettext

NONE_YET = "–"


def number(count: int) -> str:
    return f"{count:,}".replace(",", pgettext("between thousands", ","))


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=number(count))


def short_date(day: date) -> str:
    return _("{day} {month}").format(day=day.day, month=_month(day))


def long_date(day: date) -> str:
    return _("{day} {month} {year}").format(day=day.day, month=_month(day), year=day.year)


def month_and_year(day: date) -> str:
    return _("{month} {year}").format(month=_month(day), year=day.year)


def weekdays() -> list[str]:
    return _("Mo Tu We Th Fr Sa Su").split()


def _month(day: date) -> str:
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
