"""Prints the table of docs/inside/performance.md. Its windows are real, so it needs a 4K display, or:

xvfb-run -s "-noreset -screen 0 3840x2160x24" python -m tools.benchmark
"""

import argparse
import os
from contextlib import closing
from tempfile import TemporaryDirectory

import pygame

from game.storage.store import Store
from tools.benchmark import features, figures, frames, large, processes

PARTS = {
    "launch": processes.launches,
    "input": frames.inputs,
    "hints": frames.hints,
    "drawing": frames.drawing,
    "pacing": frames.pacing,
    "resize": frames.resizing,
    "idle": processes.at_rest,
    "large": large.large,
    "features": features.presses,
    "large-commands": features.large_commands,
    "commands": processes.commands,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", action="append", choices=PARTS, help="run just this part; may be repeated")
    parts = parser.parse_args().only or PARTS
    pygame.display.init()
    driver = pygame.display.get_driver()
    pygame.quit()
    with TemporaryDirectory() as home:
        os.environ.update(BOXKITE_HOME=home, SDL_VIDEODRIVER=driver, SDL_AUDIODRIVER="dummy")
        with closing(Store.open()) as store:
            for name, value in (
                ("tutorial_offered", True),
                ("help_explained", True),
                ("window_width", 1920),
                ("window_height", 1080),
            ):
                store.save_setting(name, value)
        print(f"Video driver: {driver}\n\n{figures.HEADING}")
        for part in parts:
            for figure in PARTS[part]():
                print(figure, flush=True)


if __name__ == "__main__":
    main()
