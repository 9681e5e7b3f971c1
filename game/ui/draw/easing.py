"""Curves, most of which take progress from 0 to 1."""

from pygame import Vector2

_SEGMENTS = 20


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def spring(progress: float) -> float:
    """Leaves fast, passes the end by about two per cent and settles back."""
    rest = clamp(progress) - 1
    return 1 + rest * rest * (1.75 * rest + 0.75)


def curve(start: Vector2, pull: Vector2, end: Vector2) -> list[Vector2]:
    """Points along an arc that bends towards `pull`."""
    fractions = (step / _SEGMENTS for step in range(_SEGMENTS + 1))
    return [start.lerp(pull, t).lerp(pull.lerp(end, t), t) for t in fractions]
