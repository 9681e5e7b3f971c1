"""What counts: in the statistics, as a best and in a top ten. docs/storage.md has the same rules in words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.ladder import DealResult
from game.play.modes import Mode
from game.rules import Outcome


class Attempt(NamedTuple):
    """An attempt is one game of a deal. A deal can be played many times."""

    outcome: Outcome = Outcome.PLAYING
    won: bool = False  # Undoing a win does not take it away.
    played: bool = False  # The player made a move in it.
    begun: bool = False  # It has a move, whoever made it, or its clock has run.
    open_cards: bool = False
    assisted: bool = False
    hopeless: bool = False
    first_try: bool = False  # What `may_set_best` said of its result.
    mode: str = Mode.CLASSIC


def is_result(outcome: Outcome, mode: Mode, played: bool) -> bool:
    """Say whether a game has ended with a score that stands. Only a game's first result is kept."""
    return played and (outcome is Outcome.WON or (outcome is Outcome.LOST and mode.terms.loss_is_final))


def deal_result(
    attempts: Sequence[Attempt], open_cards: bool, has_tether: bool, mode: str = Mode.CLASSIC
) -> DealResult | None:
    """Say how a deal counts in a mode's face-down or open statistics, or None if it does not count."""
    played = [attempt for attempt in attempts if attempt.played and attempt.open_cards == open_cards]
    in_mode = [attempt for attempt in played if attempt.mode == mode]
    if wins := [attempt for attempt in in_mode if attempt.won]:
        return DealResult.WON_UNAIDED if any(win.first_try for win in wins) else DealResult.WON_WITH_HELP
    # To excuse a deal while a game of it can go on, in any mode, would give away its bottom cards.
    untethered = not has_tether and all(attempt.outcome is Outcome.LOST for attempt in played)
    excused = untethered or any(attempt.hopeless for attempt in attempts)
    return DealResult.NOT_WON if in_mode and not excused else None


def may_set_best(attempt: Attempt, others: Sequence[Attempt]) -> bool:
    """Only an unaided first try may. Ask when the game ends, since until then the player could still peek."""
    seen = any(
        other.begun or other.assisted or (other.open_cards and not attempt.open_cards) for other in others
    )
    return not (attempt.assisted or seen)


def may_enter_top_ten(attempt: Attempt, score: int) -> bool:
    return score > 0 and not attempt.open_cards and attempt.first_try
