"""The messages in the source, and each language's catalogue of them."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

import game
from game.words import language

TRANSLATED = [code for code in language.LANGUAGES if code != language.ENGLISH]


@cache
def template() -> Catalog:
    messages = Catalog(project="Box Kite", fuzzy=False)
    for name, _, message, _, context in extract_from_dir(Path(game.__file__).parent):
        messages.add(message, locations=[(name.replace("\\", "/"), 0)], context=context)
    return messages


def source_of(code: str) -> Path:
    return language.catalogue(code).with_suffix(".po")


def read(code: str) -> Catalog:
    with source_of(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A message's one form, or its singular and plurals."""
    return [text] if isinstance(text, str) else list(text or [""])
