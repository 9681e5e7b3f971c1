"""The chance is judged from these measures of a position. All are whole, and a share is a percentage."""

from functools import lru_cache
from itertools import pairwise
from math import isqrt

from game.analysis.packed import (
    COMPLETE,
    ENDS_FOUNDATION,
    NEIGHBOURS,
    RANK,
    SUIT,
    UNKNOWN,
    legal_moves,
    run_length,
    tethers_showing,
)
from game.analysis.review.seen import Seen
from game.rules import ACES, KING, SUITS


def measures(seen: Seen) -> list[int]:
    piles, wanted = seen.packed
    of_each_pile = [_of_pile(pile, wanted) for pile in piles if pile]
    return [*map(sum, zip(*of_each_pile, strict=True)), *_of_table(seen), *_of_moves(seen)]


def _root(number: int) -> int:
    """Scale a count so that its first few matter most."""
    return isqrt(100 * number)


def _wait(card: int, wanted: bytes) -> int:
    """Count the cards that must go home before this one can."""
    up, down = wanted[SUIT[card]], wanted[SUIT[card] + len(SUITS)]
    rising = card - up if up != COMPLETE and card >= up else KING
    falling = down - card if down != COMPLETE and card <= down else KING
    return min(rising, falling)


@lru_cache(maxsize=512)
def _of_pile(pile: bytes, wanted: bytes) -> tuple[int, ...]:
    hidden = pile.count(UNKNOWN)
    cards = pile[hidden:]
    waits = [_wait(card, wanted) for card in cards]
    in_suit = [SUIT[a] == SUIT[b] and NEIGHBOURS[a][b] for a, b in pairwise(cards)]
    is_tether = ENDS_FOUNDATION[pile[0]]
    return (
        1,
        hidden,
        hidden**2,
        hidden > 0,
        hidden == 1,
        not cards,
        len(pile) == 1,
        len(cards),
        _root(len(cards)),
        len(cards) * (hidden > 0),
        _root(len(cards) * hidden),
        len(cards) - run_length(cards),
        is_tether,
        len(cards) * is_tether,
        waits.count(0),
        sum(depth for depth, wait in enumerate(reversed(waits)) if wait == 0),
        sum(waits[-1:]),
        sum(waits[:1]) * (hidden == 0),
        sum(wait > min(waits[: level + 1]) for level, wait in enumerate(waits)),
        sum(in_suit),
        sum(pair and upper < lower for pair, (lower, upper) in zip(in_suit, pairwise(waits), strict=True)),
        sum(RANK[a] == RANK[b] for a, b in zip(cards, cards[2:], strict=False)),
    )


def _of_table(seen: Seen) -> list[int]:
    piles, unseen = [pile for pile in seen.piles if pile], seen.unseen
    tethers = [len(seen.piles[pile]) for pile in tethers_showing(seen.packed)]
    cards = b"".join(piles).replace(bytes([UNKNOWN]), b"") + unseen
    return [
        _root(len(piles)),
        _root(len(cards)),
        len(cards) // len(piles),
        max(len(pile) - pile.count(UNKNOWN) for pile in piles),
        len({RANK[card] for card in cards}),
        len(cards) - len(set(cards)),
        not unseen,
        _root(len(unseen)),
        _root(sum(ENDS_FOUNDATION[card] for card in unseen)),
        bool(tethers),
        _root(min(tethers, default=0)),
        seen.tether_gone and not tethers,
    ]


def _of_moves(seen: Seen) -> list[int]:
    """Measure what can move now, and what could if the cards that can move now were lifted."""
    piles, moves, ranks = seen.piles, legal_moves(seen.packed), seen.ranks_on_top()
    sources = {source for source, _ in moves}
    lifted = [piles[source][-2:] for source in sources] + [
        piles[source][-run_length(piles[source]) - 1 :][:2] for source in sources
    ]
    within_reach = ranks | {RANK[card] for card in b"".join(lifted) if card != UNKNOWN}
    helpful = _helpful_share(seen, ranks)
    return [
        len(ranks),
        sum((rank + 1) % KING in ranks for rank in ranks),
        len(within_reach),
        sum((rank + 1) % KING in within_reach for rank in within_reach),
        not moves,
        _root(len(sources)),
        min(sum(target >= ACES for _, target in moves), 3),
        _root(sum(piles[source][0] == UNKNOWN for source in sources)),
        _root(sum(len(piles[source]) > run_length(piles[source]) for source in sources)),
        _root(sum(len(piles[source]) > 1 for source in sources)),
        helpful,
        0 if moves else _root(helpful),
        _helpful_share(seen, within_reach),
    ]


def _helpful_share(seen: Seen, ranks: set[int]) -> int:
    """Give the share of the unseen cards that are wanted, or are neighbours of one of these ranks."""
    near, wanted = {(rank + step) % KING for rank in ranks for step in (1, -1)}, seen.packed[1]
    helpful = sum(RANK[card] in near or card in wanted for card in seen.unseen)
    return 100 * helpful // len(seen.unseen) if seen.unseen else 100
