"""Flight School's course: its lessons, its levels and how far a player has come."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.play.deals import Deal
from game.play.habits import Habit
from game.play.notation import CARDS, read_move
from game.play.session import Session
from game.play.slots import FOUNDATIONS, cards_in
from game.resources import ASSETS
from game.rules import DECK, PILES, Card, Move, Outcome, Position

_BARE = "_"  # This marks a pile that has nothing face down. Alone, it is an empty pile.
LEVELS_FILE = ASSETS / "school" / "levels.txt"
_NO_CARD = "-"


class Lesson(NamedTuple):
    key: str
    face_up: str  # Twelve piles, each from bottom to top with commas between its cards.
    foundations: tuple[int, ...]
    notation: tuple[str, ...] = ()  # The moves of each task. With none, the task is to undo.

    @property
    def tasks(self) -> list[tuple[Move, ...]]:
        return [tuple(map(read_move, task.split())) for task in self.notation]

    def position(self) -> Position:
        """Whatever cards the lesson does not name lie face down."""
        specs = self.face_up.split()
        shown = [tuple(CARDS[code] for code in spec.lstrip(_BARE).split(",") if code) for spec in specs]
        partial = Position(tuple(shown), (0,) * len(PILES), self.foundations)
        placed = Counter(card for slot in (*PILES, *FOUNDATIONS) for card in cards_in(partial, slot))
        rest = list((Counter(DECK * 2) - placed).elements())
        Random(0).shuffle(rest)
        hidden: list[list[Card]] = [[] for _ in PILES]
        for card, pile in zip(
            rest, cycle(pile for pile in PILES if not specs[pile].startswith(_BARE)), strict=False
        ):
            hidden[pile].append(card)
        piles = tuple((*under, *top) for under, top in zip(hidden, shown, strict=True))
        return Position(piles, tuple(map(len, hidden)), self.foundations)


_UNDER_WAY = (1, 4, 1, 1, 3, 4, 3, 2)

LESSONS = (
    Lesson("home", "2S 9D QH 7C 5H 9C 7S 5D 9H 7D 5C 9S", (1,) * 8, ("1-A", "3-K")),
    Lesson("building", "7D 8C 5S 6H TS AH 3D TH AS 3H TD 3C", _UNDER_WAY, ("1-2", "4-3")),
    Lesson("wrap", "8S KC AD 6C 4H 8H 6D 4D 8D 6S TC 4C", _UNDER_WAY, ("2-3",)),
    Lesson("pouring", "9S 2H,3C,4D,5S 6H 9D KS 8C KD 9H 8D KH 8S 9C", _UNDER_WAY, ("2-3 2-3 2-3", "2-A")),
    Lesson("closing", "7S 2D,3H _2C 9D KS 7C KD 9H 7D KH 7H 9C", _UNDER_WAY, ("3-A", "", "2-3", "2-A")),
    Lesson(
        "tether", "_ _QH,KH _AS _ _ _ _ _ _ _ _ _", (13, 13, 11, 13, 13, 12, 13, 13), ("2-3", "2-A 3-A 3-K")
    ),
)


class Chapter(StrEnum):
    """Chapters are taught in this order. Progress is stored under these names, so never change one."""

    RULES = "rules"
    RANKS = "ranks"
    PILES = "piles"
    SUIT = "suit"
    POUR = "pour"
    TURN = "turn"
    FOUNDATIONS = "foundations"
    TETHER = "tether"


def chapter_on(habit: Habit) -> Chapter:
    return Chapter.FOUNDATIONS if habit is Habit.HOME_LATER else Chapter[habit.name]


class Level(NamedTuple):
    chapter: Chapter
    number: int  # Within its chapter, from 1.
    start: Position
    line: tuple[Move, ...]  # How a player with the chapter's habit wins it.
    card: Card | None = None  # The level's opening words name this card, which decides the first move.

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
    piles = (_BARE + ",".join(card.code for card in pile) for pile in level.start.piles)
    fields = (
        (level.chapter, level.number, level.card.code if level.card else _NO_CARD),
        level.start.foundations,
        piles,
        level.line,
    )
    return " | ".join(" ".join(map(str, field)) for field in fields)


def _read_level(text: str) -> Level:
    """A line has the chapter, number and card to look at; the foundations; the piles; and a win at par."""
    name, foundations, piles, line = text.split(" | ")
    chapter, number, card = name.split()
    start = Lesson(name, piles, tuple(map(int, foundations.split()))).position()
    return Level(Chapter(chapter), int(number), start, tuple(map(read_move, line.split())), CARDS.get(card))


@cache
def levels() -> dict[str, Level]:
    """Return the levels by key, in the order of the course."""
    read = map(_read_level, LEVELS_FILE.read_text(encoding="utf-8").splitlines())
    return {level.key: level for level in read}


def level_of(deal: Deal) -> Level | None:
    if deal.number is not None:
        return None
    return next((level for level in levels().values() if level.deal == deal), None)


Exercise = Lesson | Level
Progress = Mapping[str, int]  # The stars of each exercise that is done, by its key. A lesson has one.

_LESSONS_OF = {
    Chapter.RULES: ("home", "building", "wrap"),
    Chapter.PILES: ("closing",),
    Chapter.POUR: ("pouring",),
    Chapter.TETHER: ("tether",),
}


def exercises_of(chapter: Chapter) -> list[Exercise]:
    lessons = [lesson for lesson in LESSONS if lesson.key in _LESSONS_OF.get(chapter, ())]
    return [*lessons, *(level for level in levels().values() if level.chapter is chapter)]


def course() -> list[Exercise]:
    return [exercise for chapter in Chapter for exercise in exercises_of(chapter)]


def after(exercise: Exercise) -> Exercise | None:
    """Return the next exercise, or None at the end of the course."""
    exercises = course()
    return next(iter(exercises[exercises.index(exercise) + 1 :]), None)


def stars_of(exercise: Exercise, progress: Progress) -> int:
    return progress.get(exercise.key, 0)


def next_to_play(progress: Progress) -> Exercise | None:
    """Return the exercise after the furthest one done."""
    done = [exercise for exercise in course() if stars_of(exercise, progress)]
    return after(done[-1]) if done else course()[0]
