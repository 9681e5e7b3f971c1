"""What New Game deals, on a ladder drawn as a flight of steps, and the other ways to get a deal."""

from functools import partial

from game.play.ladder import LADDER, SHORT_RUNGS, Rung
from game.ui.art import drawings
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOLD, INK, Theme
from game.ui.input.actions import Hover, Input, Point, Press
from game.ui.panels.controls import Tab, setting_choice
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer, sharing
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Role
from game.ui.shell.transitions import Handler, Page, Transition, push
from game.words.games import describe_rung, rough_length, rung_name, side_by_side
from game.words.language import _

_RISE, _KITE, _WIDEST_NAME = 20, 64, 86


class RungTab(Tab):
    def __init__(self, theme: Theme, rung: Rung, choose: Handler, deal: Handler, current: bool) -> None:
        super().__init__(theme, f"tab {rung}", rung_name(rung), choose, current)
        self._rung, self._deal = rung, deal
        # A long name is cut down to its depth, so that the whole ladder fits one row in any language.
        is_long = text.width(self._words, theme.label) > theme.px(_WIDEST_NAME)
        self._sign = str(rung.depth) if is_long and rung in SHORT_RUNGS else self._words
        roomy = theme.settings.text_size == 100
        self._rise, self._kite = (theme.px(_RISE), theme.px(_KITE)) if roomy else (0, theme.px(_KITE / 2))

    def press(self, at: Point | None) -> Transition | None:
        """A click chooses a rung. With keys or a pad it is chosen already, so to confirm it deals."""
        return self._deal() if self.current and not at else super().press(at)

    def describe(self) -> Focus:
        return Focus(Role.BUTTON, self._words, rough_length(self._rung))

    def least_width(self) -> int:
        theme = self.theme
        widths = text.width(self._sign, theme.label), text.width(rough_length(self._rung), theme.small)
        return max(widths) + theme.px(12)

    def height(self, width: int) -> int:
        theme, place = self.theme, LADDER.index(self._rung) if self._rung in LADDER else 0
        return theme.label.line + theme.small.line + theme.px(20) + place * self._rise + self._kite

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme = self.theme
        step = self.rect.move_to(height=self.height(0) - self._kite).move_to(bottom=self.rect.bottom)
        if focused:
            canvas.plate(step, theme.px(12), GOLD, INK)
        else:
            canvas.plate(step, theme.px(12), theme.raised, GOLD if self.current else theme.edge)
        ink, faint = (INK, INK) if focused else (theme.text, theme.muted)
        name = canvas.text(self._sign, theme.label, ink, midtop=step.move(0, theme.px(10)).midtop)
        canvas.text(rough_length(self._rung), theme.small, faint, midtop=name.midbottom)
        if self.current:
            canvas.image(drawings.kite(self._kite - theme.px(4)), midbottom=step.move(0, -theme.px(4)).midtop)


class ChooseDealScene(PanelScene):
    width = 1120

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = f"tab {context.settings.grade}"

    def title(self) -> str:
        return _("Choose a deal")

    def rows(self) -> list[Row]:
        context, theme, chosen = self.context, self.theme, Rung(self.context.settings.grade)
        return [
            [
                RungTab(
                    theme,
                    rung,
                    partial(context.remember, grade=rung.value),
                    partial(dealer.new_game, context),
                    rung is chosen,
                )
                for rung in Rung
            ],
            [Text(theme, side_by_side(rung_name(chosen), describe_rung(chosen)), colour=theme.muted)],
            [setting_choice(context, "open_cards", _("Open cards"))],
            [
                self.button("number", _("Enter a number"), partial(push, Page.DEAL_NUMBER)),
                self.button("paste", _("Paste a game"), sharing.paste),
            ],
        ]

    def beside_back(self) -> Row:
        return [self.button("deal", _("Deal"), partial(dealer.new_game, self.context))]

    def handle(self, event: Input) -> Transition | None:
        """The rung in focus is the rung chosen. A pointer that only passes over another chooses nothing."""
        before, tabs = (
            self.controls.get(self.focus),
            [tab for tab in self.widgets if isinstance(tab, RungTab)],
        )
        if isinstance(event, Hover) and any(
            tab.rect.collidepoint(event.at) and not tab.current for tab in tabs
        ):
            return None
        transition = super().handle(event)
        if isinstance(tab := self.controls.get(self.focus), RungTab) and not tab.current:
            if isinstance(event, Press) and isinstance(before, RungTab):
                tab.press(None)
            else:
                self.focus = f"tab {self.context.settings.grade}"
            self.arrange()
        return transition
