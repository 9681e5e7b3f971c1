"""The language in use. Mark whole sentences with these, and fill in their named fields with `format`."""

from gettext import NullTranslations

_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    """Words are looked up as they are shown, so nothing may call `_` while it is being imported."""
    global _translations
    _translations = translations


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    return _translations.ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    """For words that mean different things in different places."""
    return _translations.pgettext(context, message)


def capitalised(clause: str) -> str:
    """A clause is worded to follow a colon. This lets it stand alone."""
    return clause[:1].upper() + clause[1:]
