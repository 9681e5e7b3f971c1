"""The daily deal, its streak and a calendar of past days."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from game.play.deals import FIRST_DAILY
from game.rules import Outcome
from game.ui.input.labels import Label
from game.ui.panels.controls import Button, Choice
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text, Widget
from game.ui.shell import dealer
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition
from game.words import figures, games
from game.words.language import _, ngettext


class DailyScene(PanelScene):
    width = 700
    anchored = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = date.today()
        self._month = self._today.replace(day=1)

    def title(self) -> str:
        return _("Daily deal")

    def rows(self) -> list[Row]:
        theme, store, today = self.theme, self.context.store, self._today
        months = [today.replace(day=1)]
        while months[0] > FIRST_DAILY:
            months.insert(0, (months[0] - timedelta(days=1)).replace(day=1))
        weeks = Calendar().monthdatescalendar(self._month.year, self._month.month)
        results, streak = store.daily_results(weeks[0][0], weeks[-1][-1]), store.daily_streak(today)
        days = ngettext("streak: {count} day", "streak: {count} days", streak).format(count=streak)
        note = games.side_by_side(figures.short_date(today), days)
        names = {month: figures.month_and_year(month) for month in months}
        return [
            [
                self.button(
                    "today",
                    _("Play today's deal"),
                    partial(dealer.daily_game, self.context, today),
                    note=note,
                )
            ],
            [Choice(theme, "month", _("Month"), names, self._month, self._show)],
            [Text(theme, name, theme.label, theme.muted) for name in figures.weekdays()],
            *([self._cell(day, results.get(day)) for day in week] for week in weeks),
        ]

    def _cell(self, day: date, result: Outcome | None) -> Widget:
        theme, in_month = self.theme, day.month == self._month.month
        if not in_month or day > self._today:
            return Text(theme, str(day.day) if in_month else "", colour=theme.muted, plated=True)
        badges = {
            Outcome.WON: Label(_("Won"), "star"),
            Outcome.LOST: Label(_("Lost"), "cross"),
            Outcome.PLAYING: Label(_("Unfinished"), "play"),
        }
        play = partial(dealer.daily_game, self.context, day)
        return Button(
            theme,
            day.isoformat(),
            str(day.day),
            play,
            badge=badges[result] if result else None,
            current=day == self._today,
        )

    def _show(self, month: date) -> None:
        self._month = month

    def update(self, seconds: float) -> Transition | None:
        if (today := date.today()) != self._today:
            self._today, self._month = today, today.replace(day=1)
            self.arrange()
        return None
