"""Conveniences made of single legal moves: pouring a run, and finishing a game that is as good as won."""

from game.rules import PILES, ROWS, Move, Position

_MOST_DEAD_ENDS = 150  # This runs between frames, and a made-up layout can have millions.
_HOME_MOVES = [Move(pile, row) for pile in PILES for row in ROWS]


def can_pour(position: Position, move: Move, count: int) -> bool:
    """Whether the top `count` cards of a run can each make `move` in turn, all landing in one place."""
    cards = position.run(move.source)[-count:]
    if len(cards) != count or (move.goes_home and len({card.suit for card in cards}) > 1):
        return False
    for _ in cards:
        if not position.allows(move):
            return False
        position = position.play(move)
    return True


def pours_from(position: Position, source: int, count: int = 1) -> list[Move]:
    return [move for move in position.moves_from(source) if can_pour(position, move, count)]


def gives_up_tether(position: Position, move: Move, count: int = 1) -> bool:
    """Whether a move or pour takes away the only tether showing while other cards are still to play."""
    return (
        position.tethers_showing() == [move.source]
        and count == len(position.piles[move.source])
        and not (move.goes_home and sum(map(len, position.piles)) == count)
    )


def finishing_moves(position: Position) -> list[Move] | None:
    """A win by foundation plays alone, if every card is face up and there is one."""
    if any(position.face_down):
        return None
    dead_ends: set[Position] = set()

    def search(here: Position) -> list[Move] | None:
        if not any(here.piles):
            return []
        if here in dead_ends or len(dead_ends) > _MOST_DEAD_ENDS:
            return None
        moves = [move for move in _HOME_MOVES if here.allows(move)]
        # Cards only leave the piles here, so a play that nothing competes with is safe to make at once.
        for move in [move for move in moves if _is_forced(here, move)][:1] or moves:
            if (rest := search(here.play(move))) is not None:
                return [move, *rest]
        dead_ends.add(here)
        return None

    return search(position) or None


def _is_forced(position: Position, move: Move) -> bool:
    """Whether a foundation play has no rival: it takes the last copy of its card."""
    card = position.piles[move.source][-1]
    return sum(pile.count(card) for pile in position.piles) == 1
