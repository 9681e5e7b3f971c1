"""The command line. Each command imports only what it needs, so the window opens at once."""

import errno
import os
import sys
from argparse import Namespace
from io import TextIOWrapper
from typing import TYPE_CHECKING

from game.analysis.process import PROCESS_FLAG
from game.commands import CommandError, UsageError
from game.commands.arguments import parse
from game.words import language

if TYPE_CHECKING:
    from game.ui.app.launch import Start

# The last two are what a shell reports for a program that those signals ended.
FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(argv: list[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        _work_in_background_if_asked()
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except UsageError as error:
        return _complain(error, BAD_INPUT)
    except CommandError as error:
        return _complain(error, FAILED)
    except KeyboardInterrupt:
        return INTERRUPTED


def _work_in_background_if_asked() -> None:
    """A stand-alone build's one executable is also its analysis process and each worker of `--jobs`."""
    if sys.argv[1:] == [PROCESS_FLAG]:
        from game.analysis.process.server import serve

        serve()
    from multiprocessing import freeze_support

    freeze_support()


def _run(argv: list[str]) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Its encoding may lack a sign or a file's name.
    language.use(language.preferred())
    arguments = parse(argv)
    if arguments.command in (None, "play"):
        return _play(arguments.game, arguments.depth, arguments.size, arguments.fullscreen)
    try:
        _print(arguments)
        print(end="", flush=True)  # A closed pipe then shows now, and not as Python exits.
    except OSError as error:
        # Python flushes stdout as it exits, and would meet the same error again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # On Windows a closed pipe is an invalid argument.
        closed = isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)
        return PIPE_CLOSED if closed else _complain(error, FAILED)
    return 0


def _print(arguments: Namespace) -> None:
    if arguments.command in ("history", "export", "import"):
        from game.commands import saved

        saved.run(arguments)
    else:
        from game.commands.reports import report

        report(arguments.command, arguments.games, arguments.json, arguments.jobs, arguments.depth)


def _play(game: str | None, depth: int | None, size: tuple[int, int] | None, fullscreen: bool) -> int:
    start: Start = None
    if game is not None:
        from game.commands.games import game_to_play

        start = game_to_play(game, depth)
    from game.ui.app.launch import open_window

    return open_window(start, size, fullscreen)


def _complain(error: Exception, status: int) -> int:
    print("boxkite:", *str(error).splitlines(), file=sys.stderr)
    return status
