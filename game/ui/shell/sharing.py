"""Games and backups coming in by clipboard or dropped file, and going out by clipboard."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.play.deals import Record
from game.play.notation import RecordError, read_file, read_game, write_record
from game.play.session import Session
from game.ui.shell.transitions import ToBackups, ToTable, Transition, ask, go, push
from game.words.language import _


def copy(session: Session) -> str:
    """Copy a game's record, and give the clause that tells the player how that went."""
    copied = copy_text(write_record(session.record()))
    return _("game copied to the clipboard") if copied else _("the clipboard is not available")


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> Transition:
    return _open(lambda: read_game(pygame.scrap.get_text()))


def open_file(path: Path) -> Transition:
    from game.storage.backups import is_backup

    return push(ToBackups(path)) if is_backup(path) else _open(lambda: read_file(path))


def _open(read: Callable[[], Record]) -> Transition:
    """The record is checked whole before it replaces anything."""
    try:
        return go(ToTable(Session.from_record(read())))
    except RecordError as error:
        from game.words.records import describe_error

        cause = describe_error(error)
    except (UnicodeError, pygame.error):
        cause = _("the clipboard is not available")
    return ask(_("That game cannot be opened"), cause)
