"""Says why the moves played were worse than some others, from what the player could see of both."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.analysis.coach.features import unseen_cards
from game.analysis.packed import (
    NEIGHBOURS,
    RANK,
    SUIT,
    UNKNOWN,
    Packed,
    legal_moves,
    play,
    run_length,
    tethers_showing,
)
from game.analysis.review.findings import Flaw, MistakeReason
from game.analysis.review.measures import top_cards
from game.rules import DECK, PILES, Move

CRAMPED = 6  # With no more sure moves than this, room matters more than tidiness.
LONG_RUN = 4


class _Result(NamedTuple):
    left: Packed
    home: list[int]  # The cards that it sent there.
    builds: list[tuple[int, int]]  # Each card that it put on a pile, and the card under that.

    @property
    def sure_moves(self) -> int:
        return len(legal_moves(self.left))

    def shows_rank_of(self, card: int) -> bool:
        return any(RANK[top] == RANK[card] for top in top_cards(self.left))


def reason(start: Packed, played: Sequence[Move], better: Sequence[Move]) -> MistakeReason:
    """Return the most serious flaw that `played` has and `better` does not."""
    bad, good = _result(start, played), _result(start, better)
    room = [*_lost_ranks(start, bad, good), *_fewer_moves(bad, good)]
    tidiness = [*_buried(start, bad, good), *_long_runs(start, bad, good), *_out_of_suit(bad, good)]
    rest = room + tidiness if bad.sure_moves <= CRAMPED else tidiness + room
    return next(
        iter(
            [
                *_wrong_foundation(start, bad, good),
                *_lost_piles(start, bad, good),
                *_gone_home(start, bad, good),
                *rest,
            ]
        ),
        MistakeReason(Flaw.HARDER),
    )


def _result(packed: Packed, moves: Sequence[Move]) -> _Result:
    home, builds = [], []
    for move in moves:
        card = packed[0][move.source][-1]
        if move.goes_home:
            home.append(card)
        else:
            builds.append((card, packed[0][move.target][-1]))
        packed = play(packed, *move)
    return _Result(packed, home, builds)


def _wrong_foundation(start: Packed, bad: _Result, good: _Result) -> Iterator[MistakeReason]:
    for card in bad.home:
        # After either line one foundation still wants the card, but not the same one.
        waiting = {result.left[1].find(card) for result in (bad, good)}
        if start[1].count(card) == 2 and card in good.home and len(waiting - {-1}) == 2:
            yield MistakeReason(Flaw.WRONG_FOUNDATION, card=DECK[card])


def _lost_piles(start: Packed, bad: _Result, good: _Result) -> Iterator[MistakeReason]:
    for pile in PILES:
        if start[0][pile] and not bad.left[0][pile] and good.left[0][pile]:
            if tethers_showing(start) == [pile]:
                yield MistakeReason(Flaw.GAVE_UP_TETHER, pile, DECK[start[0][pile][0]])
            elif bad.left[0].count(b"") > good.left[0].count(b""):
                yield MistakeReason(Flaw.GAVE_UP_PILE, pile)


def _gone_home(start: Packed, bad: _Result, good: _Result) -> Iterator[MistakeReason]:
    for card in bad.home:
        if card in top_cards(start) and card not in good.home and _lost_rank(start, bad, card):
            for other in (tops := top_cards(bad.left)):
                if NEIGHBOURS[card][other] and other in top_cards(start) and not _can_land(other, tops):
                    yield MistakeReason(Flaw.LOST_LANDING, card=DECK[card], other=DECK[other])
            if _can_land(card, [*b"".join(bad.left[0]), *unseen_cards(start)]):
                yield MistakeReason(Flaw.HOME_EARLY, card=DECK[card])


def _can_land(card: int, tops: list[int]) -> bool:
    return any(NEIGHBOURS[card][top] for top in tops)


def _lost_rank(start: Packed, bad: _Result, card: int) -> bool:
    """Say whether a top card was the only one of its rank, and none has taken its place."""
    return [RANK[top] for top in top_cards(start)].count(RANK[card]) == 1 and not bad.shows_rank_of(card)


def _lost_ranks(start: Packed, bad: _Result, good: _Result) -> Iterator[MistakeReason]:
    for pile, (before, after) in enumerate(zip(start[0], bad.left[0], strict=True)):
        covered = before and len(after) > len(before) and after.startswith(before)
        if covered and _lost_rank(start, bad, before[-1]) and good.shows_rank_of(before[-1]):
            yield MistakeReason(Flaw.COVERED_RANK, pile, DECK[before[-1]], number=bad.sure_moves)


def _fewer_moves(bad: _Result, good: _Result) -> Iterator[MistakeReason]:
    if bad.sure_moves < good.sure_moves and bad.sure_moves <= 2 * CRAMPED:
        yield MistakeReason(Flaw.FEW_MOVES, number=bad.sure_moves)


def _buried(start: Packed, bad: _Result, good: _Result) -> Iterator[MistakeReason]:
    for card, under in bad.builds:
        if under in start[1] and under in good.home and under not in (*bad.home, *top_cards(bad.left)):
            yield MistakeReason(Flaw.BURIED_WANTED, card=DECK[under], other=DECK[card])


def _long_runs(start: Packed, bad: _Result, good: _Result) -> Iterator[MistakeReason]:
    for pile, cards in enumerate(bad.left[0]):
        grown = len(cards) > max(len(start[0][pile]), len(good.left[0][pile]))
        if grown and cards[0] == UNKNOWN and run_length(cards) >= LONG_RUN:
            yield MistakeReason(Flaw.LONG_RUN, pile, number=run_length(cards))


def _out_of_suit(bad: _Result, good: _Result) -> Iterator[MistakeReason]:
    for card, under in bad.builds[:1]:
        if SUIT[card] != SUIT[under] and any(SUIT[top] == SUIT[base] for top, base in good.builds[:1]):
            yield MistakeReason(Flaw.OUT_OF_SUIT, card=DECK[card], other=DECK[under])
