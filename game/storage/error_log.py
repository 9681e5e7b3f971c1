"""The log of unexpected errors, kept beside the saved games."""

import traceback
from datetime import datetime
from pathlib import Path

from game import __version__


def log_error(folder: Path, error: BaseException) -> str:
    """Returns a sentence that says where the details went."""
    path = folder / "errors.log"
    try:
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} Box Kite {__version__}", file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        traceback.print_exception(error)
        return f"{path} could not be written, so the details went to the terminal."
    return f"The details are in {path}"
