"""Orca, the screen reader of Linux desktops."""

import re
import subprocess
from contextlib import suppress

_FIRST_WITH_ANNOUNCEMENTS = (45, 2)


def ignores_announcements() -> bool:
    """Whether an old one is running. It takes a tenth of a second or more to say."""
    with suppress(OSError, subprocess.SubprocessError):
        subprocess.run(["pgrep", "-x", "orca"], capture_output=True, timeout=5, check=True)
        answer = subprocess.run(["orca", "--version"], capture_output=True, timeout=5, check=False)
        if version := re.search(rb"(\d+)\.(\d*)", answer.stdout):
            return (int(version[1]), int(version[2] or 0)) < _FIRST_WITH_ANNOUNCEMENTS
    return False
