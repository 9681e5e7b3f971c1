"""A compiled copy of the coach's planner, which chooses as the coach does and is many times faster."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from game.analysis.coach import risk
from game.analysis.coach.coach import CANDIDATES, PLAN_SETTINGS, RISK_PRICE
from game.analysis.coach.features import WAITS
from game.analysis.coach.planner import ENDINGS, HOME_DISCOUNT, REGRET, TOLL_PRICE, TOLLS
from game.analysis.coach.value import WON
from game.analysis.packed import UNKNOWN
from game.rules import ACES, KING, KINGS
from tools.tune_risk.board import (
    BOARD_SHAPE,
    SIZES,
    WANTED,
    WIDTH,
    Array,
    Values,
    add,
    add_foundations,
    background,
    compiled,
    compiled_in_place,
    copy,
    ends_foundation,
    fill_needs_table,
    neighbours,
    output,
    pile_slot,
    play,
    top_ranks,
    unseen_copies,
)

INPUTS = risk.KINDS * KING
_MOST_POSITIONS = 1000
_MOST_OPTIONS = 1000
_TOLLS = np.array(TOLLS)

# A plan is minus its score, the board before its last pour, that pour, and whether a card turns.
_Plan = tuple[int, int, int, int, int, int]

_add_pile_features: Callable[..., None] = compiled(risk.add_pile_features)
_add_foundation_features: Callable[..., None] = compiled(risk.add_foundation_features)


class Layers(NamedTuple):
    first: Array  # It has a row for each feature, and a column for each rank and unit.
    second: Array  # The last row of this layer and the next is the bias.
    last: Array


class Player(NamedTuple):
    values: Values
    layers: Layers
    risk_price: int = RISK_PRICE


@compiled_in_place
def _sum_position(
    units: Array, parts: Array, board: Array, base: Array, table: Array, values: Values
) -> None:
    fill_needs_table(table, board, values)
    for lane in range(WIDTH):
        units[lane] = base[lane]
    add_foundations(units, board, values)
    for pile in range(SIZES):
        slot = pile_slot(board, pile, table, values)
        for lane in range(WIDTH):
            parts[pile, lane] = values.sums[slot, lane]
        add(units, parts, pile)


@compiled_in_place
def _list_options(
    options: Array, board: Array, base: Array, sums: Array, table: Array, values: Values
) -> int:
    """Fill `options` with rows of a value, source, target and count, and return how many there are."""
    whole, units, parts, found = sums[0], sums[1], sums[2:], 0
    _sum_position(whole, parts, board, base, table, values)
    for source in range(SIZES):
        size = np.int64(board[SIZES, source])
        for target in range(SIZES if size else 0):
            height = np.int64(board[SIZES, target])
            if not height or not neighbours(board[source, size - 1], board[target, height - 1]):
                continue
            for count in range(1, size + 1):
                play(board, source, target, 1)
                under = board[source, size - count - 1] if count < size else UNKNOWN
                if count == 1 or under == UNKNOWN or table[under] % WAITS == 0:
                    for lane in range(WIDTH):
                        units[lane] = whole[lane] - parts[source, lane] - parts[target, lane]
                    slot = pile_slot(board, source, table, values)
                    add(units, values.sums, slot)
                    slot = pile_slot(board, target, table, values)
                    add(units, values.sums, slot)
                    options[found, 0], options[found, 1] = output(units, board, values), source
                    options[found, 2], options[found, 3] = target, count
                    found += 1
                if under == UNKNOWN:
                    break
            board[SIZES, source], board[SIZES, target] = size, height
    for source in range(SIZES):
        for target in (ACES, KINGS):
            card = board[source, board[SIZES, source] - 1] if board[SIZES, source] else UNKNOWN
            place = card // KING + 4 * (target - ACES)
            if card != UNKNOWN and board[WANTED, place] == card:
                play(board, source, target, 1)
                _sum_position(units, parts, board, base, table, values)
                options[found, 0], options[found, 1] = output(units, board, values), source
                options[found, 2], options[found, 3] = target, 1
                found += 1
                board[SIZES, source] += 1
                board[WANTED, place] = card
    return found


@compiled_in_place
def _hash(board: Array) -> int:
    key = 0
    for row in range(WANTED + 1):
        for place in range(board[SIZES, row] if row < SIZES else SIZES):
            key = key * 0x5851F42D4C957F2D + board[row, place] + 1
    return key


@compiled_in_place
def _only_tether(board: Array) -> int:
    found = -1
    for pile in range(SIZES):
        if board[SIZES, pile] and ends_foundation(board[pile, 0]):
            if found >= 0:
                return -1
            found = pile
    return found


@compiled
def _search(player: Player, boards: Array, start: Array, base: Array) -> list[_Plan]:
    """List the plans, best first, and keep the positions on the way in `boards`."""
    settings, reach, values = PLAN_SETTINGS, PLAN_SETTINGS.reach, player.values
    options, sums = np.empty((_MOST_OPTIONS, 4), np.int64), np.empty((SIZES + 2, WIDTH), np.int16)
    table = np.empty(UNKNOWN + 1, np.int16)
    # Numba learns the type of an empty list from an example.
    plans, seen = [(0, 0, 0, 0, 0, 0)][:0], {0}
    choices, endings = [(0, 0)][:0], [(0, 0, 0)][:0]
    copy(boards[0], start)
    frontier, here = [(0, 0, 0, 0, 0, 0)], 0
    while frontier and here < _MOST_POSITIONS:
        toll, cost, parent, source, target, count = heappop(frontier)
        board = boards[here]
        copy(board, boards[parent])
        play(board, source, target, count)
        key = _hash(board)
        if key in seen:
            continue
        seen.add(key)
        only_tether, best = _only_tether(board), -WON
        choices.clear()
        endings.clear()
        for option in range(_list_options(options, board, base, sums, table, values)):
            value, source, target, count = options[option]
            left = board[SIZES, source] - count
            score = value - count * settings.move_price + (settings.home_bonus if target >= ACES else 0)
            score -= 0 if left else settings.pile_price
            turns_card = left > 0 and board[source, left - 1] == UNKNOWN
            if source == only_tether and not left:
                endings.append((WON - score, option, 0))
                continue
            if turns_card or not left or target >= ACES:
                endings.append((-score - (settings.turn_bonus if turns_card else 0), option, int(turns_card)))
            if not turns_card:
                choices.append((-score, option))
            best = max(best, score)
        for _ in range(min(ENDINGS, len(endings))):
            loss, option, turns = endings.pop(endings.index(min(endings)))
            _, source, target, count = options[option]
            plans.append((loss + cost, here, source, target, count, turns))
        for place in range(min(len(_TOLLS), len(choices))):
            loss, option = choices.pop(choices.index(min(choices)))
            value, source, target, count = options[option]
            more = _TOLLS[place] + (best + loss) // REGRET
            if toll + more - HOME_DISCOUNT > reach:
                break
            more -= HOME_DISCOUNT if target >= ACES else 0
            if toll + more <= reach:
                price = cost + value + loss + more * TOLL_PRICE
                heappush(frontier, (toll + more, price, here, source, target, count))
        here += 1
    plans.sort()
    return plans


@compiled
def count_features(counts: Array, board: Array, unseen: Array, values: Values) -> None:
    """Count how often a position has each feature of the risk network."""
    table, needs = np.empty(UNKNOWN + 1, np.int16), np.empty(BOARD_SHAPE[1], np.int64)
    fill_needs_table(table, board, values)
    found = [0] * 200
    found.clear()
    for pile in range(SIZES):
        for place in range(board[SIZES, pile]):
            needs[place] = table[board[pile, place]]
        _add_pile_features(found, needs[: board[SIZES, pile]])
    _add_foundation_features(found, board[WANTED, :8], np.flatnonzero(unseen))
    counts[:] = 0
    for feature in found:
        counts[feature] += 1
    on_top = top_ranks(board)
    for card in range(UNKNOWN):
        counts[risk.UNSEEN * KING + card % KING] += unseen[card]
    for rank in range(KING):
        counts[risk.ALWAYS * KING + rank] = 1
        counts[risk.ON_TOP * KING + rank] = on_top >> rank & 1


@compiled
def _estimate(layers: Layers, units: Array, counted: Array, counts: Array) -> float:
    """Return the risk for `counts`. `units` holds the sums for `counted`, and both are brought up to date."""
    first, second, last = layers
    for feature in range(INPUTS):
        if counts[feature] != counted[feature]:
            change = np.float32(counts[feature]) - np.float32(counted[feature])
            counted[feature] = counts[feature]
            for lane in range(len(units)):
                units[lane] += change * first[feature, lane]
    width = len(second) - 1
    pooled, hidden, by_rank = np.zeros(width, np.float32), second[-1].copy(), units.reshape(KING, width)
    for rank in range(KING):
        for unit in range(width):
            pooled[unit] += max(by_rank[rank, unit], np.float32(0))
    for unit in range(width):
        for other in range(len(hidden)):
            hidden[other] += pooled[unit] * second[unit, other]
    odds = last[-1]
    for other in range(len(hidden)):
        odds += max(hidden[other], np.float32(0)) * last[other]
    return float(1 / (1 + np.exp(-odds)))


@compiled
def follow_plan(player: Player, board: Array) -> tuple[int, float]:
    """Play the coach's plans until a card is about to turn. Return its pile and the risk.

    The pile is -1 if the player gets stuck.
    """
    unseen = unseen_copies(board)
    boards = np.empty((_MOST_POSITIONS, *BOARD_SHAPE), np.int8)
    base = background(unseen, player.values)
    while True:
        plans = _search(player, boards, board, base)
        if not plans:
            return -1, 1.0
        if plans[0][-1]:
            break
        _, position, source, target, count, _ = plans[0]
        copy(board, boards[position])
        play(board, source, target, count)
    units = np.zeros(player.layers.first.shape[1], np.float32)
    counts, counted, end = np.zeros(INPUTS, np.uint8), np.zeros(INPUTS, np.uint8), board.copy()
    least, chosen = np.inf, (0, 0.0)
    for loss, position, source, target, count, turns_card in plans[:CANDIDATES]:
        if loss >= least:
            break
        if turns_card:
            copy(end, boards[position])
            play(end, source, target, count)
            count_features(counts, end, unseen, player.values)
            danger = _estimate(player.layers, units, counted, counts)
            if loss + player.risk_price * danger < least:
                least, chosen = loss + player.risk_price * danger, (source, danger)
                copy(board, end)
    return chosen


@compiled
def turn_card(board: Array, pile: int, random: np.random.Generator) -> None:
    """Turn up one of the unseen cards, as if they had just been shuffled."""
    running = unseen_copies(board).cumsum()
    board[pile, board[SIZES, pile] - 1] = (running <= random.random() * running[-1]).sum()
