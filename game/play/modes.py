"""The ways to play. A mode's name is stored in saved games, so never change one."""

from enum import StrEnum
from typing import NamedTuple

from game.play.deals import Grade
from game.rules import Outcome


class Countdown(NamedTuple):
    """A countdown is a clock that drains. Its times are in the seconds that it shows."""

    start: int
    per_card_home: int
    speed: float = 1.0  # This many shown seconds pass in a real one.

    def allowed(self, cards_home: int) -> float:
        """Return how many real seconds a game may have lasted, given its progress."""
        return (self.start + self.per_card_home * cards_home) / self.speed


# Both are set from simulated play at a human pace: see docs/inside/tuning.md.
TIME_ATTACK_CLOCK = Countdown(75, 10)
ASCENT_CLOCK = Countdown(60, 1)
_SLOW = 0.5


class Terms(NamedTuple):
    """The terms are how a mode's rules differ from Classic's."""

    countdown: Countdown | None = None
    allows_help: bool = True  # Undo, restart, hints, the solver, and copying the game.
    loss_is_final: bool = False  # A lost game cannot be reopened, and its score stands as a result.
    grade: Grade = Grade.BREEZE  # What it deals. Only in Classic does the player choose.
    climbs: bool = False  # It is played as a `Climb`: several tables that are stored as one game.

    def can_go_on(self, outcome: Outcome) -> bool:
        """A lost game can go on by undoing, unless a loss is final."""
        return outcome is Outcome.PLAYING or (outcome is Outcome.LOST and not self.loss_is_final)


def _against_clock(clock: Countdown, speed: float = 1.0, climbs: bool = False) -> Terms:
    return Terms(clock._replace(speed=speed), allows_help=False, loss_is_final=True, climbs=climbs)


class Mode(StrEnum):
    terms: Terms

    CLASSIC = "classic"
    DAILY = "daily"
    TIME_ATTACK = "time attack", _against_clock(TIME_ATTACK_CLOCK)
    ASCENT = "ascent", _against_clock(ASCENT_CLOCK, climbs=True)
    # A slow clock makes a mode of its own, so it stays with its game and has its own records.
    SLOW_TIME_ATTACK = "slow time attack", _against_clock(TIME_ATTACK_CLOCK, _SLOW)
    SLOW_ASCENT = "slow ascent", _against_clock(ASCENT_CLOCK, _SLOW, climbs=True)

    def __new__(cls, name: str, terms: Terms | None = None) -> "Mode":
        mode = str.__new__(cls, name)
        mode._value_, mode.terms = name, terms or Terms()
        return mode

    @property
    def usual(self) -> "Mode":
        """Return the same mode with the clock at full speed."""
        return Mode(self.removeprefix("slow "))

    def at_speed(self, percent: int) -> "Mode":
        """Return the same mode with its countdown, if it has one, at the speed that the option sets."""
        return Mode(f"slow {self.usual}") if self.terms.countdown and percent < 100 else self.usual
