"""What the stored games add up to."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules import CARDS_TO_PLAY
from game.storage.results import RECENT_GAMES
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CYAN, GOLD
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Figure, Picture, Row
from game.ui.shell.context import Context
from game.words.figures import clock, number, percent
from game.words.language import _

_NONE_YET = "–"


class StatisticsScene(PanelScene):
    width = 900

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._show(open_cards=False)

    def _show(self, open_cards: bool) -> None:
        self._open_cards, self._figures = open_cards, self.context.store.statistics(open_cards)

    def title(self) -> str:
        return _("Statistics")

    def rows(self) -> list[Row]:
        theme, s = self.theme, self._figures
        figures = {
            _("played"): number(s.played),
            _("won"): number(s.won),
            _("streak"): number(s.streak),
            _("best streak"): number(s.best_streak),
            _("win rate"): percent(s.won / s.played) if s.played else _NONE_YET,
            _("best time"): _NONE_YET if s.best_seconds is None else clock(s.best_seconds),
            _("fewest moves"): _NONE_YET if s.fewest_moves is None else number(s.fewest_moves),
            _("best score"): _NONE_YET if s.best_score is None else number(s.best_score),
        }
        tiles = [Figure(theme, value, caption) for caption, value in figures.items()]
        return [
            self.tabs({False: _("Face down"), True: _("Open cards")}, self._open_cards, self._show),
            tiles[:4],
            tiles[4:],
            [
                Picture(
                    theme,
                    theme.px(190),
                    partial(_draw_chart, s.recent),
                    _("Cards brought home in recent games"),
                )
            ],
        ]


def _draw_chart(games: Sequence[tuple[int, bool]], canvas: Canvas, box: Rect) -> None:
    """A bar for each game, with a star on each win."""
    theme = canvas.theme
    axis = text.width(str(CARDS_TO_PLAY), theme.small) + theme.px(10)
    head = max(theme.small.line // 2, theme.px(22))
    plot = Rect(box.left + axis, box.top + head, box.width - axis, box.height - head - theme.small.line // 2)
    for count in (0, CARDS_TO_PLAY // 2, CARDS_TO_PLAY):
        y = plot.bottom - plot.height * count // CARDS_TO_PLAY
        canvas.plate(Rect(plot.left, y, plot.width, theme.px(1)), 0, theme.edge)
        canvas.text(str(count), theme.small, theme.muted, midright=(plot.left - theme.px(8), y))
    pitch = plot.width / RECENT_GAMES
    for i, (home, won) in enumerate(games):
        height = max(theme.px(3), plot.height * home // CARDS_TO_PLAY)
        bar = Rect(plot.left + (i + 0.15) * pitch, plot.bottom - height, pitch * 0.7, height)
        canvas.plate(bar, theme.px(3), GOLD if won else CYAN)
        if won:
            canvas.glyph(
                "star", min(pitch * 0.8, theme.px(18)), GOLD, midbottom=(bar.centerx, bar.top - theme.px(3))
            )
