"""What the player is told about the saved games, and what the history command prints."""

from functools import cache
from pathlib import Path

from game.play.deals import FULL_DEPTH
from game.play.modes import Mode
from game.rules import Outcome
from game.storage.backups import BackedUp, BackupFailed, Erased, Report
from game.storage.faults import Fault, Notice, NotSaving, SetAside, UnreadableGame
from game.storage.merging import Merged
from game.storage.rows import GameSummary
from game.words.figures import clock, number
from game.words.games import mode_name
from game.words.language import _, in_use, ngettext, pgettext


def cause(fault: Fault, path: Path | None) -> str:
    """Return a clause that can follow a colon."""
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
    """Say how backing up, merging or erasing went."""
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
        case BackupFailed(fault, path):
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


@cache
def _names(language: str) -> dict[Mode | Outcome, str]:
    """The names are looked up once for each language, because a history can have 100,000 lines."""
    return {
        **{mode: mode_name(mode) for mode in Mode},
        Outcome.PLAYING: pgettext("result", "unfinished"),
        Outcome.WON: pgettext("result", "won"),
        Outcome.LOST: pgettext("result", "lost"),
    }


@cache
def _columns(language: str) -> str:
    mode, result = (max(10, *(len(_names(language)[each]) for each in kind)) for kind in (Mode, Outcome))
    return f"{{:<16}}  {{:<20}}  {{:<{mode}}}  {{:<{result}}}  {{:>6}}  {{:>8}}  {{:>7}}  {{}}"


def no_games() -> str:
    return _("No games have been played yet.")


def heading() -> str:
    titles = (
        _("Last played"),
        pgettext("heading", "Deal"),
        _("Mode"),
        _("Result"),
        _("Moves"),
        _("Time"),
        _("Score"),
    )
    return _columns(in_use()).format(*titles, _("Notes"))


def line(game: GameSummary) -> str:
    names, is_climb = _names(in_use()), game.mode.terms.climbs
    notes = (
        (is_climb or game.depth != FULL_DEPTH) and _("depth {depth}").format(depth=game.depth),
        game.open_cards and _("open cards"),
        _("practice") if game.practice else game.assisted and _("assisted"),
    )
    cells = (
        game.played_at.isoformat(" ", "minutes"),
        "" if is_climb else game.number or _("typed layout"),
        names[game.mode],
        names[game.outcome],
        "" if is_climb else number(game.moves),
        clock(game.seconds) if game.is_timed else "",
        number(game.score),
        ", ".join(note for note in notes if note),
    )
    return _columns(in_use()).format(*cells).rstrip()
