"""The result of a climb, or of a Time Attack that was lost."""

from functools import partial

from pygame import Rect

from game.play.ascent import Game
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.scenery import Celebration
from game.ui.draw.theme import CYAN, GOLD, INK
from game.ui.input.actions import Click, Input, Press, is_deliberate
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Figure, Picture, Row, Text
from game.ui.shell import dealer
from game.ui.shell.assistance import review, review_for_statistics
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, ToInitials, ToTopTen, Transition, go, push
from game.ui.table.picture.countdown import paint_emblem
from game.ui.table.race import kind_of
from game.ui.timing import ease_out
from game.words import arcade, figures, games
from game.words.language import _

_TICKS = 12  # The score makes this many sounds as it counts up.


class ResultScene(PanelScene):
    """It arrives under a finger that is still playing, so its buttons wait for the presses to stop."""

    width = 620
    has_back_button = False

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game, self.focus = game, "place"
        self._result = kind_of(game).summed_up()
        self._summit = self._result.is_summit
        self._lasts = timing.CELEBRATION if self._summit else timing.COUNT_UP
        self._time = 0.0 if context.theme.moves_freely else self._lasts
        self._guard = timing.RESULT_GUARD  # The age until which it takes no press.
        if self._result.session:
            review_for_statistics(self, self._result.session)
        if self._summit:
            context.cue("win")

    def title(self) -> str:
        return self._result.title

    def rows(self) -> list[Row]:
        game, theme, store = self.game, self.theme, self.context.store
        earned, scores = store.achievements(game), [entry.score for entry in store.top_ten(game.mode)]
        self._score, standing = (
            Text(theme, figures.number(game.score), theme.huge),
            arcade.standing(game.score, earned.rank, scores),
        )
        self._count_up()
        # With larger text the figures would push the score on to a page of its own.
        roomy = theme.settings.text_size <= 150 or theme.portrait
        return [
            [Text(theme, self._result.name, colour=theme.muted)],
            [] if theme.settings.hide_score else [self._score],
            [Text(theme, standing, colour=CYAN)] if standing and not theme.settings.hide_score else [],
            [Picture(theme, theme.px(48) + theme.label.line, self._paint_climb)],
            [Figure(theme, value, caption) for caption, value in self._result.facts.items()] if roomy else [],
        ]

    def footer_rows(self) -> list[Row]:
        game, button, earned = self.game, self.button, self.context.store.achievements(self.game)
        if earned.rank is None:
            return [[button("place", _("Top ten"), partial(push, ToTopTen(game)))]]
        return [[button("place", games.placing(earned), partial(push, ToInitials(game)))]]

    def beside_back(self) -> Row:
        button, menu = self.button, self.button("menu", _("Menu"), self.dismiss)
        if not (session := self._result.session):
            return [button("new deal", _("New climb"), partial(dealer.new_climb, self.context)), menu]
        return [
            button("new deal", _("New deal"), partial(dealer.next_game, self.context, session)),
            button("retry", _("Retry"), partial(dealer.same_deal_again, session)),
            button("review", _("Review"), partial(review, self.context, session)),
            menu,
        ]

    def arrange(self) -> None:
        super().arrange()
        self._celebration = Celebration(self.theme, self.frame) if self._summit else None

    @property
    def _counted(self) -> float:
        return ease_out(self._time / timing.COUNT_UP)

    def _count_up(self) -> None:
        self._score.words = figures.number(round(self.game.score * self._counted))
        self._score.colour = GOLD if self._counted == 1 else self.theme.text

    def _paint_climb(self, canvas: Canvas, box: Rect) -> None:
        """Show how far the game got. A stretch of the line is a table, or twelve cards of Time Attack."""
        theme, stretches, reached = self.theme, self._result.stretches, self._result.reached * self._counted
        line = Rect(box.left + theme.px(16), box.top + theme.px(14), box.width - theme.px(32), theme.px(20))
        width = line.width // len(stretches)
        for index, name in enumerate(stretches):
            part = line.move_to(left=line.left + index * width, width=width - theme.px(4))
            canvas.plate(part, theme.px(6), theme.lit)
            if (share := min(reached - index, 1)) > 0:
                canvas.plate(part.move_to(width=round(part.width * share)), theme.px(6), GOLD, INK)
            colour = GOLD if share >= 1 else theme.muted
            canvas.text(str(name), theme.label, colour, midbottom=(part.centerx, box.bottom))
        paint_emblem(
            canvas,
            Rect(0, 0, theme.px(46), theme.px(46)).move_to(
                center=(line.left + reached * width, line.centery)
            ),
            GOLD,
        )

    @property
    def on_guard(self) -> bool:
        return self.age < self._guard

    def dismiss(self) -> Transition | None:
        return go(Page.MENU)

    def handle(self, event: Input) -> Transition | None:
        if is_deliberate(event) and self._time < timing.COUNT_UP:
            self._time = timing.COUNT_UP
            self.arrange()
        if self.on_guard:
            if isinstance(event, Press | Click):
                self._guard = min(max(self._guard, self.age + timing.RESULT_QUIET), timing.LONGEST_GUARD)
            return None
        return super().handle(event)

    @property
    def animating(self) -> bool:
        return self._time < self._lasts

    def update(self, seconds: float) -> Transition | None:
        if self.age - seconds <= self._guard <= self.age:
            self.invalidate()
        if self.animating:
            ticks = int(self._counted * _TICKS)
            self._time += seconds
            self._count_up()
            if (now := int(self._counted * _TICKS)) != ticks:
                self.context.cue("count" if now < _TICKS else "bonus")
        return None

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        for control in self.controls.values() if self.on_guard else ():
            canvas.plate(control.rect.inflate(self.theme.px(6), self.theme.px(6)), 0, self.theme.plate)
            canvas.plate(control.rect, self.theme.px(12), self.theme.inset)

    def draw_ground(self, canvas: Canvas, blend: float) -> None:
        canvas.image(self.theme.sky_named(self._result.sky or self.theme.sky_name))
        if self._celebration:
            self._celebration.draw(canvas, min(self._time, self._lasts))
