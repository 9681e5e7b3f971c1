"""Games as text. Reading forgives the ways people pass text on; writing has one form.

The window imports this before its first frame, so the reader is loaded only when there is text to read.
"""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from game.play.deals import Record
from game.play.notation.errors import Problem, RecordError
from game.play.notation.terms import CARDS, MOST_BYTES, is_deal_number, read_deal_number, read_move
from game.play.notation.writer import write_record

__all__ = [
    "CARDS",
    "RecordError",
    "file_text",
    "is_deal_number",
    "read_deal_number",
    "read_file",
    "read_game",
    "read_games",
    "read_move",
    "stream_text",
    "write_record",
]


def read_game(text: str) -> Record:
    """One whole record, or just a deal number. Every move is checked against the rules."""
    from game.play.notation.reader import read_records

    return read_records(text, several=False)[0]


def read_games(text: str) -> list[Record]:
    """Records one after another, each under its heading."""
    from game.play.notation.reader import read_records

    return read_records(text, several=True)


def read_file(path: str | PathLike[str]) -> Record:
    return read_game(file_text(path))


def file_text(path: str | PathLike[str]) -> str:
    try:
        with Path(path).open("rb") as file:
            return stream_text(file)
    except RecordError:
        raise
    except OSError as error:
        raise RecordError(Problem.UNREADABLE_FILE, reason=error.strerror) from error
    except ValueError:
        raise RecordError(Problem.IMPOSSIBLE_NAME) from None


def stream_text(stream: BinaryIO) -> str:
    """UTF-8, or whatever a byte-order mark says. Bytes that are neither become U+FFFD."""
    import webencodings  # type: ignore[import-untyped]

    data = stream.read(MOST_BYTES + 1)
    text: str = webencodings.decode(data, "utf-8")[0]
    if any("\0" < character < "\t" for character in text[:32]):  # Archives and pictures begin so.
        raise RecordError(Problem.NOT_TEXT)
    if len(data) > MOST_BYTES:
        raise RecordError(Problem.TOO_LARGE)
    return text
