"""The commands and their options."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from functools import partial
from typing import NoReturn

from game import __version__
from game.commands import UsageError
from game.play.deals import DEPTHS
from game.words import usage as words

LONGEST_SIDE = 16384
MOST_JOBS = 256
_WITH_GAMES = ("play", "show", "solve", "coach", "review")
# With no width, argparse would load several modules to ask the terminal for one.
_FORMATTER = partial(RawDescriptionHelpFormatter, width=80)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(words.see_help(message, self.prog))


def parse(argv: list[str]) -> Namespace:
    arguments = Namespace(command=None, game=None, depth=None, size=None, fullscreen=False, jobs=None)
    if not argv:
        return arguments
    parser = _Parser(
        prog="boxkite", description=words.about(), epilog=words.games(), formatter_class=_FORMATTER
    )
    parser.add_argument("--version", action="version", version=f"boxkite {__version__}")
    _add_window_options(parser)
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", title=words.commands_title(), prog=parser.prog
    )
    purposes = words.commands()
    for name, does in purposes.items():
        # Each command takes time to declare, and a launch needs at most the one that it names.
        if argv[0] == name or argv[0] not in purposes:
            epilog = words.games() if name in _WITH_GAMES else None
            command = commands.add_parser(
                name, help=does, description=does, epilog=epilog, formatter_class=_FORMATTER
            )
            _add_arguments(name, command)

    parser.parse_args(argv, arguments)
    if arguments.command not in (None, "play") and (arguments.size or arguments.fullscreen):
        parser.error(words.opens_no_window(arguments.command))
    return arguments


def _add_arguments(name: str, command: ArgumentParser) -> None:
    helps = words.options()
    if name == "play":
        command.add_argument("game", metavar="GAME", help=helps["GAME"])
        _add_window_options(command)
    elif name in _WITH_GAMES:
        command.add_argument("games", nargs="+", metavar="GAME", help=helps["GAME"])
    if name in _WITH_GAMES:
        command.add_argument("--depth", type=_depth, metavar="D", help=helps["--depth"])
    if name in ("export", "import"):
        metavar = "PATH" if name == "export" else "FILE"
        command.add_argument("file", type=_file, metavar=metavar, help=helps[metavar])
    if name in ("show", "solve", "coach", "review", "history"):
        command.add_argument("--json", action="store_true", help=helps["--json"])
    if name in ("solve", "coach", "review"):
        command.add_argument("--jobs", type=_jobs, metavar="N", help=helps["--jobs"])


def _add_window_options(parser: ArgumentParser) -> None:
    helps = words.options()
    # With a default, the command's parser would overwrite what was given before the command.
    parser.add_argument("--size", type=_size, default=SUPPRESS, metavar="WxH", help=helps["--size"])
    parser.add_argument("--fullscreen", action="store_true", default=SUPPRESS, help=helps["--fullscreen"])


def _file(text: str) -> str:
    if text in ("", "-"):
        raise ArgumentTypeError(words.not_a_file_name(text))
    return text


def _size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"([1-9][0-9]{0,8})[xX×]([1-9][0-9]{0,8})", text)):
        raise ArgumentTypeError(words.not_a_size(text))
    if max(size := (int(sides[1]), int(sides[2]))) > LONGEST_SIDE:
        raise ArgumentTypeError(words.side_too_long(LONGEST_SIDE))
    return size


def _depth(text: str) -> int:
    if text not in map(str, DEPTHS):
        raise ArgumentTypeError(words.not_a_depth(text, DEPTHS[0], DEPTHS[-1]))
    return int(text)


def _jobs(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", text) or not 1 <= int(text) <= MOST_JOBS:
        raise ArgumentTypeError(words.not_a_count(text, MOST_JOBS))
    return int(text)
