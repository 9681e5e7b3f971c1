"""Which short deals are kind enough for their rung. The players that measure the rungs have no part in it."""

from random import Random

from game.analysis.packed import Packed, legal_moves, pack, play
from game.play.deals import numbered_deal
from game.rules import ROWS
from tools.simulation.grading import coach_wins, weak_player_wins

# By depth: how many games running the careless player must win, and the weak one.
CARELESS_WINS = {2: 6, 3: 3, 4: 2}
WEAK_WINS = {4: 1, 5: 1, 6: 1, 7: 3}
LEAST_TETHERS = 2


def careless_player_wins(table: Packed, random: Random) -> bool:
    """The careless player sends home what it can, and otherwise makes any move at all."""
    while moves := legal_moves(table):
        moves = sorted([move for move in moves if move[1] in ROWS] or moves)
        table = play(table, *moves[int(random.random() * len(moves))])
    return not any(table[0])


def is_kind(number: int, depth: int) -> bool:
    """The cheapest tests come first."""
    position, random = numbered_deal(number, depth=depth).position(), Random(number)
    return (
        len(position.tethers()) >= LEAST_TETHERS
        and all(careless_player_wins(pack(position), random) for _ in range(CARELESS_WINS.get(depth, 0)))
        and all(weak_player_wins(position, random) for _ in range(WEAK_WINS.get(depth, 0)))
        and coach_wins(position)
    )
