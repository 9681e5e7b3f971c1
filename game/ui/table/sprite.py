"""One card on screen, chasing the place where the position says it is."""

from math import exp, pi, sin
from typing import NamedTuple

from pygame import Vector2

from game.rules import Card
from game.ui import timing
from game.ui.draw.deck import CardPicture, Tile
from game.ui.draw.plates import Colour
from game.ui.timing import clamp, spring

_MOST_TILT = 12.0  # Degrees.
_TILT_PER_SPEED = 0.7  # Degrees for each card width a second.
_ARC = 0.2  # How high a flight rises, in card widths.


class Pose(NamedTuple):
    laid: CardPicture
    turned: float


class Sprite:
    """Lengths are in pixels, and `place` is the card's top left corner."""

    def __init__(self, card: Card, face_up: bool) -> None:
        self.card = card
        self.place, self.before, self.rest = Vector2(), Vector2(), Vector2()
        self.landing = Vector2()  # Where a flight ends. A card that rests as a tile slides on from there.
        self.tile: Tile | None = None
        self.rest_tile: Tile | None = None
        self.face_up = face_up
        self.turned = float(face_up)  # From 0, showing its back, to 1. The faces swap at a half.
        self.turn_wait = 0.0
        self.tilt = 0.0
        self.dragged = False
        self.flight: float | None = None  # Seconds since it left; negative while it waits its turn.
        self.shake = 0.0  # Seconds of shaking left.
        self._origin = Vector2()

    @property
    def shows_face(self) -> bool:
        return self.turned > 0.5

    @property
    def airborne(self) -> bool:
        return self.flight is not None or self.dragged

    @property
    def height(self) -> float:
        """Say how far above the table the card is, from 0 to 1."""
        return 1.0 if self.dragged else sin(pi * clamp((self.flight or 0) / timing.FLIGHT))

    def fly(self, wait: float = 0.0) -> None:
        """Set off for `landing` from wherever it is now."""
        self._origin = self.before = self.place.copy()
        self.flight, self.dragged = -wait, False

    def aim(self, rest: Vector2, tile: Tile | None, landing: Vector2) -> bool:
        """Set where the card should rest, and return whether that is a change."""
        changed = (rest, tile) != (self.rest, self.rest_tile)
        self.rest, self.rest_tile, self.landing = rest, tile, landing
        if self.flight is None:
            self.tile = tile
        return changed

    def stop(self) -> None:
        self.place, self.before = self.rest.copy(), self.rest.copy()
        self.turned, self.flight, self.tile = float(self.face_up), None, self.rest_tile
        self.tilt = self.shake = self.turn_wait = 0.0

    def update(self, seconds: float, card_width: int, lively: bool) -> bool:
        """Take one step, and return whether the card has more to do."""
        if self.flight is not None and self.flight < -seconds and self.turn_wait > seconds:
            self.flight, self.turn_wait = self.flight + seconds, self.turn_wait - seconds
            return True  # Most of the deck is only waiting, for most of the deal.
        self.before = self.place.copy()
        if self.flight is None:
            lag = timing.DRAG if self.dragged else timing.SLIDE
            self.place = self.rest.lerp(self.place, exp(-seconds / lag))
        else:
            self._advance_flight(seconds, card_width * _ARC * lively)
        if lively and (self.flight is not None or self.dragged or self.tilt):
            speed = (self.before.x - self.place.x) / seconds / card_width
            wanted = clamp(speed * _TILT_PER_SPEED, -_MOST_TILT, _MOST_TILT)
            self.tilt += (wanted - self.tilt) * min(1, 24 * seconds)
        if self.turn_wait > 0:
            self.turn_wait -= seconds
        elif self.turned != self.face_up:
            self.turned = clamp(self.turned + (seconds if self.face_up else -seconds) / timing.FLIP)
        self.shake = max(0.0, self.shake - seconds)
        busy = self.flight is not None or self.shake or self.turned != self.face_up or abs(self.tilt) > 0.5
        if busy or self.place.distance_squared_to(self.rest) > 0.1:
            return True
        self.stop()
        return False

    def _advance_flight(self, seconds: float, arc: float) -> None:
        self.flight = flight = (self.flight or 0) + seconds
        if flight >= timing.FLIGHT:
            self.place, self.flight, self.tilt, self.tile = self.landing.copy(), None, 0.0, self.rest_tile
        elif flight > 0:
            self.tile = None
            self.place = self._origin + (self.landing - self._origin) * spring(flight / timing.FLIGHT)
            self.place.y -= arc * self.height**2

    def pose(self, blend: float, card_width: int, tint: Colour | None = None) -> Pose:
        """Say how to draw the card, `blend` of the way between the last two steps."""
        (x, y), (next_x, next_y) = self.before, self.place
        x, y = x + (next_x - x) * blend, y + (next_y - y) * blend
        if self.shake:
            left = self.shake / timing.SHAKE
            x += sin(left * 5 * pi) * left * card_width * 0.09
        return Pose(
            CardPicture(self.card if self.shows_face else None, round(x), round(y), self.tile, tint),
            self.turned,
        )
