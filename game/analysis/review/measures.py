"""The chance is judged from these measures of a position. All are whole, and a share is a percentage."""

from collections import Counter
from collections.abc import Collection, Iterable, Sized
from itertools import pairwise
from math import isqrt

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.value import MOVE, shipped_evaluator
from game.analysis.packed import (
    ENDS_FOUNDATION,
    RANK,
    SUIT,
    UNKNOWN,
    Packed,
    legal_moves,
    play,
    run_length,
    tethers_showing,
)
from game.rules import ACES, KING

_LOOKS, _PLENTY = 14, 40
_LONGEST_GAME = 1000  # The coach's network says nothing useful beyond this many moves.


def top_cards(packed: Packed) -> list[int]:
    return [pile[-1] for pile in packed[0] if pile and pile[-1] != UNKNOWN]


def count_helpful(unseen: list[int], ranks: Iterable[int], wanted: Collection[int]) -> int:
    """Count the unseen cards that are wanted, or are neighbours of one of these ranks."""
    near = {(rank + step) % KING for rank in ranks for step in (1, -1)}
    return sum(RANK[card] in near or card in wanted for card in unseen)


def measures(packed: Packed) -> list[int]:
    unseen = unseen_cards(packed)
    return [
        *_piles(packed),
        *_tops(packed, unseen),
        *_cards(packed, unseen),
        *_within_reach(packed, unseen),
        *_coachs_opinion(packed, unseen),
    ]


def _root(number: int) -> int:
    """Scale a count so that its first few matter most."""
    return isqrt(100 * number)


def _share(part: int, whole: Sized) -> int:
    return 100 * part // max(len(whole), 1)


def _piles(packed: Packed) -> list[int]:
    piles = [pile for pile in packed[0] if pile]
    hidden = [pile.count(UNKNOWN) for pile in piles]
    showing = [len(pile) - count for pile, count in zip(piles, hidden, strict=True)]
    tethers = [len(packed[0][index]) for index in tethers_showing(packed)]
    return [
        len(piles),
        _share(1, piles),
        sum(hidden),
        _root(sum(hidden)),
        max(hidden),
        len(piles) - hidden.count(0),
        sum(showing),
        _share(sum(showing), piles),
        max(showing),
        sum(cards for cards, under in zip(showing, hidden, strict=True) if under),
        0 in showing,
        bytes([UNKNOWN]) in piles,
        sum(len(pile) == 1 for pile in piles),
        bool(tethers),
        len(tethers) > 1,
        _root(min(tethers, default=0)),
    ]


def _tops(packed: Packed, unseen: list[int]) -> list[int]:
    moves, ranks = legal_moves(packed), Counter(RANK[card] for card in top_cards(packed))
    sources = {source for source, _ in moves}
    landings = sum(ranks[(RANK[card] + step) % KING] for card in unseen for step in (1, -1))
    return [
        len(ranks),
        sum((rank + 1) % KING in ranks for rank in ranks),
        not moves,
        _root(len(moves)),
        len(sources),
        min(sum(target >= ACES for _, target in moves), 3),
        min(sum(packed[0][source][0] == UNKNOWN for source in sources), 4),
        _share(count_helpful(unseen, ranks, packed[1]), unseen),
        _share(sum(RANK[card] not in ranks for card in unseen), unseen),
        _share(landings, unseen),
    ]


def _cards(packed: Packed, unseen: list[int]) -> list[int]:
    piles, wanted = packed
    showing = [card for card in b"".join(piles) if card != UNKNOWN]
    ranks = Counter(RANK[card] for card in showing + unseen)
    return [
        _share(sum(SUIT[a] == SUIT[b] for pile in piles for a, b in pairwise(pile) if a != UNKNOWN), showing),
        sum(card in wanted for card in showing),
        _share(sum(card in wanted for card in unseen), unseen),
        _share(sum(ENDS_FOUNDATION[card] for card in unseen), unseen),
        len(ranks),
        sum(count > 2 for count in ranks.values()),
    ]


def _within_reach(start: Packed, unseen: list[int]) -> list[int]:
    """Measure what can be done if no turned card is of any use, and without giving up the only tether."""
    reached, seen, turnable = [start], {start}, set()
    for looked, packed in enumerate(reached):
        if looked == _LOOKS or len(reached) >= _PLENTY:
            break
        tethers = tethers_showing(packed)
        for source, target in legal_moves(packed):
            pile = packed[0][source]
            if pile[0] == UNKNOWN:
                turnable.add(source)
            for count in (1,) if target >= ACES or (run := run_length(pile)) == 1 else (1, run):
                keeps_tether = count < len(pile) or tethers != [source]
                if keeps_tether and (after := play(packed, source, target, count)) not in seen:
                    seen.add(after)
                    reached.append(after)
    near = reached[: 2 * _LOOKS]
    tops = [top_cards(packed) for packed in near]
    ranks = {RANK[card] for cards in tops for card in cards}
    wanted = {card for packed in near for card in packed[1]}
    return [
        len(reached) == 1,
        len(reached) <= _LOOKS,
        _root(min(len(reached), _PLENTY)),
        _root(len(turnable)),
        max(
            len(packed[0]) - packed[0].count(b"") - len(cards)
            for packed, cards in zip(near, tops, strict=True)
        ),
        max(len({RANK[card] for card in cards}) for cards in tops),
        len(ranks),
        _root(100 - _share(count_helpful(unseen, ranks, wanted), unseen)),
    ]


def _coachs_opinion(packed: Packed, unseen: list[int]) -> list[int]:
    """Ask the coach's network how many moves are left after the best move, and after the third best."""
    evaluator = shipped_evaluator()
    options = evaluator.options(packed, evaluator.background(unseen))
    lengths = sorted(min(max(-value // MOVE, 0), _LONGEST_GAME) for value, _, _ in options)[:3] or [0]
    return [lengths[0], lengths[-1]]
