"""A daily's result beside its par, the button that copies it, and the pages that show a day."""

from datetime import date
from functools import partial

from game.analysis.process.questions import Answer, AskPar
from game.play.daily import DAILY_DEPTHS, DayResult, Par, daily_deal
from game.ui.draw.theme import Theme
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Figure, Row
from game.ui.shell import dealer, sharing
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.words import daily as words
from game.words import figures, games
from game.words.language import _


class DailyResult:
    def __init__(self, result: DayResult, scene: Scene) -> None:
        self.result, self._scene = result, scene
        self.full_month = result.day.replace(day=1) in scene.context.store.full_months()
        self.par: Par | None = None
        self._copied: bool | None = None
        self._copy_on_arrival = False
        self._ask_for_par()

    def _ask_for_par(self) -> None:
        deal = daily_deal(self.result.day, self.result.depth)
        self._request = self._scene.analyse(AskPar(deal.position()), self._take_par)

    def _take_par(self, answer: Answer) -> None:
        self.par = answer if isinstance(answer, Par) else None
        if self._copy_on_arrival and self.par:
            self._copy()
        self._copy_on_arrival = False
        self._scene.arrange()

    def figures(self, theme: Theme) -> Row:
        streak = self.result.streak
        return [
            Figure(theme, *words.par_figure(self.par, self._request.waiting)),
            Figure(theme, figures.number(streak), words.streak_caption(streak)),
        ]

    def copy_button(self, theme: Theme) -> Button:
        labels = {None: _("Copy result"), True: _("Copied"), False: _("No clipboard")}
        label = _("Thinking…") if self._copy_on_arrival else labels[self._copied]
        return Button(theme, f"copy result {self.result.depth}", label, self._copy)

    def _copy(self) -> None:
        """A result is never copied without its par, so a press that comes too soon waits for it."""
        if self.par:
            self._copied = sharing.copy_text(words.to_share(self.result, self.par, self.full_month))
            return
        self._copy_on_arrival = True
        if not self._request.waiting:
            self._ask_for_par()


class DayPanel(PanelScene):
    """This is a page that offers the two deals of one day, each with its result."""

    width = 760

    def __init__(self, context: Context, day: date) -> None:
        super().__init__(context)
        self.show_day(day)

    def show_day(self, day: date) -> None:
        self.day, results = day, (self.context.store.day_result(day, depth) for depth in DAILY_DEPTHS)
        self.results = {result.depth: DailyResult(result, self) for result in results if result}

    def deal_rows(self) -> list[Row]:
        copies = {depth: [ended.copy_button(self.theme)] for depth, ended in self.results.items()}
        return [[self._play_button(depth), *copies.get(depth, ())] for depth in DAILY_DEPTHS]

    def _play_button(self, depth: int) -> Button:
        ended, unfinished = self.results.get(depth), self.context.store.unfinished_daily(self.day, depth)
        notes = words.describe_result(ended.result, ended.par) if ended else []
        if unfinished and unfinished.moves:
            notes.append(games.result(unfinished))
        play = partial(dealer.daily_game, self.context, self.day, depth)
        return self.button(f"play {depth}", words.deal_name(depth), play, note="\n".join(notes))
