"""The win screen."""

from functools import partial

from pygame import Rect

from game.play.session import Session
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.easing import ease_out
from game.ui.draw.theme import CORAL, CYAN, GOLD, MINT
from game.ui.effects.celebration import Celebration
from game.ui.effects.effects import Effects
from game.ui.input.actions import Action, Click, Input, Press, is_deliberate
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.panels.win_report import WinReport
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, Transition, go
from game.words import figures
from game.words.language import _

_BURSTS, _BURST_GAP = 20, 0.45


class WinScene(PanelScene):
    width = 640
    has_back_button = False
    guarded = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session, self.report = session, WinReport(context, session)
        self.focus = "next deal"
        self._time = 0.0 if context.theme.moves_freely else timing.CELEBRATION
        self._fireworks = Effects()
        for burst in range(_BURSTS if context.theme.moves_freely else 0):
            self._fireworks.later(burst * _BURST_GAP, partial(self._burst, burst))
        context.cue("win")

    def _burst(self, number: int) -> None:
        window, size = self.theme.window, self.theme.px(70)
        across, down = number * 0.618 % 1 * 0.22 + 0.04, number * 0.377 % 1 * 0.6 + 0.1
        centre = (window.width * (across if number % 2 else 1 - across), window.height * down)
        colour = (GOLD, CYAN, CORAL, MINT)[number % 4]
        self._fireworks.sparks(Rect(0, 0, size, size).move_to(center=centre), colour, 22, 2.4)

    def title(self) -> str:
        return _("You won!")

    def rows(self) -> list[Row]:
        theme = self.theme
        self._score = Text(theme, "", theme.huge)
        self._count_up()
        score = [] if theme.settings.hide_score else [self._score]
        return [self.report.name(theme), score, *self.report.rows(theme)]

    def leave(self) -> None:
        self.report.errands.stop()

    def arrange(self) -> None:
        super().arrange()
        self._celebration = Celebration(self.theme, self.frame)

    def _count_up(self) -> None:
        self._score.words = figures.number(round(self.session.score * ease_out(self._time / timing.COUNT_UP)))
        self._score.colour = GOLD if self._time >= timing.COUNT_UP else self.theme.text

    def dismiss(self) -> Transition | None:
        return go(Page.MENU)

    def handle(self, event: Input) -> Transition | None:
        too_soon = self.on_guard and (
            isinstance(event, Click) or (isinstance(event, Press) and event.action is Action.CONFIRM)
        )
        if self.animating and is_deliberate(event) and not too_soon:
            counting, self._time = self._time < timing.COUNT_UP, timing.CELEBRATION
            self._fireworks.clear()
            self.arrange()
            if counting:  # After that, the next deal is one press away.
                return None
        return super().handle(event)

    @property
    def animating(self) -> bool:
        return self._time < timing.CELEBRATION

    def update(self, seconds: float) -> Transition | None:
        if self.on_top and self.report.errands.update():
            self.arrange()
        if self.animating:
            self._time += seconds
            self._fireworks.update(seconds)
            self._count_up()
        return None

    def draw_ground(self, canvas: Canvas, blend: float) -> None:
        super().draw_ground(canvas, blend)
        for area, paint, looks in self._fireworks.pieces(blend * timing.STEP):
            paint(canvas, area, *looks)
        self._celebration.draw(canvas, self._time + (blend * timing.STEP if self.animating else 0))
