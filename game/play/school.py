"""Flight School's course: lessons and levels in order, and how far a player has come."""

from collections.abc import Mapping

from game.play.lessons import LESSONS, Lesson
from game.play.levels import Chapter, Level, Stars, levels

PROGRESS = "school/"  # Before an exercise's key. A level stores its stars, and a lesson 1.

Exercise = Lesson | Level
Progress = Mapping[str, object]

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
    stars = progress.get(exercise.key)
    return stars if isinstance(stars, int) and 0 < stars <= len(Stars._fields) else 0


def next_to_play(progress: Progress) -> Exercise | None:
    """The exercise after the furthest one done."""
    done = [exercise for exercise in course() if stars_of(exercise, progress)]
    return after(done[-1]) if done else course()[0]
