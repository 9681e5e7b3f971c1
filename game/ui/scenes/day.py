"""A day that was picked from the calendar."""

from game.ui.panels.daily_result import DayPanel
from game.ui.panels.widgets import Row
from game.words import figures


class DayScene(DayPanel):
    def title(self) -> str:
        return figures.long_date(self.day)

    def rows(self) -> list[Row]:
        return self.deal_rows()
