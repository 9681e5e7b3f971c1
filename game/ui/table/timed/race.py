"""One table's race as it is seen and heard: the count to the start, time earned, and time running out."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from pygame import Vector2

from game.play.clock import Clock
from game.play.session import Session
from game.play.slots import landing_slot
from game.rules import Outcome
from game.settings import Settings
from game.ui import timing
from game.ui.draw.collage import Piece
from game.ui.draw.easing import clamp
from game.ui.draw.theme import MINT, Theme
from game.ui.table.picture.hud import Message
from game.ui.table.timed import bar
from game.ui.table.timed.bar import Banner
from game.ui.table.view import Display, TableView
from game.words import arcade
from game.words.language import _

_BEATS = 3


def lead_in(settings: Settings, counted: bool = True) -> float:
    """Long enough for the deal, at any animation speed."""
    deal = (timing.DEAL + timing.FLIGHT + timing.FLIP) * 100 / settings.animation_speed
    return max(deal, _BEATS * timing.BEAT if counted else timing.NEXT_TABLE)


class _Refill(NamedTuple):
    seconds: int
    slot: int | None  # Where it flies from, if not from the middle.
    leaves_at: float


class Race:
    def __init__(
        self, view: TableView, session: Session, clock: Clock, opening: Banner | None = None
    ) -> None:
        """An `opening` takes the place of the count."""
        assert session.mode.terms.countdown
        self._view, self._session, self._clock, self._opening = view, session, clock, opening
        self._speed, self._beat = session.mode.terms.countdown.speed, clock.lead_in / _BEATS
        self._now, self._count, self._go_until = 0.0, 0, 0.0
        self._allowed, self._seconds = self._allowance(), self.seconds
        self._flying: list[_Refill] = []
        self._landed, self._landed_until = 0, 0.0
        if opening and opening.seconds:
            self._refill(opening.seconds)

    @property
    def seconds(self) -> int:
        """On the clock."""
        return ceil(self._session.seconds_left * self._speed)

    @property
    def animating(self) -> bool:
        return bool(self._flying)

    def _allowance(self) -> float:
        return (self._session.seconds_left + self._session.seconds) * self._speed

    def _refill(self, seconds: int, slot: int | None = None) -> None:
        self._flying.append(_Refill(seconds, slot, self._now + timing.FLIGHT))

    def update(self, seconds: float) -> None:
        before = self._looks()
        self._now += seconds
        self._count_in()
        self._follow_refills()
        if self.seconds < self._seconds and self.seconds:
            if self.seconds <= timing.LOW_TIME:
                self._view.cue("heartbeat")
            elif self.seconds == timing.SHORT_TIME:
                self._view.cue("warning")
        self._seconds = self.seconds
        if self._looks() != before:
            self._view.invalidate()

    def _looks(self) -> tuple[object, ...]:
        return self._seconds, self._count, self._landed, self._now < self._go_until

    def _count_in(self) -> None:
        count = min(ceil(self._clock.lead_in / self._beat), _BEATS) if self._clock.lead_in else 0
        if count != self._count and not (count and self._opening):
            self._view.cue("countdown" if count else "go")
            self._go_until = 0.0 if count else self._now + timing.BEAT
        self._count = count

    def _follow_refills(self) -> None:
        now = self._session.now
        if earned := round(self._allowance() - self._allowed):
            assert now.parent and now.move
            self._allowed = self._allowance()
            self._refill(earned, landing_slot(now.parent.position, now.move))
        if self._now >= self._landed_until:
            self._landed = 0
        while self._flying and self._now >= self._flying[0].leaves_at + timing.REFILL_FLIGHT:
            self._landed += self._flying.pop(0).seconds
            self._landed_until = self._now + timing.FLOATING_POINTS
            self._view.cue("refill")

    def dress(
        self, theme: Theme, display: Display, banner: Banner | None, kites: int | None = None
    ) -> Display:
        """Add the race to what a scene shows."""
        layout, seconds = self._view.layout, self.seconds
        line, fresh = bar.Bar(theme, layout, kites), self._landed + sum(each.seconds for each in self._flying)
        racing = self._session.outcome is Outcome.PLAYING and not display.covered
        message, over = display.message, [*self._labels(theme, line, fresh)]
        if racing and self._clock.lead_in:
            banner = self._opening or Banner(str(self._count or _BEATS))
        elif racing and self._now < self._go_until:
            message = Message(_("Go!"), MINT)
        elif racing and seconds <= timing.LOW_TIME and not (message or self._view.said):
            over += bar.last_seconds(theme, layout, seconds)
        danger = bar.danger_pieces(theme, layout, seconds) if racing or not seconds else ()
        extras = [*danger, *line.pieces(seconds, fresh)]
        return display._replace(
            message=message,
            extras=extras,
            over=over,
            banner=banner and bar.banner_piece(theme, layout, banner),
            headline=(banner.title, banner.note) if banner else (),
            seconds_left=seconds,
            kites=kites,
        )

    def _labels(self, theme: Theme, line: bar.Bar, fresh: int) -> Iterator[Piece]:
        """With reduced motion, time earned is at the bar from the first."""
        layout, end = self._view.layout, line.label_place(self.seconds)
        if resting := self._landed if theme.moves_freely else fresh:
            yield bar.label_piece(theme, arcade.seconds_added(resting), end)
        for seconds, slot, leaves_at in self._flying if theme.moves_freely else ():
            if (flown := clamp((self._now - leaves_at) / timing.REFILL_FLIGHT)) > 0:
                start = Vector2(layout.kite.midtop if slot is None else layout.cells[slot].midtop)
                at = Vector2(start.lerp(end, flown**3).x, start.lerp(end, flown**1.6).y)
                yield bar.label_piece(theme, arcade.seconds_added(seconds), at)
