"""The compiled coach plays, and remembers each position in which it turns a card.

A whole game is mostly safe and teaches little. So most episodes are short, and restart from a risky
position of an earlier one, with the unseen cards shuffled again.
"""

from typing import NamedTuple

import numpy as np

from game.analysis.coach.risk import FEW_FACE_DOWN
from game.rules import CARDS_TO_PLAY
from tools.tune_risk.board import BOARD_SHAPE, Array, compiled, unseen_copies
from tools.tune_risk.player import INPUTS, Player, count_features, follow_plan, turn_card

HINDSIGHT = 0.5  # This is the λ of TD(λ): how much of a label comes from what happened later.
RESTARTS, RESTART_TURNS = 20, 5  # Each new deal is followed by this many restarts, of this many turns.
RISKY = 0.12  # A position this risky is always kept for a restart, and a safer one less often.
TOO_RISKY = 0.3  # From a riskier position, the choice of plan makes little difference.
RESTART_SHARE = 0.15  # A position that a restart meets is kept only this often, so that the new deals count.
KEPT = 20_000
MOST_IN_A_DEAL = CARDS_TO_PLAY + RESTARTS * (RESTART_TURNS + 1)
# After a position's card has turned, the danger is over, the player is stuck, play goes on in the next row
# of the memory, or the episode was cut short.
SAFE, STUCK, NEXT_ROW, CUT_SHORT = range(4)


class Memory(NamedTuple):
    counts: Array  # These are the features of the positions, in the order in which they were met.
    sequels: Array  # Each says what came after that position.
    boards: Array  # These are the positions to restart from.
    piles: Array  # Each of them is about to turn a card in this pile.
    totals: Array  # These count the positions ever met, and those ever kept for a restart.


def new_memory(positions: int) -> Memory:
    return Memory(
        counts=np.zeros((positions, INPUTS), np.uint8),
        sequels=np.zeros(positions, np.int8),
        boards=np.zeros((KEPT, *BOARD_SHAPE), np.int8),
        piles=np.zeros(KEPT, np.int64),
        totals=np.zeros(2, np.int64),
    )


@compiled
def _play_episode(
    player: Player,
    memory: Memory,
    board: Array,
    pile: int,
    turns: int,
    share: float,
    random: np.random.Generator,
) -> int:
    """Play on from a board that is about to turn a card in `pile`, and return the last sequel."""
    for turn in range(turns + 1):
        unseen, row = unseen_copies(board), memory.totals[0]
        memory.totals[0] += 1
        count_features(memory.counts[row], board, unseen, player.values)
        if turn == turns or unseen.sum() - 1 <= FEW_FACE_DOWN:
            memory.sequels[row] = CUT_SHORT if turn == turns else SAFE
            break
        turn_card(board, pile, random)
        pile, risk = follow_plan(player, board)
        memory.sequels[row] = STUCK if pile < 0 else NEXT_ROW
        if pile < 0:
            break
        if risk < TOO_RISKY and random.random() < share * min(1, risk / RISKY) ** 2:
            slot = memory.totals[1] % KEPT
            memory.boards[slot], memory.piles[slot] = board, pile
            memory.totals[1] += 1
    return int(memory.sequels[row])


@compiled
def play_deal(player: Player, memory: Memory, board: Array, random: np.random.Generator) -> bool:
    """Play a new deal and some restarts, and say whether the player got stuck in the deal."""
    pile = follow_plan(player, board)[0]
    stuck = pile < 0 or _play_episode(player, memory, board, pile, CARDS_TO_PLAY, 1.0, random) == STUCK
    for _ in range(RESTARTS if memory.totals[1] else 0):
        slot = int(random.random() * min(memory.totals[1], KEPT))
        _play_episode(
            player,
            memory,
            memory.boards[slot].copy(),
            memory.piles[slot],
            RESTART_TURNS,
            RESTART_SHARE,
            random,
        )
    return stuck


@compiled
def labels(risks: Array, sequels: Array) -> Array:
    """Label each row of positions by TD(λ), from the network's present risks and what came after them."""
    found = risks.copy()
    for row in range(len(risks)):
        for turn in range(risks.shape[1] - 1, -1, -1):
            if sequels[row, turn] in (SAFE, STUCK):
                found[row, turn] = sequels[row, turn] == STUCK
            elif sequels[row, turn] == NEXT_ROW and turn + 1 < risks.shape[1]:
                found[row, turn] = HINDSIGHT * found[row, turn + 1] + (1 - HINDSIGHT) * risks[row, turn + 1]
    return found
