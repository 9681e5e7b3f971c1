"""Fills a folder with made-up games, for benchmarks: `python -m tools.sample_history FOLDER COUNT`."""

from argparse import ArgumentParser
from pathlib import Path

from tests.support.sample_history import fill

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    fill(arguments.folder, arguments.count)
