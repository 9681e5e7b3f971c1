"""The daily deal, its streak and a calendar of past days."""

import calendar
from datetime import date, timedelta
from functools import partial

from game.play.deals import FIRST_DAILY
from game.rules import Outcome
from game.ui import wording
from game.ui.panels.controls import Button, Choice
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text, Widget
from game.ui.shell import dealer
from game.ui.shell.context import Context

_RESULT_GLYPHS = {Outcome.WON: "star", Outcome.LOST: "cross", Outcome.PLAYING: "play"}


class DailyScene(PanelScene):
    title = "Daily deal"
    width = 700
    anchored = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._month = date.today().replace(day=1)

    def rows(self) -> list[Row]:
        theme, store, today = self.theme, self.context.store, date.today()
        months = [min(today.replace(day=1), self._month)]
        while months[-1] < today.replace(day=1):
            months.append((months[-1] + timedelta(days=31)).replace(day=1))
        while months[0] > FIRST_DAILY:
            months.insert(0, (months[0] - timedelta(days=1)).replace(day=1))
        weeks = calendar.Calendar().monthdatescalendar(self._month.year, self._month.month)
        results = store.daily_results(weeks[0][0], weeks[-1][-1])

        def cell(day: date) -> Widget:
            if day.month != self._month.month or day > today:
                words = str(day.day) * (day.month == self._month.month)
                return Text(theme, words, colour=theme.muted, plated=True)
            glyph = _RESULT_GLYPHS[results[day]] if day in results else ""
            play = partial(dealer.daily_game, self.context, day)
            return Button(theme, day.isoformat(), play, words=str(day.day), badge=glyph, current=day == today)

        streak = f"{wording.short_date(today)} · streak: {wording.counted(store.daily_streak(today), 'day')}"
        return [
            [self.button("Play today's deal", partial(dealer.daily_game, self.context, today), note=streak)],
            [Choice(theme, "Month", {month: f"{month:%b %Y}" for month in months}, self._month, self._show)],
            [Text(theme, name[:2], theme.label, theme.muted) for name in calendar.day_abbr],
            *([cell(day) for day in week] for week in weeks),
        ]

    def _show(self, month: date) -> None:
        self._month = month
