"""The ways to play, and Time Attack's clock."""

from enum import StrEnum

# Set from simulated play at a human pace: see tools/time_attack.py.
STARTING_SECONDS = 75
SECONDS_PER_CARD_HOME = 10


class Mode(StrEnum):
    CLASSIC = "classic"
    DAILY = "daily"
    TIME_ATTACK = "time attack"

    @property
    def timed(self) -> bool:
        """Whether the clock drains. A timed game has no undo or other help."""
        return self is Mode.TIME_ATTACK


def time_allowed(cards_home: int) -> float:
    """How long a timed game may have lasted, given its progress."""
    return STARTING_SECONDS + SECONDS_PER_CARD_HOME * cards_home
