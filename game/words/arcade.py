"""What the timed modes say."""

from collections.abc import Sequence

from game.play.ascent import Ending, Table
from game.play.deals import DEPTHS
from game.play.session import Session
from game.words import figures
from game.words.games import depth_name
from game.words.language import _, ngettext, pgettext


def ascent_in_brief() -> str:
    return _("Seven tables, three kites, one clock")


def height_name(depth: int) -> str:
    names = (
        _("The meadow"),
        _("Over the fields"),
        _("In the clouds"),
        _("Above the clouds"),
        _("The last light"),
        _("The northern lights"),
        _("The stars"),
    )
    return names[DEPTHS.index(depth)]


def seconds_added(count: int) -> str:
    return pgettext("seconds", "+{count} s").format(count=count)


def cards_to_go(count: int) -> str:
    return ngettext("{count} to go", "{count} to go", count).format(count=count)


def name_loss(session: Session) -> str:
    if session.out_of_time:
        return _("Out of time")
    return _("A dead end") if session.position.legal_moves() else _("No moves left")


def describe_dead_table(table: Table) -> str:
    return _("Table given up") if table.given_up else name_loss(table)


def describe_ending(ending: Ending) -> str:
    return {
        Ending.SUMMIT: _("You reached the stars!"),
        Ending.OUT_OF_TIME: _("Out of time"),
        Ending.OUT_OF_KITES: _("Out of kites"),
        Ending.RETIRED: _("Climb ended"),
    }[ending]


def how_high(depth: int, ending: Ending) -> str:
    return height_name(depth) if ending is Ending.SUMMIT else depth_name(depth)


def standing(score: int, rank: int | None, top_scores: Sequence[int]) -> str:
    """Name the next place in the top ten to aim for. `rank` counts from 0."""
    if rank == 0:
        return _("Your best yet!")
    if not (above := [other for other in top_scores if other > score]):
        return ""
    gap = above[-1] - score
    words = ngettext("{points} point short of No. {place}", "{points} points short of No. {place}", gap)
    return words.format(points=figures.number(gap), place=len(above))
