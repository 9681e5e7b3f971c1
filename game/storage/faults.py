"""What can go wrong with the database, and how to say it to a player."""

import errno
import sqlite3
from enum import Enum, auto
from pathlib import Path

from game.storage.files import NewerFormatError

# SQLite does not check what is inside a row, so damage there shows as a value that makes no sense.
NONSENSE = (ValueError, TypeError, LookupError, OverflowError)
ERRORS = (sqlite3.DatabaseError, OSError, NewerFormatError, *NONSENSE)

_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_UNWRITABLE = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_NOLFS,
)


class Fault(Enum):
    LOCKED = auto()
    FULL = auto()
    UNWRITABLE = auto()
    NEWER = auto()
    DAMAGED = auto()

    @classmethod
    def of(cls, error: Exception) -> "Fault":
        if isinstance(error, NewerFormatError):
            return cls.NEWER
        if isinstance(error, OSError):
            return cls.FULL if error.errno == errno.ENOSPC else cls.UNWRITABLE
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The higher bits only give detail.
        if code in _LOCKED:
            return cls.LOCKED
        if code == sqlite3.SQLITE_FULL:
            return cls.FULL
        return cls.UNWRITABLE if code in _UNWRITABLE else cls.DAMAGED

    def cause(self, folder: Path) -> str:
        return {
            Fault.LOCKED: f"another program is holding the saved games in {folder}",
            Fault.FULL: "the disk is full",
            Fault.UNWRITABLE: f"the folder {folder} is read-only or full",
            Fault.NEWER: f"the saved games in {folder} are from a newer Box Kite, and are left untouched",
            Fault.DAMAGED: f"the saved games in {folder} are damaged",
        }[self]
