"""Every duration in the game, in seconds, and the curves that animations follow."""

from pygame import Vector2

STEP = 1 / 120  # One fixed update.
LONGEST_CATCH_UP = 0.25  # After a stall, time beyond this is dropped.

# Cards. The animation-speed option scales these.
FLIGHT = 0.26
FLIP = 0.18
SLIDE = 0.045  # Time constant of the small shifts within a pile.
DRAG = 0.018  # Time constant with which a dragged card follows the pointer.
SHAKE = 0.32
POUR_GAP = 0.075
LONGEST_POUR = 2.5
LONGEST_JUMP = 0.4  # A restart or a rewind.
CASCADE_GAP = 0.06
DEAL = 0.7  # From the first card leaving to the last.
SPARKS = 0.7
FLOATING_POINTS = 1.0
SAME_POUR = 0.5  # Points that land within this of the last join its popup.
ROLL = 0.5
POP = 0.3
STREAK_BREAK = 0.7
KITE_CLIMB = 0.4  # A time constant.
KITE_TUG = 2.6
KITE_FALL = 1.4
SALUTE_GAP = 0.07  # Between one foundation's flourish and the next, on a finished table.

# Input.
MULTI_CLICK = 0.5
LONGEST_MULTI_CLICK = 0.95
REPEAT_DELAY = 0.38
REPEAT_GAP = 0.11
CONFIRM_GUARD = 0.5
REBIND_PATIENCE = 6.0
FIRST_STOP = 1.0  # Extra time on the stop where a scan begins.
SETTLED = 0.15  # A screen reader is told of a change once it has stood this long.

# Against the clock.
BEAT = 0.7  # Each number of the count to the start shows for this long.
NEXT_TABLE = 1.5
TIME_EARNED = 1.6  # The seconds that a move has earned show beside the clock for this long.
SHORT_TIME = 20.0
LOW_TIME = 10.0
COUNTDOWN_SAVE = 1.0
VERDICT = 1.5  # How long a table that has ended stays in view.
# The result ignores presses for a moment, so that a late one cannot dismiss it.
RESULT_GUARD = 1.2  # It always waits this long.
RESULT_QUIET = 0.6  # It also waits for a gap this long between presses.
LONGEST_GUARD = 4.0  # It never waits longer than this.

# Scenes.
LASTING_SIZE = 0.5  # The window's size is remembered once it has lasted this long.
FADE = 0.16
MESSAGE = 4.0
DEMO_GAP = 0.4
REPLAY_GAP = 0.7
READING = 3.0  # Each of the coach's moves shows for this long, with its reason.
END_PAUSE = 0.3  # Between the last card landing and the verdict.
CLOCK_SAVE = 10.0
ANALYSIS_WARM_UP = (
    1.5  # The analysis process starts this late, so that it does not slow the deal's animation.
)
COUNT_UP = 1.6
WIN_HOLD = 1.1  # The finished table stays in view for this long.
FOLD = 0.7  # The foundations shrinking into the kite.
LAUNCH = 2.0  # The kite flies for this long before the win's panel appears.
BONUS = 0.65
CELEBRATION = 14.0
ATTRACT_AFTER = 30.0  # An idle menu starts its demonstration after this.

_SEGMENTS = 20  # A curve is drawn as this many straight lines.


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def spring(progress: float) -> float:
    """This curve starts fast, passes the end by about two per cent and settles back."""
    rest = clamp(progress) - 1
    return 1 + rest * rest * (1.75 * rest + 0.75)


def curve(start: Vector2, pull: Vector2, end: Vector2, segments: int = _SEGMENTS) -> list[Vector2]:
    """Return points along an arc that bends towards `pull`."""
    fractions = (step / segments for step in range(segments + 1))
    return [start.lerp(pull, t).lerp(pull.lerp(end, t), t) for t in fractions]
