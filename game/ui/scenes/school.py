"""Flight School's chapters, a tab to each. Nothing is locked."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from game.play.school import (
    CHAPTERS,
    Chapter,
    Exercise,
    Lesson,
    Level,
    Stars,
    course,
    exercises_of,
    exercises_on,
    next_to_play,
    real_deals_of,
    stars_of,
)
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOLD, INK, Theme
from game.ui.input.bindings import Label
from game.ui.panels.controls import Button, Control, Tab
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
        self._words = words.level_name(level) if level.is_real_deal else str(level.number)

    def describe(self) -> Focus:
        return Focus(Role.BUTTON, words.level_name(self._level), words.stars_won(self._stars, _STARS))

    def _content_width(self) -> float:
        return text.width(self._words, self.theme.strong) + (1.1 * _STARS + 0.5) * self.theme.label.size

    def least_width(self) -> int:
        return round(self._content_width()) + self.theme.px(16)

    def height(self, width: int) -> int:
        return self.theme.strong.line + self.theme.px(18)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, size = self.theme, self.theme.label.size
        ink = self._draw_plate(canvas, focused)
        start = (self.rect.centerx - self._content_width() / 2, self.rect.centery)
        x, y = canvas.text(self._words, theme.strong, ink, midleft=start).midright
        for star in range(_STARS):
            centre = (x + size * (1.05 + 1.1 * star), y)
            if star < self._stars:
                canvas.glyph("star", size * 1.1, INK if focused else GOLD, center=centre)
            else:
                dot = Rect(0, 0, size // 3, size // 3).move_to(center=centre)
                canvas.plate(dot, dot.width // 2, theme.edge)


class SchoolScene(PanelScene):
    width = 1060
    anchored = True

    def __init__(self, context: Context, exercise: str) -> None:
        super().__init__(context)
        self._progress = context.store.stars()
        following = next_to_play(self._progress)
        self.focus = exercise or (following.key if following else "full game")
        self._chapter = next(
            (
                chapter
                for chapter in CHAPTERS
                if any(each.key == self.focus for each in exercises_of(chapter))
            ),
            CHAPTERS[0],
        )

    def _stars_among(self, exercises: Iterable[Exercise]) -> str:
        stars = [stars_of(each, self._progress) for each in exercises if isinstance(each, Level)]
        return words.stars_won(sum(stars), _STARS * len(stars))

    def title(self) -> str:
        return games.side_by_side(_("Flight School"), self._stars_among(course()) if self._progress else "")

    def rows(self) -> list[Row]:
        theme, (own, *others) = self.theme, self._chapter.topics
        rows: list[Row] = [
            [self._tab(chapter) for chapter in CHAPTERS],
            [Text(theme, words.advice(own), plated=True)],
            [*map(self._tile, exercises_on(own))],
        ]
        for topic in others:
            rows.append([Text(theme, words.topic_name(topic), theme.label, theme.muted)])
            rows.append([*map(self._tile, exercises_on(topic))])
        return [*rows, [*map(self._tile, real_deals_of(self._chapter))]]

    def _tab(self, chapter: Chapter) -> Tab:
        return Tab(
            self.theme,
            f"tab {chapter.topics[0]}",
            words.chapter_name(chapter),
            partial(self._show, chapter),
            current=chapter == self._chapter,
            note=self._stars_among(exercises_of(chapter)),
        )

    def _show(self, chapter: Chapter) -> None:
        """With large text the tabs fill a page of their own, so the focus goes on to the exercises."""
        self._chapter = chapter
        if self.page_count > 1:
            self.focus = exercises_of(chapter)[0].key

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
