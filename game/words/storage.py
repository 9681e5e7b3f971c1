"""What the player is told about the saved games."""

from pathlib import Path

from game.storage.backups import BackedUp, Erased, Failed, Report
from game.storage.faults import Fault, Notice, NotSaving, SetAside, UnreadableGame
from game.storage.merging import Merged
from game.words.language import _, ngettext


def cause(fault: Fault, path: Path | None) -> str:
    """A clause."""
    match fault:
        case Fault.LOCKED:
            words = _("another program is holding {path}")
        case Fault.FULL:
            words = _("the disk is full")
        case Fault.NO_ACCESS:
            words = _("{path} is missing, read-only or on a full disk")
        case Fault.NEWER:
            words = _("{path} is from a newer Box Kite, and is left untouched")
        case Fault.DAMAGED:
            words = _("{path} is damaged")
        case Fault.NOT_A_BACKUP:
            words = _("{path} is not a Box Kite backup")
        case Fault.IN_THE_WAY:
            words = _("{path} holds something that would be lost, so choose another name")
    return words.format(path=path)


def describe_notice(notice: Notice) -> str:
    match notice:
        case NotSaving(fault, path):
            return _("Your games are not being saved: {cause}.").format(cause=cause(fault, path))
        case SetAside(path, 0):
            return _("Your saved games were damaged. The file has been set aside as {path}").format(path=path)
        case SetAside(path, count):
            return ngettext(
                "Your saved games were damaged. {count:,} game was recovered. The file is kept as {path}",
                "Your saved games were damaged. {count:,} games were recovered. The file is kept as {path}",
                count,
            ).format(count=count, path=path)
        case UnreadableGame():
            return _("That saved game is damaged, or from a newer Box Kite, and cannot be opened.")


def describe_report(report: Report) -> str:
    """How backing up, merging or erasing went."""
    match report:
        case BackedUp(path, count):
            return ngettext(
                "{count:,} game and your settings are backed up in {path}",
                "{count:,} games and your settings are backed up in {path}",
                count,
            ).format(count=count, path=path)
        case Erased(path, count):
            return ngettext(
                "{count:,} game was erased. There is a backup in {path}",
                "{count:,} games were erased. There is a backup in {path}",
                count,
            ).format(count=count, path=path)
        case Merged(added, known, unreadable):
            words = ngettext("{count:,} game was added.", "{count:,} games were added.", added)
            sentences = [words.format(count=added)]
            if known:
                words = ngettext("{count:,} was here already.", "{count:,} were here already.", known)
                sentences.append(words.format(count=known))
            if unreadable:
                sentences.append(left_out(unreadable))
            return " ".join(sentences)
        case Failed(fault, path):
            return _("That could not be done: {cause}.").format(cause=cause(fault, path))


def read_despite_damage(path: Path) -> str:
    return _("{path} is damaged, so its automatic copy was read too. Open the game to mend it.").format(
        path=path
    )


def left_out(count: int) -> str:
    return ngettext(
        "{count:,} game could not be read, and was left out.",
        "{count:,} games could not be read, and were left out.",
        count,
    ).format(count=count)
