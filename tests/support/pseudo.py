"""A made-up language, a third longer than English, with none of its letters."""

import re
from gettext import NullTranslations
from string import ascii_letters

_LETTERS = str.maketrans(ascii_letters, "áßçðéƒğħíĳķłµñóþøŕšţúüŵ×ýžÁßÇÐÉÈĞĦÍÌĶŁÑÑÓÞØŔŠŢÚÜŴ×ÝŽ")


def _stretch(message: str) -> str:
    parts = re.split(r"(\{[^}]*\})", message)  # Fields stay as they are.
    parts[::2] = (re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(_LETTERS) for part in parts[::2])
    return "".join(parts)


class Stretched(NullTranslations):
    def gettext(self, message: str) -> str:
        return _stretch(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return _stretch(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return _stretch(message)
