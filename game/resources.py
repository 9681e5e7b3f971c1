"""Where the shipped art, sound and data are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries the assets inside the package; in a checkout they sit beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
