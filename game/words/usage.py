"""The command line's help, and its complaints about options and GAME arguments."""

from collections.abc import Iterable

from game.words.language import _


def about() -> str:
    return _("Box Kite, a two-deck solitaire. With no command, opens the menu.")


def commands_title() -> str:
    return _("commands")


def commands() -> dict[str, str]:
    return {
        "play": _("open the table directly"),
        "show": _("print each game as a record that can be read back"),
        "solve": _("say whether each game can still be won, and how"),
        "coach": _("follow the hints to the end of each game"),
        "review": _("find the mistakes in each game, and tell them from bad luck"),
        "history": _("list the stored games, newest first"),
        "export": _("write a backup of the games and settings"),
        "import": _("add a backup's games to the stored ones"),
    }


def options() -> dict[str, str]:
    return {
        "GAME": _("see below"),
        "FILE": _("the backup"),
        "PATH": _("a new file, an earlier backup to add to, or a folder for a dated one"),
        "--size": _("the window's size"),
        "--fullscreen": _("fill the screen"),
        "--depth": _("cards in each pile, from 2 to 8 (the full game)"),
        "--json": _("print one line of JSON a game"),
        "--jobs": _("processes to use (default: one a core)"),
    }


def games() -> str:
    return _(
        """GAME is one of:
  617, 1-1000         a deal number, or a range of them
  FILE, -             a record in a file, or on standard input
  new                 what New Game would deal
  daily               today's deal, or with --depth 4 its short one
  current             the game last played, finished or not
  breeze, gust, gale  a fresh deal of that grade

Games are kept in the user data folder, or in BOXKITE_HOME when that is set."""
    )


def see_help(complaint: str, program: str) -> str:
    return _("{complaint} (see {program} --help)").format(complaint=complaint, program=program)


def opens_no_window(command: str) -> str:
    return _("{command} opens no window, so it takes neither --size nor --fullscreen").format(command=command)


def not_a_file_name(text: str) -> str:
    return _("{text!r} is not the name of a file").format(text=text)


def not_a_size(text: str) -> str:
    return _("{text!r} is not a size like 1280x800").format(text=text)


def side_too_long(longest: int) -> str:
    return _("a side can be at most {longest}").format(longest=longest)


def not_a_depth(text: str, least: int, most: int) -> str:
    return _("{text!r} is not a depth from {least} to {most}").format(text=text, least=least, most=most)


def not_a_count(text: str, most: int) -> str:
    return _("{text!r} is not a number from 1 to {most}").format(text=text, most=most)


def backwards_range(argument: str, start: int, end: int) -> str:
    return _("the range {range} runs backwards; write {end}-{start}").format(
        range=argument, start=start, end=end
    )


def too_many_to_play(argument: str, count: int) -> str:
    return _("play takes one game, and {argument} is {count:,} of them").format(
        argument=argument, count=count
    )


def has_its_own_depth(argument: str, own: int, asked: int) -> str:
    words = _("{argument!r} has depth {own}, not {asked}: --depth changes only deal numbers, ranges and new")
    return words.format(argument=argument, own=own, asked=asked)


def unreadable_current_game(cause: str) -> str:
    return _("cannot read the current game: {cause}").format(cause=cause)


def no_current_game() -> str:
    return _("there is no current game: none has been played yet")


def closed_input() -> str:
    return _("standard input is closed")


def unknown_game(argument: str, names: Iterable[str]) -> str:
    words = _("{argument!r} is not a file, a deal number, a range or one of {names}")
    return words.format(argument=argument, names=", ".join(names))


def bad_source(path: str | None, cause: str) -> str:
    """A `path` of None means standard input."""
    words = _("standard input: {cause}") if path is None else _("{path}: {cause}")
    return words.format(path=path, cause=cause)
