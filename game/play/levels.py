"""Flight School's levels: small endings with every card face up. `tools.pick_levels` writes their file."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.play.deals import Deal
from game.play.lessons import Lesson
from game.play.notation import CARDS, read_move
from game.play.session import Session
from game.resources import ASSETS
from game.rules import Card, Move, Outcome, Position

LEVELS_FILE = ASSETS / "school" / "levels.txt"
_NO_CARD = "-"


class Chapter(StrEnum):
    """In the order they are taught. Progress is stored under these names, so never change one."""

    RULES = "rules"
    RANKS = "ranks"
    PILES = "piles"
    SUIT = "suit"
    POUR = "pour"
    TURN = "turn"
    FOUNDATIONS = "foundations"
    TETHER = "tether"


class Level(NamedTuple):
    chapter: Chapter
    number: int  # Within its chapter, from 1.
    start: Position
    line: tuple[Move, ...]  # How a player with the chapter's habit wins it.
    card: Card | None = None  # The card that the first move turns on, where the player is told.

    @property
    def key(self) -> str:
        return f"{self.chapter}-{self.number}"

    @property
    def par(self) -> int:
        return len(self.line)

    @property
    def deal(self) -> Deal:
        return Deal(self.start)


class Stars(NamedTuple):
    won: bool
    unaided: bool
    within_par: bool


def stars_for(level: Level, session: Session) -> Stars:
    won = session.outcome is Outcome.WON
    return Stars(won, won and not session.assisted, won and session.now.move_count <= level.par)


def write_level(level: Level) -> str:
    piles = ("_" + ",".join(card.code for card in pile) for pile in level.start.piles)
    fields = (
        (level.chapter, level.number, level.card.code if level.card else _NO_CARD),
        level.start.foundations,
        piles,
        level.line,
    )
    return " | ".join(" ".join(map(str, field)) for field in fields)


def _read_level(text: str) -> Level:
    name, foundations, piles, line = text.split(" | ")
    chapter, number, card = name.split()
    start = Lesson(name, piles, tuple(map(int, foundations.split()))).position()
    return Level(Chapter(chapter), int(number), start, tuple(map(read_move, line.split())), CARDS.get(card))


@cache
def levels() -> dict[str, Level]:
    """By key, in order."""
    read = map(_read_level, LEVELS_FILE.read_text(encoding="utf-8").splitlines())
    return {level.key: level for level in read}


def level_of(deal: Deal) -> Level | None:
    if deal.number is not None:
        return None
    return next((level for level in levels().values() if level.deal == deal), None)
