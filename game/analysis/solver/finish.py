"""The search behind Finish: a win that needs only a few pours between piles.

Foundation plays are free, but none is taken for granted: the card may be a landing place, or be the wrong
copy. So the search is best first over every play and pour, and drops only what cannot win in time.
"""

from collections.abc import Iterator
from functools import partial, reduce
from heapq import heappop, heappush
from itertools import pairwise

from game.analysis.packed import (
    COMPLETE,
    NEIGHBOURS,
    UNKNOWN,
    Packed,
    PileCache,
    Pour,
    legal_pours,
    pack,
    play,
    single_moves,
    tethers_showing,
)
from game.rules import ACES, KING, SUITS, Move, Position

MOST_POURS = 5
BUDGET = 30_000  # It counts the positions looked at, so that an answer is the same on every machine.
_SECOND_LOOK = 1_500  # After a win, this many more may be looked at for one with fewer pours.
_POUR_PRICE = 6  # In ordering the search, a pour made or still needed counts as this many cards left.
# A fresh deal has about 70 cards that lie on no neighbour, and the bound below cannot rule it out.
# Five-pour finishes turn up from about 20 down. Above this many, only foundation plays are tried.
_MOST_GAPS = 36


def short_finish(position: Position, budget: int = BUDGET) -> tuple[Move, ...]:
    """Find a win with at most MOST_POURS pours. Return () if a card is face down or none is found."""
    if any(position.face_down) or not position.tethers():
        return ()
    start = pack(position)
    gaps = sum(not NEIGHBOURS[under][card] for pile in start[0] for under, card in pairwise(pile))
    line = tuple(single_moves(_search(start, MOST_POURS if gaps <= _MOST_GAPS else 0, budget)))
    if line and any(reduce(Position.play, line, position).piles):
        raise AssertionError("the finish does not win")
    return line


def _search(start: Packed, most: int, budget: int) -> tuple[Pour, ...]:
    """Return the win with the fewest pours of those found."""
    bounds = PileCache(pour_bounds)
    fewest = {start: 0}  # The fewest pours that reach each position.
    best: tuple[Pour, ...] = ()
    looked = 0
    # An entry holds its price, its age, the pours made, the fewest needed in all, a position and its line.
    waiting = [(0, 0, 0, 0, start, best)]
    while waiting and looked < budget:
        _, _, made, least, here, line = heappop(waiting)
        if least > most or made > fewest[here]:
            continue
        if not any(here[0]):
            best, most, budget = line, made - 1, min(budget, looked + _SECOND_LOOK)
        for pour, after in _successors(here, may_pour=made < most):
            looked += 1
            pours = made + (pour[1] < ACES)
            if after in fewest and fewest[after] <= pours:
                continue
            fewest[after] = pours
            piles, wanted = after
            least = pours + sum(map(bounds[wanted].__getitem__, piles))
            if least <= most:
                price = _POUR_PRICE * least + sum(map(len, piles))
                heappush(waiting, (price, -looked, pours, least, after, (*line, pour)))
    return best


def _successors(here: Packed, may_pour: bool) -> Iterator[tuple[Pour, Packed]]:
    """Yield each play or pour that wins or keeps a tether, and the position after it."""
    for pour in legal_pours(here):
        source, target, _ = pour
        if may_pour or target >= ACES:
            after = play(here, *pour)
            piles = after[0]
            if piles[source] or not any(piles) or tethers_showing(after):
                yield pour, after


def pour_bounds(wanted: bytes) -> PileCache[int]:
    """Make a cache that gives, for any pile, a number of pours that every win must make from it."""
    earlier = [0] * UNKNOWN  # Each card has a bit set for every card that must go home before it.
    for suit in SUITS:
        up, down, ace = wanted[suit], wanted[suit + len(SUITS)], suit * KING
        rising = range(up, ace + KING)
        falling = range(down, ace - 1, -1) if down != COMPLETE else range(0)
        for cards, others in (rising, falling), (falling, rising):
            passed = 0
            for card in cards:
                if card not in others:  # Either copy of a card that both need may go first.
                    earlier[card] = passed
                    passed |= 1 << card
    return PileCache(partial(_blocking_runs, earlier))


def _blocking_runs(earlier: list[int], pile: bytes) -> int:
    """Count the runs that have a card above one that must go home first. No pour takes from two runs."""
    count, beneath, under, counted = 0, 0, UNKNOWN, False
    for card in pile:
        counted = counted and NEIGHBOURS[card][under]
        if earlier[card] & beneath and not counted:
            count, counted = count + 1, True
        beneath, under = beneath | 1 << card, card
    return count
