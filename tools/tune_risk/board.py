"""Positions as arrays, and the value network of `game/analysis/coach/value.py`, in compiled code.

A board has a row of cards for each pile, a row with the piles' sizes, and a row with the wanted cards.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.analysis.coach import features
from game.analysis.coach.features import DEPTHS, HIDDEN, LONGEST, NEEDS, WAITS
from game.analysis.coach.value import LANES, SUBTRACTED, WEIGHTS_FILE, decode_weights
from game.analysis.packed import COMPLETE, UNKNOWN, Packed
from game.rules import ACES, CARDS_TO_PLAY, KING, PILES

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

SIZES, WANTED = len(PILES), len(PILES) + 1
BOARD_SHAPE = (WANTED + 1, CARDS_TO_PLAY)
WIDTH = 128  # The units are padded to this many, which the processor adds fastest.
_SLOTS = 2048
_LENGTH_STEP = np.array(features.LENGTH_STEP)
_SIGNS = np.array([-1 if lane in SUBTRACTED else 1 for lane in range(WIDTH)], np.int16)


def compiled(function: Function, **options: Any) -> Function:
    return cast(Function, njit(fastmath=True, nogil=True, **options)(function))


def compiled_in_place(function: Function) -> Function:
    """Compile a function that makes no array of its own. It runs faster, as no references are counted."""
    return compiled(function, _nrt=False)


class Values(NamedTuple):
    rows: Array  # Each feature adds one of these to the units.
    tops: Array  # Each set of ranks on top, as a bit mask, adds one of these.
    needs: Array  # This holds a suit's part of `needs_table`, by the ranks that its foundations want.
    keys: Array  # These are the hashes of the piles that were seen last.
    sums: Array  # This is what each of those piles adds to the units.


def coach_values() -> Values:
    rows = np.pad(np.array(decode_weights(WEIGHTS_FILE.read_bytes()), np.int16), ((0, 0), (0, WIDTH - LANES)))
    rank_sets = [{rank for rank in range(KING) if mask >> rank & 1} for mask in range(1 << KING)]
    tops = np.array([rows[features.top_features(ranks)].sum(axis=0) for ranks in rank_sets], np.int16)
    needs = [
        [list(features.suit_needs(up, down)) for down in range(-1, KING - 1)] for up in range(1, KING + 1)
    ]
    return Values(
        rows, tops, np.array(needs, np.int16), np.zeros(_SLOTS, np.int64), np.zeros((_SLOTS, WIDTH), np.int16)
    )


def board_of(packed: Packed) -> Array:
    board = np.zeros(BOARD_SHAPE, np.int8)
    for row, cards in zip(board, [*packed[0], bytes(map(len, packed[0])), packed[1]], strict=True):
        row[: len(cards)] = list(cards)
    return board


@compiled
def neighbours(card: int, other: int) -> bool:
    return card != UNKNOWN and other != UNKNOWN and (np.int64(card) - other) % KING in (1, KING - 1)


@compiled
def ends_foundation(card: int) -> bool:
    return card != UNKNOWN and card % KING in (0, KING - 1)


@compiled_in_place
def copy(board: Array, original: Array) -> None:
    for row in range(BOARD_SHAPE[0]):
        for place in range(BOARD_SHAPE[1]):
            board[row, place] = original[row, place]


@compiled_in_place
def play(board: Array, source: int, target: int, count: int) -> None:
    for _ in range(count):
        board[SIZES, source] -= 1
        card = board[source, board[SIZES, source]]
        if target < ACES:
            board[target, board[SIZES, target]] = card
            board[SIZES, target] += 1
        else:
            following = card + 1 if target == ACES else card - 1
            board[WANTED, card // KING + 4 * (target - ACES)] = (
                COMPLETE if ends_foundation(card) else following
            )


@compiled_in_place
def _wanted_ranks(board: Array, suit: int) -> tuple[int, int]:
    up, down = board[WANTED, suit], board[WANTED, suit + 4]
    return KING if up == COMPLETE else up % KING, -1 if down == COMPLETE else down % KING


@compiled_in_place
def fill_needs_table(table: Array, board: Array, values: Values) -> None:
    table[UNKNOWN] = HIDDEN
    for suit in range(4):
        up, down = _wanted_ranks(board, suit)
        for rank in range(KING):
            table[suit * KING + rank] = values.needs[up - 1, down + 1, rank]


@compiled
def unseen_copies(board: Array) -> Array:
    copies = np.zeros(UNKNOWN, np.int64)
    for card in range(UNKNOWN):
        up, down = _wanted_ranks(board, card // KING)
        copies[card] = (card % KING >= up) + (card % KING <= down)
    for pile in range(SIZES):
        for card in board[pile, : board[SIZES, pile]]:
            if card != UNKNOWN:
                copies[card] -= 1
    return copies


@compiled_in_place
def top_ranks(board: Array) -> int:
    mask = 0
    for pile in range(SIZES):
        card = board[pile, board[SIZES, pile] - 1] if board[SIZES, pile] else UNKNOWN
        if card != UNKNOWN:
            mask |= 1 << card % KING
    return mask


@njit(inline="always")
def add(units: Array, rows: Array, row: int) -> None:
    for lane in range(WIDTH):
        units[lane] += rows[row, lane]


@compiled_in_place
def _add_pile_features(units: Array, rows: Array, pile: Array, table: Array) -> None:
    """Add `shape_features` and `need_features`. In a dealt game, a pile's face-up cards are one run."""
    if pile[-1] == UNKNOWN:
        add(units, rows, features.TURNING + min(len(pile), 7))
        return
    under = 0
    while pile[under] == UNKNOWN:
        under += 1
    length, top, tether = len(pile) - under, pile[-1] % KING, ends_foundation(pile[0])
    add(units, rows, features.PILE + min(under, 7) * LONGEST + min(length, LONGEST) - 1)
    add(units, rows, features.TOP_OF_RUN + _LENGTH_STEP[min(length, 7)] * KING + top)
    add(units, rows, features.TOP_OVER + min(under, 3) * KING + top)
    add(units, rows, features.FOOT_OF_RUN + (0 if under else 1 + tether) * KING + pile[under] % KING)
    add(units, rows, features.FOOT + table[pile[under]] % WAITS * 4 + min(under, 3))
    if tether:
        add(units, rows, features.TETHER + min(len(pile), LONGEST) - 1)
    was_in_suit = False
    for depth in range(length):
        card = pile[-1 - depth]
        wait = table[card] % WAITS
        add(units, rows, features.NEED + min(depth, DEPTHS - 1) * NEEDS + table[card] % NEEDS)
        add(units, rows, features.CARD + (min(depth, 3) * 3 + min(wait, 2)) * KING + card % KING)
        if depth:
            above = pile[-depth]
            in_suit = above // KING == card // KING
            add(units, rows, features.STACKED + table[above] % WAITS * WAITS + wait)
            if in_suit:
                add(units, rows, features.SUITED + min(depth, DEPTHS) - 1)
            if depth > 1:
                turns_back = pile[1 - depth] % KING == card % KING
                add(units, rows, features.TRIPLE + 4 * turns_back + 2 * was_in_suit + in_suit)
            was_in_suit = in_suit


@compiled_in_place
def pile_slot(board: Array, pile: int, table: Array, values: Values) -> int:
    """Return the row of `values.sums` that holds what a pile adds to the units, until the next call."""
    key = size = np.int64(board[SIZES, pile])
    for place in range(size):
        key = (key + board[pile, place] * 256 + table[board[pile, place]]) * 0x5851F42D4C957F2D
    slot = (key >> 40) % _SLOTS
    if values.keys[slot] != key:
        values.keys[slot] = key
        for lane in range(WIDTH):
            values.sums[slot, lane] = 0
        if size:
            _add_pile_features(values.sums[slot], values.rows, board[pile, :size], table)
    return int(slot)


@compiled
def background(unseen: Array, values: Values) -> Array:
    units, counts = np.zeros(WIDTH, np.int16), unseen.reshape(4, KING).sum(axis=0)
    add(units, values.rows, features.FACE_DOWN + counts.sum())
    add(units, values.rows, features.UNSEEN_ENDS + counts[0] + counts[-1])
    for rank in range(KING):
        if counts[rank] < 7:
            add(units, values.rows, features.UNSEEN + (counts[rank] + 1) // 2 * KING + rank)
    return units


@compiled_in_place
def add_foundations(units: Array, board: Array, values: Values) -> None:
    total = 0
    for suit in range(4):
        up, down = _wanted_ranks(board, suit)
        add(units, values.rows, features.SUIT_LEFT + KING - up + down + 1)
        total += KING - up + down + 1
    add(units, values.rows, features.CARDS_LEFT + total)
    for card in board[WANTED, :8]:
        if card != COMPLETE:
            add(units, values.rows, features.WANTED + card % KING)
    for rank in range(KING):
        left = 0
        for suit in range(4):
            up, down = _wanted_ranks(board, suit)
            left += (rank >= up) + (rank <= down)
        if left < 4:
            add(units, values.rows, features.LEFT + left * KING + rank)


@compiled_in_place
def output(units: Array, board: Array, values: Values) -> int:
    mask, total = top_ranks(board), 0
    for lane in range(WIDTH):
        unit = units[lane] + values.tops[mask, lane]
        total += (max(unit, 0) if lane else unit) * _SIGNS[lane]
    return total
