"""The ways to play. A mode's name is stored in saved games, so never change one."""

from enum import StrEnum
from typing import NamedTuple

from game.play.deals import Grade


class Countdown(NamedTuple):
    """A clock that drains, in seconds."""

    start: int
    per_card_home: int

    def allowed(self, cards_home: int) -> int:
        """How long a game may have lasted, given its progress."""
        return self.start + self.per_card_home * cards_home


TIME_ATTACK_CLOCK = Countdown(75, 10)  # Set from simulated play at a human pace: see tools/time_attack.py.


class Terms(NamedTuple):
    countdown: Countdown | None = None
    allows_help: bool = True  # Undo, restart, hints, the solver, and copying the game.
    loss_is_final: bool = False  # A lost game cannot be reopened, and its score stands as a result.
    grade: Grade | None = None  # What it deals, whatever the player has chosen.


class Mode(StrEnum):
    terms: Terms

    CLASSIC = "classic"
    DAILY = "daily"
    TIME_ATTACK = (
        "time attack",
        Terms(TIME_ATTACK_CLOCK, allows_help=False, loss_is_final=True, grade=Grade.BREEZE),
    )

    def __new__(cls, name: str, terms: Terms | None = None) -> "Mode":
        mode = str.__new__(cls, name)
        mode._value_, mode.terms = name, terms or Terms()
        return mode
