"""Why a GAME on the command line cannot be had."""

from collections.abc import Iterable

from game.words.language import _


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
    """No path is standard input."""
    words = _("standard input: {cause}") if path is None else _("{path}: {cause}")
    return words.format(path=path, cause=cause)
