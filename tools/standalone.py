"""Builds dist/boxkite, a folder that runs without Python: python -m tools.standalone"""

import os
from pathlib import Path

from PyInstaller.__main__ import run

from game.resources import ASSETS

_ROOT = Path(__file__).parents[1]

if __name__ == "__main__":
    run(
        [
            str(_ROOT / "main.py"),
            "--name=boxkite",
            "--noconfirm",
            f"--distpath={_ROOT / 'dist'}",
            f"--workpath={_ROOT / 'build'}",
            f"--specpath={_ROOT / 'build'}",
            f"--add-data={ASSETS}{os.pathsep}game/assets",
            "--collect-data=fontpkg_atkinson_hyperlegible",
            "--collect-data=fontpkg_noto_sans",
            "--exclude-module=numpy",  # pygame would bring it along if it is installed.
        ]
    )
