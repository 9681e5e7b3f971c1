"""Flight School's course: lessons and levels in order, and how far a player has come."""

from collections.abc import Mapping

from game.play.lessons import LESSONS, Lesson
from game.play.levels import Chapter, Level, levels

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
    """None at the end, where the first full game comes."""
    exercises = course()
    return next(iter(exercises[exercises.index(exercise) + 1 :]), None)


def stars_of(exercise: Exercise, progress: Progress) -> int:
    return progress.get(exercise.key, 0)


def next_to_play(progress: Progress) -> Exercise | None:
    """The exercise after the furthest one done."""
    done = [exercise for exercise in course() if stars_of(exercise, progress)]
    return after(done[-1]) if done else course()[0]
