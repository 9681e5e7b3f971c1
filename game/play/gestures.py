"""Conveniences made of single legal moves: pouring or sending a run, and finishing a game."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.rules import PILES, ROWS, Move, Position

_MOST_DEAD_ENDS = 150  # This runs between frames, and a made-up layout can have millions.
_HOME_MOVES = [Move(pile, row) for pile in PILES for row in ROWS]


def can_pour(position: Position, move: Move, count: int) -> bool:
    """Say whether the top `count` cards of a run can each make `move` in turn, all landing in one place."""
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


def gestures(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Move, int]]:
    """Group the moves as a player would make them: repeats of one move become a pour, where they can."""
    for move, repeats in groupby(moves):
        left = len(list(repeats))
        while left:
            count = next(count for count in range(left, 0, -1) if can_pour(position, move, count))
            yield move, count
            for _ in range(count):
                position = position.play(move)
            left -= count


def gives_up_tether(position: Position, moves: Sequence[Move]) -> bool:
    """Say whether moves off one pile take away the only tether showing while other cards remain."""
    source = moves[0].source
    return (
        position.tethers_showing() == [source]
        and len(moves) == len(position.piles[source])
        and not (moves[-1].goes_home and sum(map(len, position.piles)) == len(moves))
    )


def sending(position: Position, pile: int, most: int) -> tuple[Move, ...]:
    """Return as many foundation plays off a run as will go, up to `most`.

    It stops where the player has a choice to make: between foundations that do equally well, or whether
    to give up the tether.
    """
    if not (most := min(most, len(position.run(pile)))):
        return ()
    plays = [move for row in ROWS if position.allows(move := Move(pile, row))]
    lines = [
        (move, *sending(position.play(move), pile, most - 1))
        for move in plays
        if not gives_up_tether(position, [move])
    ]
    longest = [line for line in lines if len(line) == max(map(len, lines))]
    return longest[0] if len(longest) == 1 else ()


def finishing_moves(position: Position) -> list[Move] | None:
    """Find a win by foundation plays alone, if every card is face up and there is one."""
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
    """A foundation play has no rival when it takes the last copy of its card."""
    card = position.piles[move.source][-1]
    return sum(pile.count(card) for pile in position.piles) == 1
