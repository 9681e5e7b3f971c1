"""Flight School's chapters, a row to each. Nothing is locked."""

from functools import partial

from pygame import Rect

from game.play.school import (
    Chapter,
    Exercise,
    Lesson,
    Level,
    Stars,
    exercises_of,
    levels,
    next_to_play,
    stars_of,
)
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOLD, INK, Theme
from game.ui.input.bindings import Label
from game.ui.panels.controls import Button, Control
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Role
from game.ui.shell.transitions import Page, push
from game.words import games
from game.words import school as words
from game.words.language import _
from game.words.school import lesson_words

_STARS = len(Stars._fields)


class LevelTile(Control):
    def __init__(self, theme: Theme, level: Level, stars: int) -> None:
        super().__init__(theme, level.key, partial(dealer.start_exercise, level))
        self._level, self._stars = level, stars

    def describe(self) -> Focus:
        return Focus(Role.BUTTON, words.level_name(self._level), words.stars_won(self._stars, _STARS))

    def least_width(self) -> int:
        return (_STARS + 2) * self.theme.label.size

    def height(self, width: int) -> int:
        return self.theme.strong.line + self.theme.px(18)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, size = self.theme, self.theme.label.size
        ink = self._draw_plate(canvas, focused)
        x, y = self.rect.centerx - size * 1.7, self.rect.centery
        canvas.text(str(self._level.number), theme.strong, ink, center=(x, y))
        for star in range(_STARS):
            centre = (x + size * (1.2 + 1.1 * star), y)
            if star < self._stars:
                canvas.glyph("star", size * 1.1, INK if focused else GOLD, center=centre)
            else:
                dot = Rect(0, 0, size // 3, size // 3).move_to(center=centre)
                canvas.plate(dot, dot.width // 2, theme.edge)


class SchoolScene(PanelScene):
    width = 1060

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._progress = context.store.stars()
        self.focus = exercise.key if (exercise := next_to_play(self._progress)) else "full game"

    def title(self) -> str:
        won = sum(stars_of(level, self._progress) for level in levels().values())
        return games.side_by_side(
            _("Flight School"), words.stars_won(won, _STARS * len(levels())) if won else ""
        )

    def rows(self) -> list[Row]:
        return [
            [Text(self.theme, words.chapter_name(chapter)), *map(self._tile, exercises_of(chapter))]
            for chapter in Chapter
        ]

    def _tile(self, exercise: Exercise) -> Control:
        stars = stars_of(exercise, self._progress)
        if isinstance(exercise, Lesson):
            done = Label(_("Done"), "tick") if stars else None
            name = lesson_words(exercise.key).title
            return Button(
                self.theme,
                exercise.key,
                name,
                partial(dealer.start_exercise, exercise),
                badge=done,
                slim=True,
            )
        return LevelTile(self.theme, exercise, stars)

    def beside_back(self) -> Row:
        return [
            self.button("rules", _("Rules"), partial(push, Page.RULES)),
            self.button("full game", _("Full game"), partial(dealer.full_game, self.context)),
        ]
