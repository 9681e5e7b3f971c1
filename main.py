"""Runs Box Kite from a checkout. Worker processes import this file again, so it stays light."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (the message is for the Pythons that the project leaves out)
        sys.exit("Box Kite needs Python 3.11 or later.")
    try:
        from game.cli import main

        sys.exit(main())
    except ModuleNotFoundError as error:
        sys.exit(f"Box Kite needs {error.name}: run `python -m pip install -e .` in {sys.path[0]}")
