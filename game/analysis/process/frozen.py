"""A stand-alone build has no Python to start, so its one executable is the analysis process too."""

import sys

PROCESS_FLAG = "--analysis-process"


def serve_if_asked() -> None:
    """Call this first in `main`. It returns at once, except in a stand-alone build's analysis process."""
    if getattr(sys, "frozen", False) and sys.argv[1:] == [PROCESS_FLAG]:
        from game.analysis.process.server import serve

        serve()
