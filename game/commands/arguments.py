"""The commands and their options."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from typing import NoReturn

from game import __version__
from game.commands import UsageError

LONGEST_SIDE = 16384
MOST_JOBS = 256

_GAMES = """GAME is one of:
  617, 1-1000         a deal number, or a range of them
  FILE, -             a record in a file, or on standard input
  daily               today's deal
  current             the game last played, finished or not
  breeze, gust, gale  a fresh deal of that grade

Games are kept in the user data folder, or in BOXKITE_HOME when that is set."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def parse(argv: list[str]) -> Namespace:
    parser = _Parser(
        prog="boxkite",
        description="Box Kite, a two-deck solitaire. With no command, opens the menu.",
        epilog=_GAMES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"boxkite {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, does: str) -> ArgumentParser:
        return commands.add_parser(
            name, help=does, description=does, epilog=_GAMES, formatter_class=RawDescriptionHelpFormatter
        )

    play = command("play", "open the table directly")
    play.add_argument("game", metavar="GAME", help="see below")
    for window in (parser, play):
        # With a default, the command's parser would overwrite what was given before the command.
        window.add_argument("--size", type=_size, default=SUPPRESS, metavar="WxH", help="the window's size")
        window.add_argument("--fullscreen", action="store_true", default=SUPPRESS, help="fill the screen")
    show = command("show", "print each game as a record that can be read back")
    solve = command("solve", "say whether each game can still be won, and how")
    coach = command("coach", "follow the hints to the end of each game")
    for text in (show, solve, coach):
        text.add_argument("games", nargs="+", metavar="GAME", help="see below")
        text.add_argument("--json", action="store_true", help="print one line of JSON a game")
    for slow in (solve, coach):
        slow.add_argument("--jobs", type=_jobs, metavar="N", help="processes to use (default: one a core)")

    arguments = parser.parse_args(argv, Namespace(game=None, size=None, fullscreen=False, jobs=None))
    if arguments.command not in (None, "play") and (arguments.size or arguments.fullscreen):
        parser.error(f"{arguments.command} opens no window, so it takes neither --size nor --fullscreen")
    return arguments


def _size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"([1-9][0-9]{0,8})[xX×]([1-9][0-9]{0,8})", text)):
        raise ArgumentTypeError(f"{text!r} is not a size like 1280x800")
    if max(size := (int(sides[1]), int(sides[2]))) > LONGEST_SIDE:
        raise ArgumentTypeError(f"a side can be at most {LONGEST_SIDE}")
    return size


def _jobs(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", text) or not 1 <= int(text) <= MOST_JOBS:
        raise ArgumentTypeError(f"{text!r} is not a number from 1 to {MOST_JOBS}")
    return int(text)
