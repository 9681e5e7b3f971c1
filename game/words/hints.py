"""The coach's hints."""

from game.analysis.coach.reasons import Hint
from game.rules import ACES, KINGS, Position


def describe_hint(position: Position, hint: Hint) -> str:
    cards = f"Pour {hint.count} cards" if hint.count > 1 else str(position.top(hint.move.source))
    rows = {ACES: "the ace foundation", KINGS: "the king foundation"}
    return f"{cards} to {rows.get(hint.move.target, f'pile {hint.move.target + 1}')}: {hint.reason}"
