"""Today's two deals, the streak and a calendar of past days."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from pygame import Vector2

from game.play.deals import FIRST_DAILY
from game.rules import Outcome
from game.ui.draw.canvas import Canvas
from game.ui.draw.scenery import FlyingKite
from game.ui.input.bindings import Label
from game.ui.panels.controls import Button, Choice
from game.ui.panels.daily_result import DayPanel
from game.ui.panels.widgets import Badge, Row, Text, Widget
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToDay, Transition, push
from game.ui.system.sdl import system_locales
from game.words import daily, figures, games
from game.words.language import _, first_weekday

_MOST_KITES = 24


class DailyScene(DayPanel):
    anchored = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, date.today())
        self.full_months = context.store.full_months()
        self._calendar = Calendar(first_weekday(system_locales()))

    def show_day(self, day: date) -> None:
        super().show_day(day)
        self._month = day.replace(day=1)

    def title(self) -> str:
        streak = self.context.store.daily_streak(self.day)
        return games.side_by_side(games.deal_name(None, self.day), daily.streak(streak) if streak else "")

    def rows(self) -> list[Row]:
        theme, store, today = self.theme, self.context.store, self.day
        months = [today.replace(day=1)]
        while months[0] > FIRST_DAILY:
            months.insert(0, (months[0] - timedelta(days=1)).replace(day=1))
        weeks = self._calendar.monthdatescalendar(self._month.year, self._month.month)
        results = store.daily_results(weeks[0][0], weeks[-1][-1])
        names = {month: figures.month_and_year(month) for month in months}
        return [
            *self.deal_rows(),
            [Choice(theme, "month", _("Month"), names, self._month, self._show)],
            [Text(theme, figures.weekdays()[day.weekday()], theme.label, theme.muted) for day in weeks[0]],
            *([self._cell(day, results.get(day)) for day in week] for week in weeks),
            [Badge(theme, daily.full_month(self._month))] if self._month in self.full_months else [],
        ]

    def _cell(self, day: date, result: Outcome | None) -> Widget:
        theme, in_month = self.theme, day.month == self._month.month
        if not in_month or day > self.day:
            return Text(theme, str(day.day) if in_month else "", colour=theme.muted, plated=True)
        badges = {
            Outcome.WON: Label(_("Won"), "star"),
            Outcome.LOST: Label(_("Lost"), "cross"),
            Outcome.PLAYING: Label(_("Unfinished"), "play"),
        }
        return Button(
            theme,
            day.isoformat(),
            str(day.day),
            partial(push, ToDay(day)),
            badge=badges[result] if result else None,
            current=day == self.day,
        )

    def _show(self, month: date) -> None:
        self._month = month

    def update(self, seconds: float) -> Transition | None:
        if (today := date.today()) != self.day:
            self.show_day(today)
            self.arrange()
        return None

    def draw_ground(self, canvas: Canvas, blend: float) -> None:
        """Each full month puts a kite in the sky, on one side and then the other."""
        super().draw_ground(canvas, blend)
        theme, window = self.theme, self.theme.window
        for i in reversed(range(min(len(self.full_months), _MOST_KITES))):
            near, along = 0.05 + (0.5 + i // 2 * 0.618) % 1 * 0.11, 0.1 + (0.2 + i * 0.377) % 1 * 0.6
            side = near if i % 2 else 1 - near
            x, y = (along + 0.1, side) if theme.portrait else (side, along)
            kite = FlyingKite(Vector2(x * window.width, y * window.height), theme.px(130 - 3 * i), -18)
            kite.draw_tail(canvas, i)
            kite.draw(canvas)
