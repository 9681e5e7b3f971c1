"""Tells a wheel's notches, which turn a page each, from a trackpad's flick, which turns one in all."""

from math import inf

_PAUSE = 0.3  # Seconds without scrolling that end a flick. It is more than a stalled frame counts for.
_FINEST_NOTCH = 1 / 8  # A high-resolution wheel reports a notch in parts. A trackpad reports any amount.


class Scrolling:
    def __init__(self) -> None:
        self._last_at = -inf
        self._down = self._gliding = self._turned = False

    def turns_page(self, notches: int, distance: float, now: float) -> bool:
        """`notches` is how many whole ones SDL has added up, with this event's `distance`."""
        if now - self._last_at > _PAUSE or (distance and self._down != (distance < 0)):
            self._down, self._gliding, self._turned = distance < 0, False, False
        self._last_at = now
        self._gliding |= distance % _FINEST_NOTCH != 0
        if not notches or (self._gliding and self._turned):
            return False
        self._turned = True
        return True
