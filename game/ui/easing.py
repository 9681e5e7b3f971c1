"""Curves that take progress from 0 to 1."""


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def ease_in_out(progress: float) -> float:
    t = clamp(progress)
    return t * t * (3 - 2 * t)


def spring(progress: float) -> float:
    """Leaves fast, passes the end by about two per cent and settles back."""
    rest = clamp(progress) - 1
    return 1 + rest * rest * (1.75 * rest + 0.75)
