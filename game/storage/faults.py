"""What can go wrong with the saved games, as values for game/words/storage.py to word."""

import errno
import sqlite3
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Fault(Enum):
    LOCKED = auto()
    FULL = auto()
    NO_ACCESS = auto()
    NEWER = auto()
    DAMAGED = auto()
    NOT_A_BACKUP = auto()
    IN_THE_WAY = auto()  # Writing a backup there would destroy something.


class FaultError(Exception):
    def __init__(self, fault: Fault, path: Path | None = None) -> None:
        super().__init__(fault, path)
        self.fault, self.path = fault, path


class NotSaving(NamedTuple):
    fault: Fault
    path: Path


class SetAside(NamedTuple):
    path: Path
    recovered: int


class UnreadableGame(NamedTuple):
    game_id: int


Notice = NotSaving | SetAside | UnreadableGame

# Python cannot decode SQLite's complaint about a garbled table name.
ERRORS = (FaultError, sqlite3.DatabaseError, OSError, UnicodeDecodeError)
# SQLite does not check what is inside a row. Catch these around the reading of one, and nowhere else.
NONSENSE = (ValueError, TypeError, LookupError, OverflowError, AttributeError, OSError)

_CODES = {
    Fault.LOCKED: (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL),
    Fault.FULL: (sqlite3.SQLITE_FULL,),
    Fault.NO_ACCESS: (
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_PERM,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_NOLFS,
    ),
    Fault.DAMAGED: (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
}


def fault_of(error: Exception) -> Fault | None:
    """Gives None for an error that blames neither the file nor its surroundings."""
    if isinstance(error, FaultError):
        return error.fault
    if isinstance(error, OSError):
        return Fault.FULL if error.errno == errno.ENOSPC else Fault.NO_ACCESS
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The higher bits only give detail.
    return next((fault for fault, codes in _CODES.items() if code in codes), None)
