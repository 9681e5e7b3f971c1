"""How good a position looks: a small learned network, run in integer arithmetic.

The network has one hidden layer. All its units are held side by side in one long integer, LANE_BITS to
each, so one addition adds a feature to every unit, and a move costs a few additions and cached look-ups.
The lowest bits of that integer count the piles that have each rank on top.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from game.analysis.coach import features
from game.analysis.packed import RANK, UNKNOWN, Packed, PileCache, Pour, advance, legal_moves, run_length
from game.resources import ASSETS
from game.rules import ACES, KING

WEIGHTS_FILE = ASSETS / "coach" / "weights.bin"

UNIT = 4096  # A value of minus this means 100 moves still to play, or a risk of losing as bad as that.
MOVE = UNIT // 100  # One more move to play takes this much off the value.
LANES, LANE_BITS = 120, 20
SUBTRACTED = range(1, LANES, 2)  # The units that count against a position. Unit 0 is linear.
WON = 64 * UNIT

_LANE = (1 << LANE_BITS) - 1
_ZERO = 1 << LANE_BITS - 1  # A lane holds its unit plus this, so its high bit says "not negative".
_LINEAR_ZERO = _ZERO // 2  # Keeps unit 0 above zero, where it is never cut off.
_COUNT_BITS = 3 * LANE_BITS
_ROW_BYTES = LANES * LANE_BITS // 8
_KEPT = 1200  # Sums in each cache, at about 450 bytes each.


def side_by_side(lanes: Iterable[int], bits: int = LANE_BITS) -> int:
    return sum(lane << bits * place for place, lane in enumerate(lanes))


_ZEROS = side_by_side([_ZERO] * LANES)
_HIGH_BITS = _ZEROS << _COUNT_BITS
_FLIP = side_by_side(_LANE * (lane in SUBTRACTED) for lane in range(LANES)) << _COUNT_BITS
# Each rank's count has four bits and starts at 7, so its high bit says "on top somewhere".
_ONES = sum(1 << 4 * rank for rank in range(KING))
_ON_TOP = 8 * _ONES
_START = _HIGH_BITS + (_LINEAR_ZERO << _COUNT_BITS) + 7 * _ONES


def encode_weights(rows: Iterable[Sequence[int]]) -> bytes:
    """Make the weights file from a table with a row for each feature and a column for each unit."""
    return b"".join((side_by_side(row) + _ZEROS).to_bytes(_ROW_BYTES, "little") for row in rows)


def decode_weights(weights: bytes) -> list[list[int]]:
    rows = [
        int.from_bytes(weights[at : at + _ROW_BYTES], "little") for at in range(0, len(weights), _ROW_BYTES)
    ]
    return [[(row >> LANE_BITS * lane & _LANE) - _ZERO for lane in range(LANES)] for row in rows]


class Evaluator:
    def __init__(self, weights: bytes) -> None:
        self._rows = [
            int.from_bytes(weights[start : start + _ROW_BYTES], "little") - _ZEROS << _COUNT_BITS
            for start in range(0, len(weights), _ROW_BYTES)
        ]
        self._shapes = PileCache(self._shape, _KEPT)
        self._needs = PileCache(lambda needs: self._sum(features.need_features(needs)), _KEPT)
        self._foundations = PileCache(self._foundation, 200)
        self._tops: dict[int, int] = {}

    def _sum(self, found: list[int]) -> int:
        return sum(map(self._rows.__getitem__, found))

    def _shape(self, pile: bytes) -> int:
        count = 1 << 4 * RANK[pile[-1]] if pile and pile[-1] != UNKNOWN else 0
        return self._sum(features.shape_features(pile)) + count

    def _foundation(self, wanted: bytes) -> tuple[int, bytes]:
        return self._sum(features.foundation_features(wanted)), features.needs_table(wanted)

    def _top(self, on_top: int) -> int:
        if len(self._tops) >= _KEPT:
            self._tops.clear()
        ranks = {rank for rank in range(KING) if on_top >> 4 * rank & 8}
        units = self._tops[on_top] = self._sum(features.top_features(ranks))
        return units

    def _output(self, units: int) -> int:
        units += self._tops.get(on_top := units & _ON_TOP) or self._top(on_top)
        high = units & _HIGH_BITS
        positive = units & high - (high >> LANE_BITS - 1)
        # Modulo a lane of all ones, a number is the sum of its lanes, and a flipped lane is negated.
        return (positive ^ _FLIP) % _LANE - _LINEAR_ZERO

    def background(self, unseen: list[int]) -> int:
        """Sum what the face-down cards add to the network. It stays the same until one of them is seen."""
        return _START + self._sum(features.unseen_features(unseen))

    def options(self, packed: Packed, background: int) -> list[tuple[int, Pour, bool]]:
        """List each pour worth a look, with the value it leads to and whether it can never be taken back.

        Those are pours of one card, of a whole run, or down to a card that a foundation wants. Trying
        every other depth as well takes twice as long and wins no more games.
        """
        piles, wanted = packed
        shapes, needs, output = self._shapes, self._needs, self._output
        foundations, table = self._foundations[wanted]
        shaped = sum(map(shapes.__getitem__, piles), background)
        parts = [shapes[pile] + needs[pile.translate(table)] for pile in piles]
        whole = sum(parts, background + foundations)
        found = []
        lifts: dict[int, list[tuple[int, bool, bytes, int]]] = {}
        for source, target in legal_moves(packed):
            pile = piles[source]
            if target >= ACES:
                rest = [*piles]
                rest[source] = pile[:-1]
                units, following = self._foundations[advance(wanted, pile[-1], target)]
                units += shaped - shapes[pile] + shapes[rest[source]]
                for other in rest:
                    units += needs[other.translate(following)]
                found.append((output(units) if any(rest) else WON, (source, target, 1), True))
                continue
            if source not in lifts:
                lifts[source], others, run = [], whole - parts[source], run_length(pile)
                for count in range(1, run + 1):
                    if count == 1 or count == run or pile[-count - 1] in wanted:
                        left = pile[:-count]
                        units = others + shapes[left] + needs[left.translate(table)]
                        lifts[source].append((count, count == run, pile[: -count - 1 : -1], units))
            under, before = piles[target], parts[target]
            for count, final, cards, units in lifts[source]:
                grown = under + cards
                value = output(units - before + shapes[grown] + needs[grown.translate(table)])
                found.append((value, (source, target, count), final))
        return found


@cache
def shipped_evaluator() -> Evaluator:
    return Evaluator(WEIGHTS_FILE.read_bytes())
