"""Finds a better move than a gesture that lost some chance, says why it is better, and judges another try."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import islice
from typing import NamedTuple

from game.analysis.packed import (
    NEIGHBOURS,
    RANK,
    SUIT,
    UNKNOWN,
    Pour,
    legal_moves,
    single_moves,
    tethers_showing,
    unpack,
)
from game.analysis.review.chance import chance
from game.analysis.review.findings import Flaw, Mistake, MistakeReason, TryResult
from game.analysis.review.seen import Act, Seen, acts_of
from game.analysis.solver.solver import QUICK_BUDGET, solve
from game.analysis.solver.verdicts import Solution, Verdict
from game.play.deals import Deal, Record
from game.rules import ACES, DECK, Move, Position

MOST_GESTURES = 3
_GESTURE_PRICE = 0.03  # A longer line must gain this much chance for each gesture more.
_FOLLOWED = 5  # Of the gestures that can be taken back, the search goes on from this many at each depth.
_LONG_RUN = 4
_AS_GOOD, _BETTER = 0.75, 0.25  # A try must gain this share of what the better moves gain.


class Line(NamedTuple):
    chance: float
    gestures: tuple[Pour, ...]
    left: Seen

    @property
    def worth(self) -> float:
        return self.chance - _GESTURE_PRICE * len(self.gestures)


class Judge:
    """A judge gives the pupil's chance, and remembers it for the length of one review."""

    def __init__(self) -> None:
        self.chance: Callable[[Seen], float] = cache(chance)

    def best_line(self, start: Seen) -> Line:
        """Find the best few gestures that end with one that cannot be taken back. One must be legal."""
        found, following, reached = list[Line](), [Line(0, (), start)], {start}
        for _ in range(MOST_GESTURES):
            unfinished = list[Line]()
            for _, gestures, seen in following:
                for gesture in seen.gestures():
                    if (left := seen.after(gesture)) not in reached:
                        reached.add(left)
                        line = Line(self.chance(left), (*gestures, gesture), left)
                        (found if seen.is_for_good(gesture) else unfinished).append(line)
            following = sorted(unfinished, reverse=True)[:_FOLLOWED]
        return max(found, key=lambda line: line.worth)


class ExactJudge(Judge):
    """A lesson's ending hides no card and is small, so the solver says whether it can be won."""

    def __init__(self) -> None:
        self._solve: Callable[[Seen], Solution] = cache(lambda seen: solve(unpack(seen.packed), QUICK_BUDGET))
        self.chance = self._exact_chance

    def _exact_chance(self, seen: Seen) -> float:
        verdict = self._solve(seen).verdict
        return chance(seen) if verdict is Verdict.UNKNOWN else float(verdict is Verdict.WINNABLE)

    def best_line(self, start: Seen) -> Line:
        if not (win := self._solve(start).moves):
            return super().best_line(start)
        acts = _until_for_good(islice(acts_of(unpack(start.packed), win), MOST_GESTURES))
        return Line(1.0, tuple(act.gesture for act in acts), acts[-1].left)


def judge_of(deal: Deal) -> Judge:
    return Judge() if any(deal.start.face_down) else ExactJudge()


def _until_for_good(acts: Iterator[Act]) -> list[Act]:
    taken = []
    for act in acts:
        taken.append(act)
        if act.is_for_good:
            break
    return taken


def as_mistake(act: Act, cost: float, better: Line) -> Mistake:
    reason = next(_flaws(act, better), MistakeReason(Flaw.HARDER))
    return Mistake(act.at, act.moves, tuple(single_moves(better.gestures)), cost, better.chance, reason)


def _flaws(act: Act, better: Line) -> Iterator[MistakeReason]:
    """Yield what the act did and the better line does not, the most serious first."""
    (source, target, count), before, bad, good = act.gesture, act.before, act.left, better.left
    moved = before.piles[source][: -count - 1 : -1]
    first, last = moved[0], moved[-1]
    ranks_lost = good.ranks_on_top() - bad.ranks_on_top()
    if tethers_showing(before.packed) == [source] and not bad.piles[source] and good.piles[source]:
        yield MistakeReason(Flaw.GAVE_UP_TETHER, source, DECK[last])
    if before.packed[1].count(first) == 2 and target >= ACES:
        waiting = {seen.packed[1].find(first) for seen in (bad, good) if seen.packed[1].count(first) == 1}
        if len(waiting) == 2:
            yield MistakeReason(Flaw.WRONG_FOUNDATION, source, DECK[first])
    if not bad.piles[source] and bad.piles.count(b"") > good.piles.count(b""):
        yield MistakeReason(Flaw.GAVE_UP_PILE, source, DECK[last])
    if target >= ACES:
        for other in bad.tops() if first not in bad.tops() and first in b"".join(good.piles) else ():
            if NEIGHBOURS[other][first] and not any(NEIGHBOURS[other][top] for top in bad.tops()):
                yield MistakeReason(Flaw.LOST_LANDING, source, DECK[first], DECK[other])
        if RANK[first] in ranks_lost:
            yield MistakeReason(Flaw.HOME_EARLY, source, DECK[first])
    else:
        covered, pile = before.piles[target][-1], bad.piles[target]
        if RANK[covered] in ranks_lost:
            yield MistakeReason(Flaw.COVERED_RANK, target, DECK[covered])
        if covered in before.packed[1] and not good.piles[target][:-1].startswith(before.piles[target]):
            yield MistakeReason(Flaw.BURIED_WANTED, target, DECK[covered], DECK[first])
        showing = len(pile) - pile.count(UNKNOWN)
        if pile[0] == UNKNOWN and showing >= _LONG_RUN and len(pile) > len(good.piles[target]):
            yield MistakeReason(Flaw.LONG_RUN, target, number=showing)
        if SUIT[first] != SUIT[covered] and _builds_in_suit(before, better.gestures[0]):
            yield MistakeReason(Flaw.OUT_OF_SUIT, target, DECK[first], DECK[covered])
    if (free := _free_cards(bad)) < _free_cards(good):
        yield MistakeReason(Flaw.FEW_MOVES, number=free)


def _builds_in_suit(seen: Seen, gesture: Pour) -> bool:
    source, target, _ = gesture
    return target < ACES and SUIT[seen.piles[source][-1]] == SUIT[seen.piles[target][-1]]


def _free_cards(seen: Seen) -> int:
    return len({source for source, _ in legal_moves(seen.packed)})


def judge_try(record: Record, mistake: Mistake, tried: Sequence[Move]) -> TryResult:
    """Only the gestures up to the first that cannot be taken back count, and not the card that it turns."""
    start, judge = record.deal.position(), judge_of(record.deal)
    position = reduce(Position.play, record.moves[: mistake.at], start)
    tether_gone = len(position.tethers()) < len(start.tethers())
    (played,) = acts_of(position, mistake.played, tether_gone)
    last = _until_for_good(acts_of(position, tried, tether_gone))[-1]
    if not last.is_for_good:
        return TryResult.UNFINISHED
    worst = judge.chance(played.left)
    share = (judge.chance(last.left) - worst) / (mistake.better_chance - worst)
    if share >= _AS_GOOD:
        return TryResult.AS_GOOD
    return TryResult.BETTER if share >= _BETTER else TryResult.NO_BETTER
