"""Flight School's course: its lessons, its levels and how far a player has come."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.play.deals import Deal, numbered_deal
from game.play.habits import Habit
from game.play.notation import CARDS, read_move
from game.play.session import Session
from game.play.slots import FOUNDATIONS, cards_in
from game.resources import ASSETS
from game.rules import DECK, PILES, Card, Move, Outcome, Position

_BARE = "_"  # This marks a pile that has nothing face down. Alone, it is an empty pile.
LEVELS_FILE = ASSETS / "school" / "levels.txt"
DEALS_FILE = ASSETS / "school" / "deals.txt"
_NO_CARD = "-"


class Lesson(NamedTuple):
    key: str
    face_up: str  # Twelve piles, each from bottom to top with commas between its cards.
    foundations: tuple[int, ...]
    notation: tuple[str, ...] = ()  # The moves of each task. With none, the task is to undo.

    @property
    def tasks(self) -> list[tuple[Move, ...]]:
        return [_read_moves(task) for task in self.notation]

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
_CLUBS_FURTHER = (2, 4, 1, 1, 3, 4, 3, 2)

LESSONS = (
    Lesson("home", "2S 9D QH 7C 5H 9C 7S 5D 9H 7D 5C 9S", (1,) * 8, ("1-A", "3-K")),
    Lesson("building", "7D 8C 5D 6H TS AH 3D QD AS 3H TD 3C", _UNDER_WAY, ("1-2", "4-3")),
    Lesson("wrap", "8S _AD 6D,KC 4D,AH 4H 8H 6C 9C 8D 6S TD 4C", _UNDER_WAY, ("3-2", "4-2")),
    Lesson("losing", "4D _7D 8C TD,2C 4H QS TS QC 4C QH 4S QD", _UNDER_WAY, ("2-3", "4-A")),
    Lesson("pouring", "9H 2H,3C,4D,5C 6H 9D KS 8C KD 9H 8D KH 8S 9C", _UNDER_WAY, ("2-3 2-3 2-3", "2-A")),
    Lesson(
        "tether", "_ _AS _QH,KH _ _ _ _ _ _ _ _ _", (13, 13, 11, 13, 13, 12, 13, 13), ("3-2", "3-A 2-A 2-K")
    ),
    Lesson("later", "9H 7D,2H,6H 9C,5S 9D KS QC KD 9H JH KH JS 9C", _UNDER_WAY, ("2-3", "2-A", "3-2 3-A")),
    Lesson("closing", "7S 2D,3H _2C 9D KS 7C KD 9H 7D KH 7H 9C", _CLUBS_FURTHER, ("3-2", "", "2-3", "2-A")),
    Lesson("ranks", "7C 4H,TS,8D 9H 7H KS 3C KD 5H 3D KH 5C 3S", _UNDER_WAY, ("2-1", "2-3")),
    Lesson("suit", "7H 9D,5S,6S JC,7S 9C KS 3C KD 9H 3D KH QS 3H", _UNDER_WAY, ("2-3", "2-A", "3-A 3-A")),
)


class Topic(StrEnum):
    """A topic is what a few levels teach. Stars are stored under these names, so never change one."""

    RULES = "rules"
    POUR = "pour"
    TETHER = "tether"
    HOME_LATER = "later"
    FOUNDATIONS = "foundations"
    PILES = "piles"
    RANKS = "ranks"
    SUIT = "suit"
    TURN = "turn"


class Chapter(NamedTuple):
    habit: Habit | None  # The first chapter teaches the rules, and has none.
    topics: tuple[Topic, ...]  # The first is the chapter's own, and any other serves it.


CHAPTERS = (
    Chapter(None, (Topic.RULES, Topic.POUR)),
    Chapter(Habit.TETHER, (Topic.TETHER,)),
    Chapter(Habit.HOME_LATER, (Topic.HOME_LATER, Topic.FOUNDATIONS)),
    Chapter(Habit.PILES, (Topic.PILES,)),
    Chapter(Habit.RANKS, (Topic.RANKS,)),
    Chapter(Habit.SUIT, (Topic.SUIT, Topic.TURN)),
)


def chapter_on(habit: Habit) -> Chapter:
    return next(chapter for chapter in CHAPTERS if chapter.habit is habit)


class Level(NamedTuple):
    """A level is an ending with every card face up, or the real deal that ends a habit's chapter."""

    topic: Topic
    number: int | None  # Within its topic, from 1. A real deal has none.
    deal: Deal
    line: tuple[Move, ...]  # This win sets par.
    best: int | None = None  # The fewest moves that win. With cards face down, nobody could know them.
    card: Card | None = None  # The level's opening words name this card, which decides the first move.

    @property
    def is_real_deal(self) -> bool:
        return self.number is None

    @property
    def key(self) -> str:
        return f"{self.topic}-{self.number or 'deal'}"

    @property
    def par(self) -> int:
        return len(self.line)


class Stars(NamedTuple):
    won: bool
    unaided: bool
    within_par: bool


def stars_for(level: Level, session: Session) -> Stars:
    won = session.outcome is Outcome.WON
    return Stars(won, won and not session.assisted, won and session.now.move_count <= level.par)


def write_level(level: Level) -> str:
    """Return the level's line in the file of levels, or in the file of real deals."""
    deal = level.deal
    fields: tuple[Iterable[object], ...]
    if level.is_real_deal:
        fields = ((level.topic, deal.depth, deal.number), level.line)
    else:
        fields = (
            (level.topic, level.number, level.best, level.card.code if level.card else _NO_CARD),
            deal.start.foundations,
            (_BARE + ",".join(card.code for card in pile) for pile in deal.piles),
            level.line,
        )
    return " | ".join(" ".join(map(str, field)) for field in fields)


def _read_moves(line: str) -> tuple[Move, ...]:
    return tuple(map(read_move, line.split()))


def _read_level(text: str) -> Level:
    """A line has the topic, number, best and card to look at; the foundations; the piles; and a win."""
    name, foundations, piles, line = text.split(" | ")
    topic, number, best, card = name.split()
    start = Lesson(name, piles, tuple(map(int, foundations.split()))).position()
    return Level(Topic(topic), int(number), Deal(start), _read_moves(line), int(best), CARDS.get(card))


def _read_real_deal(text: str) -> Level:
    """A line has the topic, and the depth and number of a short game; and a win."""
    name, line = text.split(" | ")
    topic, depth, number = name.split()
    return Level(Topic(topic), None, numbered_deal(int(number), depth=int(depth)), _read_moves(line))


@cache
def levels() -> dict[str, Level]:
    """Return the levels by key, with the real deals last."""
    read = (
        *map(_read_level, LEVELS_FILE.read_text(encoding="utf-8").splitlines()),
        *map(_read_real_deal, DEALS_FILE.read_text(encoding="utf-8").splitlines()),
    )
    return {level.key: level for level in read}


def level_of(deal: Deal) -> Level | None:
    """Only the level's own object counts. An equal deal that was dealt or typed in is an ordinary game."""
    return next((level for level in levels().values() if level.deal is deal), None)


Exercise = Lesson | Level
Progress = Mapping[str, int]  # The stars of each exercise that is done, by its key. A lesson has one.

_LESSONS_ON = {
    Topic.RULES: ("home", "building", "wrap", "losing"),
    Topic.POUR: ("pouring",),
    Topic.TETHER: ("tether",),
    Topic.HOME_LATER: ("later",),
    Topic.PILES: ("closing",),
    Topic.RANKS: ("ranks",),
    Topic.SUIT: ("suit",),
}


def exercises_on(topic: Topic) -> list[Exercise]:
    """List a topic's lessons, and then its face-up levels."""
    lessons = [lesson for lesson in LESSONS if lesson.key in _LESSONS_ON.get(topic, ())]
    face_up = [level for level in levels().values() if level.topic is topic and not level.is_real_deal]
    return [*lessons, *face_up]


def real_deals_of(chapter: Chapter) -> list[Level]:
    """A habit's chapter has one, and the chapter on the rules has none."""
    return [level for level in levels().values() if level.is_real_deal and level.topic in chapter.topics]


def exercises_of(chapter: Chapter) -> list[Exercise]:
    taught = [exercise for topic in chapter.topics for exercise in exercises_on(topic)]
    return [*taught, *real_deals_of(chapter)]


def course() -> list[Exercise]:
    return [exercise for chapter in CHAPTERS for exercise in exercises_of(chapter)]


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
