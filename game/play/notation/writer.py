"""The one form in which games are written. It is the same in every language."""

from game.play.deals import FULL_DEPTH, Deal, Record
from game.play.notation.terms import PILE_FIELDS
from game.rules import Move

HEADING = "Box Kite"
MOVES_PER_LINE = 15


def write_record(record: Record) -> str:
    deal, moves, seconds = record
    lines = [HEADING]
    if deal.number is None:
        for name, pile in zip(PILE_FIELDS, deal.piles, strict=True):
            lines.append(f"{name}: {' '.join(card.code for card in pile)}")
    else:
        lines.append(f"deal: {deal.number}")
    if deal.depth != FULL_DEPTH:
        lines.append(f"depth: {deal.depth}")
    if deal.open_cards:
        lines.append("cards: open")
    if seconds is not None:
        hours, rest = divmod(seconds, 3600)
        minutes = f"{hours}:{rest // 60:02}" if hours else rest // 60
        lines.append(f"time: {minutes}:{rest % 60:02}")
    if moves:
        lines.append(write_moves(moves))
    return "\n".join(lines) + "\n"


def write_moves(moves: tuple[Move, ...]) -> str:
    rows = (moves[start : start + MOVES_PER_LINE] for start in range(0, len(moves), MOVES_PER_LINE))
    return "moves: " + "\n       ".join(" ".join(map(str, row)) for row in rows)


def write_remark(deal: Deal, remark: str) -> str:
    """A line about a game. Added to a record, it is checked to be about that game, and then passed over."""
    if deal.number is None:
        return f"layout: {remark}"
    depth = "" if deal.depth == FULL_DEPTH else f" depth {deal.depth}"
    return f"deal {deal.number}{depth}: {remark}"
