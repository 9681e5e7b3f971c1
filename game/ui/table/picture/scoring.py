"""How points are shown: the rolling score, one popup that adds up, and the streak's meter."""

from collections.abc import Iterator
from math import inf, pi, sin
from typing import NamedTuple

from pygame import Rect, Vector2

from game.play.scoring import PLAYS_PER_MULTIPLE, TOP_MULTIPLIER, Tally
from game.play.slots import FOUNDATIONS
from game.play.snapshot import Snapshot
from game.ui import timing
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CORAL, CREAM, GOLD, INK, Theme
from game.ui.table.layout import TableLayout
from game.ui.timing import clamp, ease_out
from game.words import figures

# The meter has a knot for each play of a streak, up to the top multiplier.
_KNOTS = range(1, PLAYS_PER_MULTIPLE * (TOP_MULTIPLIER - 1) + 2)
_HEAT: list[Colour] = [CREAM, (255, 226, 140), GOLD, (255, 158, 74), (255, 128, 110)]  # By multiplier.


class _Popup(NamedTuple):
    card: Rect
    points: int
    multiplier: int  # 0 for a turned card.


class ScoreDisplay:
    """A move's points show when its card lands, so the score never gets ahead of the cards."""

    def __init__(self, shown: Snapshot) -> None:
        self._now = 0.0
        self.jump(shown)

    def jump(self, shown: Snapshot) -> None:
        self.shown, self._rolled_from = shown, shown.table_points
        self._popup: _Popup | None = None
        self._broken = 0  # The length of the streak that has just ended.
        self._scored_at = self._stepped_at = self._broken_at = -inf

    def land(self, after: Snapshot, card: Rect) -> None:
        """`card` is where the points were earned."""
        before, tally = self.shown.tally, after.tally
        if points := after.table_points - self.shown.table_points:
            home = tally.streak > before.streak
            so_far = (
                self._popup.points if self._popup and self._now - self._scored_at < timing.SAME_POUR else 0
            )
            self._popup = _Popup(card, so_far + points, tally.multiplier if home else 0)
            self._rolled_from, self._scored_at = self.points, self._now
        if tally.streak > before.streak:
            self._stepped_at, self._broken_at = self._now, -inf
        elif tally.streak < before.streak:
            self._broken, self._broken_at = before.streak, self._now
        self.shown = after

    def update(self, seconds: float) -> None:
        self._now += seconds

    @property
    def animating(self) -> bool:
        return self._now - max(self._scored_at, self._broken_at) < timing.FLOATING_POINTS

    @property
    def points(self) -> int:
        rolled = ease_out((self._now - self._scored_at) / timing.ROLL)
        return round(self._rolled_from + (self.shown.table_points - self._rolled_from) * rolled)

    @property
    def rolling(self) -> bool:
        return self._now - self._scored_at < timing.ROLL

    def meter(self, theme: Theme, layout: TableLayout) -> Iterator[Piece]:
        """The meter is a kite's tail between the sails: a knot for each play, a disc for each multiplier."""
        cards = layout.cells[FOUNDATIONS.start].unionall(layout.cells[FOUNDATIONS.start :])
        area = cards.move_to(height=theme.px(44)).move_to(center=layout.strip.center)
        if (fall := (self._now - self._broken_at) / timing.STREAK_BREAK) < 1:
            yield Piece(area, _paint_broken_meter, (self._broken, fall if theme.moves_freely else 0.0))
        elif streak := self.shown.tally.streak:
            pop = clamp((self._now - self._stepped_at) / timing.POP) if theme.moves_freely else 1.0
            yield Piece(area, _paint_meter, (min(streak, _KNOTS[-1]), pop))

    def popup(self, theme: Theme, layout: TableLayout) -> Iterator[Piece]:
        """The popup sits low on the card, clear of its index."""
        if not self._popup or (age := self._now - self._scored_at) >= timing.FLOATING_POINTS:
            return
        card, points, multiplier = self._popup
        words, times = f"+{figures.number(points)}", f"×{multiplier}" if multiplier > 1 else ""
        free = card.move_to(height=card.height - 2 * layout.index_width).move_to(bottom=card.bottom)
        style = theme.heading if multiplier > 2 else theme.strong if multiplier else theme.label
        style = style._replace(size=min(style.size, free.height * 2 // 3))
        width = text.width(words, style) + (text.width(times, theme.label) + theme.px(5) if times else 0)
        rise = card.height * 0.14 * ease_out(age / timing.FLOATING_POINTS) if theme.moves_freely else 0
        plate = Rect(0, 0, width + theme.px(20), style.line + theme.px(2))
        plate.center = (card.centerx + card.width // 8, round(card.top + card.height * 0.72 - rise))
        yield Piece(
            plate.move_to(top=max(plate.top, free.top)).clamp(theme.window),
            _paint_popup,
            (words, times, style, _HEAT[max(multiplier, 1) - 1], age < timing.POP / 2),
        )


def _paint_popup(
    canvas: Canvas, plate: Rect, words: str, times: str, style: text.Style, colour: Colour, fresh: bool
) -> None:
    theme = canvas.theme
    canvas.plate(plate, plate.height // 2, INK, colour, theme.px(4 if fresh else 2))
    points = canvas.text(words, style, colour, midleft=(plate.left + theme.px(10), plate.centery))
    if times:
        canvas.text(times, theme.label, CREAM, midleft=(points.right + theme.px(5), plate.centery))


def _knot_at(area: Rect, knot: int) -> Vector2:
    return Vector2(area.left + area.width * (knot - 0.5) / len(_KNOTS), area.centery)


def _paint_knot(canvas: Canvas, at: Vector2, knot: int, colour: Colour | None, size: float) -> None:
    """A knot with no colour is one that the streak has not reached."""
    theme, multiplier = canvas.theme, Tally(0, knot).multiplier
    if multiplier > Tally(0, knot - 1).multiplier:
        disc = Rect(0, 0, theme.px(44 * size), theme.px(30 * size)).move_to(center=at)
        canvas.plate(disc, disc.height // 2, colour or theme.plate, INK if colour else theme.edge)
        if size > 0.8:
            style = text.Style(theme.px(20), bold=True)
            canvas.text(f"×{multiplier}", style, INK if colour else theme.muted, center=disc.center)
    else:
        for reach, ink in ((1.0, INK if colour else theme.edge), (0.75, colour or theme.plate)):
            corners = ((0, -12), (9, 0), (0, 12), (-9, 0))
            canvas.polygon([at + Vector2(corner) * theme.unit * size * reach for corner in corners], ink)


def _paint_meter(canvas: Canvas, area: Rect, streak: int, pop: float) -> None:
    theme, colour = canvas.theme, _HEAT[Tally(0, streak).multiplier - 1]
    string = Rect(_knot_at(area, 1).x, area.centery - theme.px(2), 0, theme.px(4))
    for knot, ink in ((_KNOTS[-1], theme.plate), (streak, colour)):
        canvas.plate(string.move_to(width=round(_knot_at(area, knot).x) - string.left), 0, ink)
    for knot in _KNOTS:
        size = 1 + 0.4 * sin(pi * pop) if knot == streak else 1
        _paint_knot(canvas, _knot_at(area, knot), knot, colour if knot <= streak else None, size)


def _paint_broken_meter(canvas: Canvas, area: Rect, streak: int, fall: float) -> None:
    """The string is gone, and the knots scatter and dwindle."""
    for knot in _KNOTS[:streak]:
        drift = Vector2(6 * (knot - (streak + 1) / 2), 12 * (-1) ** knot) * canvas.theme.unit * ease_out(fall)
        _paint_knot(canvas, _knot_at(area, knot) + drift, knot, CORAL, max(1 - fall**2, 0.1))
