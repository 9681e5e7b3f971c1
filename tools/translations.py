"""Brings assets/locale up to date with the source, and compiles it: python -m tools.translations [CODE...]"""

import sys

from babel.messages import Catalog
from babel.messages.pofile import write_po

from game.words import language
from tests.support import catalogues

_HEADER = "# Box Kite. A machine translation, which no native speaker has checked. See docs/languages.md."


def update(code: str) -> int:
    """Update one catalogue, and return how many messages are still to be translated."""
    path = catalogues.source_of(code)
    catalogue = (
        catalogues.read(code)
        if path.exists()
        else Catalog(code, project="Box Kite", header_comment=_HEADER, fuzzy=False)
    )
    catalogue.update(catalogues.template(), no_fuzzy_matching=True, update_creation_date=False)
    catalogue.version = catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = (
        ""
    )
    catalogue.revision_date = catalogue.creation_date
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False, sort_by_file=True)
    language.catalogue(code).write_bytes(catalogues.compiled(catalogues.read(code)))
    return sum(not all(catalogues.forms(message.string)) for message in catalogue if message.id)


if __name__ == "__main__":
    for code in sys.argv[1:] or catalogues.TRANSLATED:
        print(f"{code}: {update(code)} to translate")
