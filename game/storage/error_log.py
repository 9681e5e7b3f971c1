"""The log of unexpected errors, kept beside the saved games."""

import traceback
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game import __version__


class Logged(NamedTuple):
    path: Path
    written: bool  # If not, the details went to the terminal.


def log_error(folder: Path, error: BaseException) -> Logged:
    path = folder / "errors.log"
    try:
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} Box Kite {__version__}", file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        traceback.print_exception(error)
        return Logged(path, written=False)
    return Logged(path, written=True)
