"""The win: the foundations take off as a kite, and then the bonuses are counted up one by one."""

from functools import partial

from pygame import Rect

from game.play.scoring import WIN
from game.play.session import Session
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.effects import Effects
from game.ui.draw.scenery import Celebration
from game.ui.draw.theme import CORAL, CYAN, GOLD, MINT
from game.ui.input.actions import Action, Click, Input, Press, is_deliberate
from game.ui.panels.controls import Button
from game.ui.panels.daily_result import DailyResult
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Badge, Row, Text, time_and_moves
from game.ui.shell import dealer
from game.ui.shell.assistance import review, review_for_statistics
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, ToInitials, Transition, go, push
from game.ui.timing import ease_out
from game.words import daily, figures, games
from game.words.language import _

_BURSTS, _BURST_GAP = 16, 0.5
_COUNTED = timing.LAUNCH + 3 * timing.BONUS


class WinScene(PanelScene):
    width = 640
    has_back_button = False
    guarded = True

    def __init__(self, context: Context, session: Session, foundations: Rect | None) -> None:
        """`foundations` is where they are in the picture that is still on screen."""
        super().__init__(context)
        self.session, store = session, context.store
        self._suggested = store.suggested_rung(session)
        review_for_statistics(self, session)
        self.daily: DailyResult | None = None
        if session.day and (result := store.day_result(session.day, session.deal.depth)):
            self.daily = DailyResult(result, self)
        self.focus = "next deal"
        table, screen, lively = session.now.table_points, context.window.surface, context.theme.moves_freely
        self._points = (table, WIN, session.score - table - WIN)
        self._box = (
            (screen.subsurface(at := foundations.clip(screen.get_rect())).copy(), at)
            if foundations and lively
            else None
        )
        self._time = 0.0 if lively else timing.CELEBRATION
        self._effects = Effects()
        context.cue("launch" if lively else "win")
        if lively:
            self._effects.later(_COUNTED, partial(context.cue, "win"))
            for turn in range(len(self._points)):
                self._effects.later(timing.LAUNCH + turn * timing.BONUS, partial(context.cue, "bonus", turn))
            for burst in range(_BURSTS):
                self._effects.later(timing.LAUNCH / 2 + burst * _BURST_GAP, partial(self._burst, burst))

    def _burst(self, number: int) -> None:
        window, size = self.theme.window, self.theme.px(70)
        across, down = number * 0.618 % 1 * 0.22 + 0.04, number * 0.377 % 1 * 0.6 + 0.1
        centre = (window.width * (across if number % 2 else 1 - across), window.height * down)
        colour = (GOLD, CYAN, CORAL, MINT)[number % 4]
        self._effects.sparks(Rect(0, 0, size, size).move_to(center=centre), colour, 22, 2.4)

    def title(self) -> str:
        return _("You won!")

    def rows(self) -> list[Row]:
        theme, (table, win, speed) = self.theme, map(figures.number, self._points)
        parts = (
            _("Table {points}").format(points=table),
            _("Win +{points}").format(points=win),
            _("Speed +{points}").format(points=speed),
        )
        self._score = Text(theme, figures.number(self.session.score), theme.huge, GOLD)
        self._parts = [Text(theme, words, theme.label, CYAN) for words in parts]
        scores: list[Row] = [] if theme.settings.hide_score else [[self._score], self._parts]
        return [[Text(theme, games.game_name(self.session), colour=theme.muted)], *scores, *self._offers()]

    def _offers(self) -> list[Row]:
        """Gives the rows of figures, badges and offers."""
        context, theme, session = self.context, self.theme, self.session
        earned = context.store.achievements(session)
        figure_row = [*time_and_moves(theme, session.seconds, session.now.move_count, session.assisted)]
        badges, offers = games.badges(earned._replace(streak=0) if self.daily else earned), []
        if earned.rank is not None and not earned.is_first:
            sign = partial(push, ToInitials(session))
            offers.append(Button(theme, "sign", games.placing(earned), sign, note=_("Change the initials")))
        if rung := self._suggested:
            climb = partial(dealer.change_rung, context, rung)
            offers.append(Button(theme, "suggested", games.invitation(rung), climb, note=_("One rung up")))
        if self.daily:
            figure_row += self.daily.figures(theme)
            offers.append(self.daily.copy_button(theme))
        month = daily.full_month(self.daily.result.day) if self.daily and self.daily.full_month else ""
        return [
            figure_row,
            [Badge(theme, month)] if month else [],
            [Badge(theme, words) for words in badges],
            offers,
        ]

    def beside_back(self) -> Row:
        context, session = self.context, self.session
        return [
            self.button("next deal", _("Next deal"), partial(dealer.next_game, context, session)),
            self.button("review", _("Review"), partial(review, context, session)),
            self.button("menu", _("Menu"), partial(go, Page.MENU)),
        ]

    def arrange(self) -> None:
        super().arrange()
        self._celebration = Celebration(self.theme, self.frame, self._box)

    def dismiss(self) -> Transition | None:
        return go(Page.MENU)

    def handle(self, event: Input) -> Transition | None:
        confirms = isinstance(event, Click) or (isinstance(event, Press) and event.action is Action.CONFIRM)
        counting = self._time < _COUNTED
        if self.animating and is_deliberate(event) and not (self.on_guard and confirms):
            self._time = timing.CELEBRATION
            self._effects.clear()
            self.arrange()
        return None if counting else super().handle(event)  # After that, the next deal is one press away.

    @property
    def animating(self) -> bool:
        return self._time < timing.CELEBRATION

    def update(self, seconds: float) -> Transition | None:
        if self.animating:
            self._time += seconds
            self._effects.update(seconds)
        return None

    def draw_ground(self, canvas: Canvas, blend: float) -> None:
        super().draw_ground(canvas, blend)
        for area, paint, looks in self._effects.pieces(blend * timing.STEP):
            paint(canvas, area, *looks)
        self._celebration.draw(canvas, self._time + (blend * timing.STEP if self.animating else 0))

    def draw_panel(self, canvas: Canvas, widgets: Row) -> None:
        """Each part of the score appears as the total takes it in, and the badges come last."""
        if (turns := (self._time - timing.LAUNCH) / timing.BONUS) < 0:
            return
        counting = self._time < _COUNTED
        total = sum(points * ease_out((turns - turn) * 1.3) for turn, points in enumerate(self._points))
        self._score.words, self._score.colour = (
            figures.number(round(total)),
            self.theme.text if counting else GOLD,
        )
        to_come = [
            *self._parts[int(turns) + 1 :],
            *(widget for widget in widgets if counting and isinstance(widget, Badge)),
        ]
        super().draw_panel(canvas, [widget for widget in widgets if widget not in to_come])
