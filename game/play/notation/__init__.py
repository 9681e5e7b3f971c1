"""Games are written as text in one form, in every language, and read in the many forms that people pass on.

The window imports this before its first frame, so the reader is loaded only when there is text to read.
"""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from game.play.deals import FULL_DEPTH, Deal, Record
from game.play.notation.terms import (
    CARDS,
    MOST_BYTES,
    PILE_FIELDS,
    Problem,
    RecordError,
    is_deal_number,
    read_deal_number,
    read_move,
)
from game.rules import Move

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
    "write_moves",
    "write_record",
    "write_remark",
]

HEADING = "Box Kite"
MOVES_PER_LINE = 15


def write_record(record: Record) -> str:
    deal, moves, seconds = record
    lines = [HEADING]
    if deal.number is None:
        for name, pile in zip(PILE_FIELDS, deal.piles, strict=True):
            lines.append(f"{name}: {' '.join(card.code for card in pile)}")
    else:
        lines.append(f"deal: {deal.number}")
    if deal.depth != FULL_DEPTH:
        lines.append(f"depth: {deal.depth}")
    if deal.open_cards:
        lines.append("cards: open")
    if seconds is not None:
        hours, rest = divmod(seconds, 3600)
        minutes = f"{hours}:{rest // 60:02}" if hours else rest // 60
        lines.append(f"time: {minutes}:{rest % 60:02}")
    if moves:
        lines.append(write_moves(moves))
    return "\n".join(lines) + "\n"


def write_moves(moves: tuple[Move, ...]) -> str:
    rows = (moves[start : start + MOVES_PER_LINE] for start in range(0, len(moves), MOVES_PER_LINE))
    return "moves: " + "\n       ".join(" ".join(map(str, row)) for row in rows)


def write_remark(deal: Deal, remark: str) -> str:
    """When this line is added to a record, the reader checks that both name the same deal."""
    if deal.number is None:
        return f"layout: {remark}"
    depth = "" if deal.depth == FULL_DEPTH else f" depth {deal.depth}"
    return f"deal {deal.number}{depth}: {remark}"


def read_game(text: str) -> Record:
    """The text holds one record, or just a deal number. Every move is checked against the rules."""
    from game.play.notation.reader import read_records

    return read_records(text, several=False)[0]


def read_games(text: str) -> list[Record]:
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
    """The stream is UTF-8, unless a byte-order mark says otherwise. Bad bytes become U+FFFD."""
    import webencodings  # type: ignore[import-untyped]

    data = stream.read(MOST_BYTES + 1)
    text: str = webencodings.decode(data, "utf-8")[0]
    if any("\0" < character < "\t" for character in text[:32]):  # Archives and pictures begin so.
        raise RecordError(Problem.NOT_TEXT)
    if len(data) > MOST_BYTES:
        raise RecordError(Problem.TOO_LARGE)
    return text
