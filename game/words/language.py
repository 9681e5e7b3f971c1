"""The language in use. Wrap whole sentences in `_`, and fill in their named fields with `format`."""

import os
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter

from game.resources import ASSETS

ENGLISH = "en"
LANGUAGES = {  # Each in its own name.
    "de": "Deutsch",
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "tr": "Türkçe",
    "ru": "Русский",
    "uk": "Українська",
}

# By the Unicode CLDR, the week begins on Friday, Saturday or Sunday in these countries, and else on Monday.
_WEEK_STARTS = {
    4: "MV",
    5: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    6: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX "
    "MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}

_code, _translations = ENGLISH, NullTranslations()


def catalogue(code: str) -> Path:
    return ASSETS / "locale" / f"{code}.mo"


def preferred(system: Iterable[str] = ()) -> str:
    """Pick the first language that the game has from the environment's, or if none is set, `system`'s."""
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    spoken = {code[:2]: code for code in LANGUAGES}
    wanted = (
        name.partition(".")[0].partition("_")[0] for name in (setting.split(":") if setting else system)
    )
    return next(filter(None, map(spoken.get, wanted)), ENGLISH)


def first_weekday(system: Iterable[str] = ()) -> int:
    """Return the day that begins the week in the player's country, from 0 for Monday."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
    country = (setting or next(iter(system), "")).partition("_")[2][:2]
    return next((day for day, countries in _WEEK_STARTS.items() if country in countries.split()), 0)


def use(code: str) -> None:
    """Words are looked up as they are shown, so nothing may call `_` while it is being imported."""
    global _code, _translations
    if code == ENGLISH != _code:
        _translations = NullTranslations()
    elif code != _code:
        with catalogue(code).open("rb") as file:
            _translations = GNUTranslations(file)
    _code = code


def in_use() -> str:
    return _code


class _Numbers(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        """A field such as `{count:,}` or `{share:.1%}` is written in the language's own way."""
        text = format(value, format_spec)
        if not format_spec or not isinstance(value, int | float):
            return text
        marks = {",": pgettext("between thousands", ","), ".": pgettext("decimal point", ".")}
        digits = "".join(marks.get(character, character) for character in text.removesuffix("%"))
        return _("{number}%").format(number=digits) if text.endswith("%") else digits


class _Message(str):
    def format(self, *positional: object, **fields: object) -> str:
        return _Numbers().format(self, *positional, **fields)


def _(message: str) -> str:
    return _filled_in_locally(_translations.gettext(message))


def ngettext(one: str, several: str, count: int) -> str:
    return _filled_in_locally(_translations.ngettext(one, several, count))


def pgettext(context: str, message: str) -> str:
    """Use this for words that mean different things in different places."""
    return _filled_in_locally(_translations.pgettext(context, message))


def _filled_in_locally(message: str) -> str:
    return message if _code == ENGLISH else _Message(message)


def capitalised(clause: str) -> str:
    """A clause is worded to follow a colon. With a capital it can stand alone."""
    return ("İ" if _code == "tr" and clause[:1] == "i" else clause[:1].upper()) + clause[1:]
