"""The pupil: a simulated player that looks one gesture ahead, never peeks, and has five habits.

It adds up a few plain preferences about the table that each gesture would leave, and takes the best. A weaker
player is the pupil with habits switched off. Numba compiles the inner loops, because choosing deals and
fitting the chance take hundreds of thousands of games.
"""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from game.analysis.packed import COMPLETE, ENDS_FOUNDATION, NEIGHBOURS, RANK, SUIT, pack
from game.play.habits import Habit
from game.rules import ACES, CARDS_TO_PLAY, KING, PILES, Move, Position

EVERY_HABIT = frozenset(Habit)
MOST_TAKEN_BACK = 4  # After this many gestures that could be taken back, it makes one that cannot.
WHIM = 6.0  # Up to this much is added at random to each gesture's score, so no two games are alike.
EAGERNESS = 1000.0  # Without the habit of going home later, it gains this much by any play home.
LAST_RESORT = 1e6


class Weights(NamedTuple):
    """Each pair is what one thing is worth with every card still face down, and with none.

    The figures come from `python -m tools.tune_pupil`.
    """

    # Every player cares about these.
    face_down: tuple[float, float] = (-64.0, -80.8)
    face_down_squared: tuple[float, float] = (-2.0, -6.6)
    about_to_turn: tuple[float, float] = (35.0, 24.8)
    card_on_face_down: tuple[float, float] = (-22.4, -5.3)
    card_in_the_way: tuple[float, float] = (-5.6, -22.4)  # It lies on one that is wanted sooner.
    wanted_card_depth: tuple[float, float] = (-3.9, -0.4)
    wanted_on_top: tuple[float, float] = (13.4, 12.4)
    turning_back: tuple[float, float] = (-1.8, -7.9)  # The ranks of a run change direction.
    long_run: tuple[float, float] = (0.4, -3.9)
    no_sure_move: tuple[float, float] = (-110.0, -140.8)
    card_moved: tuple[float, float] = (-4.3, 16.9)
    # These belong to the habits.
    card_on_tether: tuple[float, float] = (-5.2, -0.2)
    spare_tether: tuple[float, float] = (52.0, 93.6)
    card_home: tuple[float, float] = (-4.0, 14.0)
    open_pile: tuple[float, float] = (228.4, 52.3)
    rank_on_top: tuple[float, float] = (48.9, 5.2)
    rank_with_a_landing: tuple[float, float] = (29.8, 12.8)
    neighbours_on_top: tuple[float, float] = (3.4, 32.4)
    pair_in_suit: tuple[float, float] = (25.5, 14.1)
    pair_ready_to_sweep: tuple[float, float] = (2.5, 31.8)


# What a player thinks instead, who lacks a habit. Most other solitaires reward clearing a pile, so such a
# player is not merely careless of piles and tethers, but glad to be rid of them.
_WITHOUT: dict[Habit, dict[str, tuple[float, float]]] = {
    Habit.TETHER: {"card_on_tether": (0, 0), "spare_tether": (-300, -150)},
    Habit.HOME_LATER: {},
    Habit.PILES: {"open_pile": (-100, -100)},
    Habit.RANKS: dict.fromkeys(("rank_on_top", "rank_with_a_landing", "neighbours_on_top"), (0, 0)),
    Habit.SUIT: dict.fromkeys(("pair_in_suit", "pair_ready_to_sweep"), (0, 0)),
}
(
    _FACE_DOWN,
    _FACE_DOWN_SQUARED,
    _ABOUT_TO_TURN,
    _CARD_ON_FACE_DOWN,
    _CARD_IN_THE_WAY,
    _WANTED_CARD_DEPTH,
    _WANTED_ON_TOP,
    _TURNING_BACK,
    _LONG_RUN,
    _NO_SURE_MOVE,
    _CARD_MOVED,
    _CARD_ON_TETHER,
    _SPARE_TETHER,
    _CARD_HOME,
    _OPEN_PILE,
    _RANK_ON_TOP,
    _RANK_WITH_A_LANDING,
    _NEIGHBOURS_ON_TOP,
    _PAIR_IN_SUIT,
    _PAIR_READY_TO_SWEEP,
    _KEEPS_TETHER,
    _GOES_HOME_AT_ONCE,
) = range(len(Weights._fields) + 2)

Gesture = tuple[Move, int]
_Numbers = NDArray[Any]


def gestures(position: Position, habits: Collection[Habit] = EVERY_HABIT, seed: int = 0) -> list[Gesture]:
    """Play a position to its end. Each gesture is a move, and how many cards make it."""
    made = np.zeros((_LONGEST_GAME, 3), np.int64)
    count = _play(*_arrays(position), _mind(habits), np.array([seed]), made)
    return [(Move(source, target), cards) for source, target, cards in made[:count].tolist()]


def moves(position: Position, habits: Collection[Habit] = EVERY_HABIT, seed: int = 0) -> list[Move]:
    return [move for move, cards in gestures(position, habits, seed) for _ in range(cards)]


def wins(
    position: Position,
    games: int,
    habits: Collection[Habit] = EVERY_HABIT,
    seed: int = 0,
    weights: Weights | None = None,
    enough: int | None = None,
) -> int:
    """Count the games won, of so many played on these very cards. It stops once it has won `enough`."""
    arrays, mind, state, won = _arrays(position), _mind(habits, weights), np.array([seed]), 0
    for _ in range(games):
        if (won := won + _wins(*arrays, mind, state, 1, False, False)) == enough:
            break
    return won


def wins_reshuffled(position: Position, games: int, tether_gone: bool = False, seed: int = 0) -> int:
    """Count the games won when the face-down cards are shuffled afresh for each.

    The deal is taken to have a tether, but nothing promises another once one has been given up.
    """
    needs_tether = not tether_gone and bool(position.tethers())
    return _wins(*_arrays(position), _mind(EVERY_HABIT), np.array([seed]), games, True, needs_tether)


def _mind(habits: Collection[Habit], weights: Weights | None = None) -> _Numbers:
    lacking = {name: pair for habit in EVERY_HABIT - {*habits} for name, pair in _WITHOUT[habit].items()}
    switches = [(Habit.TETHER in habits,) * 2, (Habit.HOME_LATER not in habits,) * 2]
    return np.array([*(weights or Weights())._replace(**lacking), *switches], np.float64)


def _arrays(position: Position) -> tuple[_Numbers, _Numbers, _Numbers, _Numbers]:
    """Gives the cards of each pile, how many there are, how many are face down, and the wanted cards."""
    piles, wanted = pack(position)
    cards = np.frombuffer(b"".join(pile.ljust(CARDS_TO_PLAY) for pile in piles), np.uint8)
    sizes = np.array([len(pile) for pile in piles])
    return (
        cards.reshape(len(PILES), -1).astype(np.int64),
        sizes,
        np.array(position.face_down),
        np.array([*wanted]),
    )


# Everything below is compiled, and so works on arrays of numbers.

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _compiled(function: _Function) -> _Function:
    """Counting references to arrays would take most of the time, so only functions that make one do it."""
    options: dict[str, Any] = {"cache": True, "_nrt": function.__name__ in ("_play", "_wins")}
    return cast("_Function", numba.njit(**options)(function))


_PILES, _LONGEST_GAME = len(PILES), 2000
_RANK, _SUIT, _ENDS, _NEIGHBOURS = map(np.array, (RANK, SUIT, ENDS_FOUNDATION, NEIGHBOURS))
_EVERY_RANK = (1 << KING) - 1
_COUNT_OF = np.array([ranks.bit_count() for ranks in range(_EVERY_RANK + 1)])


@_compiled
def _random(state: _Numbers) -> float:
    """Gives a number from 0 to 1. This generator is the same with and without the compiler."""
    state[0] = (state[0] % 2**31 * 1103515245 + 12345) % 2**31
    return float(state[0] / 2**31)


@_compiled
def _wait(card: int, wanted: _Numbers) -> int:
    """Count the cards that must go home before this one can."""
    up, down = wanted[_SUIT[card]], wanted[_SUIT[card] + 4]
    rising = card - up if up != COMPLETE and card >= up else KING
    falling = down - card if down != COMPLETE and card <= down else KING
    return int(min(rising, falling))


@_compiled
def _pile_score(
    cards: _Numbers, pile: int, size: int, face_down: int, wanted: _Numbers, w: _Numbers
) -> float:
    """A pile with as many cards as are face down is about to turn one, which is not looked at."""
    if size == 0:
        return 0.0
    score = w[_OPEN_PILE]
    if size == face_down:
        score, face_down = score + w[_ABOUT_TO_TURN], face_down - 1
        return float(score + w[_FACE_DOWN] * face_down + w[_FACE_DOWN_SQUARED] * face_down**2)
    covering = size - face_down - 1
    score += w[_FACE_DOWN] * face_down + w[_FACE_DOWN_SQUARED] * face_down**2 + w[_LONG_RUN] * covering**2
    if face_down:
        score += w[_CARD_ON_FACE_DOWN] * covering
    elif _ENDS[cards[pile, 0]]:
        score += w[_SPARE_TETHER] + w[_CARD_ON_TETHER] * covering
    soonest, wait_under = KING, KING
    for level in range(face_down, size):
        card = cards[pile, level]
        wait = _wait(card, wanted)
        if wait == 0:
            score += w[_WANTED_ON_TOP] if level == size - 1 else w[_WANTED_CARD_DEPTH] * (size - 1 - level)
        if (
            level > face_down
            and _SUIT[card] == _SUIT[cards[pile, level - 1]]
            and _NEIGHBOURS[card, cards[pile, level - 1]]
        ):
            score += w[_PAIR_IN_SUIT] + w[_PAIR_READY_TO_SWEEP] * (wait < wait_under)
        if level > face_down + 1 and _RANK[card] == _RANK[cards[pile, level - 2]]:
            score += w[_TURNING_BACK]
        score += w[_CARD_IN_THE_WAY] * (wait > soonest)
        soonest, wait_under = min(soonest, wait), wait
    return float(score)


@_compiled
def _table_score(cards: _Numbers, sizes: _Numbers, down: _Numbers, wanted: _Numbers, w: _Numbers) -> float:
    """Score what no one pile decides: the ranks on top, and whether any move is sure."""
    ranks, can_go_home = 0, False
    for pile in range(_PILES):
        if sizes[pile] > down[pile]:
            top = cards[pile, sizes[pile] - 1]
            ranks |= 1 << _RANK[top]
            can_go_home = can_go_home or top == wanted[_SUIT[top]] or top == wanted[_SUIT[top] + 4]
    above, below = (ranks << 1 | ranks >> KING - 1) & _EVERY_RANK, ranks >> 1 | (ranks & 1) << KING - 1
    score = w[_RANK_ON_TOP] * _COUNT_OF[ranks] + w[_RANK_WITH_A_LANDING] * _COUNT_OF[above | below]
    score += w[_NEIGHBOURS_ON_TOP] * _COUNT_OF[ranks & above]
    return float(score + w[_NO_SURE_MOVE] * (not (ranks & above or can_go_home)))


@_compiled
def _shift(cards: _Numbers, sizes: _Numbers, wanted: _Numbers, source: int, target: int, count: int) -> None:
    """Make a gesture, but turn no card. Going home leaves the cards in the array, to be put back."""
    for _ in range(count):
        sizes[source] -= 1
        card = cards[source, sizes[source]]
        if target >= ACES:
            following = card + 1 if target == ACES else card - 1
            wanted[_SUIT[card] + 4 * (target - ACES)] = COMPLETE if _ENDS[card] else following
        else:
            cards[target, sizes[target]] = card
            sizes[target] += 1


@_compiled
def _gain(
    cards: _Numbers,
    sizes: _Numbers,
    down: _Numbers,
    wanted: _Numbers,
    w: _Numbers,
    scores: _Numbers,
    gesture: tuple[int, int, int],
) -> float:
    """Say how much better the table would look after a gesture. `scores` holds its parts as they are now."""
    source, target, count = gesture
    first = cards[source, sizes[source] - 1]
    _shift(cards, sizes, wanted, source, target, count)
    gain = _table_score(cards, sizes, down, wanted, w) - scores[_PILES]
    for pile in range(_PILES):
        if target >= ACES or pile in (source, target):
            gain += _pile_score(cards, pile, sizes[pile], down[pile], wanted, w) - scores[pile]
    sizes[source] += count
    if target >= ACES:
        wanted[_SUIT[first] + 4 * (target - ACES)] = first
        return float(gain + count * w[_CARD_HOME] + EAGERNESS * w[_GOES_HOME_AT_ONCE])
    sizes[target] -= count
    return float(gain + count * w[_CARD_MOVED])


@_compiled
def _most_cards(
    cards: _Numbers, sizes: _Numbers, down: _Numbers, wanted: _Numbers, source: int, target: int
) -> int:
    """Count the cards that could go to a target in one gesture."""
    level = sizes[source] - 1
    top = cards[source, level]
    if target >= ACES:
        if wanted[_SUIT[top] + 4 * (target - ACES)] != top:
            return 0
        step = 1 if target == ACES else -1
        while (
            level > down[source]
            and not _ENDS[cards[source, level]]
            and cards[source, level - 1] == cards[source, level] + step
        ):
            level -= 1
    else:
        if sizes[target] == 0 or not _NEIGHBOURS[top, cards[target, sizes[target] - 1]]:
            return 0
        while level > down[source] and _NEIGHBOURS[cards[source, level], cards[source, level - 1]]:
            level -= 1
    return int(sizes[source] - level)


@_compiled
def _choose(
    cards: _Numbers,
    sizes: _Numbers,
    down: _Numbers,
    wanted: _Numbers,
    w: _Numbers,
    scores: _Numbers,
    state: _Numbers,
    must_commit: bool,
) -> tuple[int, int, int, bool]:
    """Gives a source, a target, a count of cards (0 with no move), and whether that is for good."""
    tethers = 0
    for pile in range(_PILES):
        scores[pile] = _pile_score(cards, pile, sizes[pile], down[pile], wanted, w)
        tethers += sizes[pile] > 0 and down[pile] == 0 and _ENDS[cards[pile, 0]]
    scores[_PILES] = _table_score(cards, sizes, down, wanted, w)
    best, best_gain = (0, 0, 0, False), -np.inf
    for source in range(_PILES):
        for target in range(ACES + 2 if sizes[source] else 0):
            most = _most_cards(cards, sizes, down, wanted, source, target)
            for count in range(1, most + 1):
                left = sizes[source] - count
                for_good = target >= ACES or count == most
                if not for_good and (must_commit or (count > 1 and _wait(cards[source, left - 1], wanted))):
                    continue  # It stops a pour short only after one card, or at a wanted card.
                gain = _gain(cards, sizes, down, wanted, w, scores, (source, target, count))
                if not for_good and gain <= 0:
                    continue
                if left == 0 and tethers == 1 and _ENDS[cards[source, 0]] and sizes.sum() > count:
                    gain -= LAST_RESORT * w[_KEEPS_TETHER]
                gain += WHIM * _random(state)
                if gain > best_gain:
                    best, best_gain = (source, target, count, for_good), gain
    return best


@_compiled
def _play(
    cards: _Numbers,
    sizes: _Numbers,
    down: _Numbers,
    wanted: _Numbers,
    mind: _Numbers,
    state: _Numbers,
    made: _Numbers,
) -> int:
    """Play until no move is left, write the gestures in `made`, and count them."""
    w, scores, taken_back = np.zeros(len(mind)), np.zeros(_PILES + 1), 0
    for number in range(len(made)):
        early = down.sum() / (CARDS_TO_PLAY - _PILES)
        for weight in range(len(mind)):
            w[weight] = mind[weight, 0] * early + mind[weight, 1] * (1 - early)
        must_commit = taken_back >= MOST_TAKEN_BACK
        source, target, count, for_good = _choose(cards, sizes, down, wanted, w, scores, state, must_commit)
        if count == 0:
            return number
        _shift(cards, sizes, wanted, source, target, count)
        if 0 < down[source] == sizes[source]:
            down[source] -= 1
        made[number, 0], made[number, 1], made[number, 2] = source, target, count
        taken_back = 0 if for_good else taken_back + 1
    return len(made)


@_compiled
def _reshuffle(cards: _Numbers, sizes: _Numbers, down: _Numbers, state: _Numbers, needs_tether: bool) -> None:
    while True:
        seen = 0
        for pile in range(_PILES):
            for level in range(down[pile]):
                seen += 1
                other_pile, other_level = 0, int(_random(state) * seen)
                while other_level >= down[other_pile]:
                    other_pile, other_level = other_pile + 1, other_level - down[other_pile]
                cards[pile, level], cards[other_pile, other_level] = (
                    cards[other_pile, other_level],
                    cards[pile, level],
                )
        for pile in range(_PILES):
            if not needs_tether or (sizes[pile] and _ENDS[cards[pile, 0]]):
                return


@_compiled
def _wins(
    cards: _Numbers,
    sizes: _Numbers,
    down: _Numbers,
    wanted: _Numbers,
    mind: _Numbers,
    state: _Numbers,
    games: int,
    reshuffles: bool,
    needs_tether: bool,
) -> int:
    made, won = np.empty((_LONGEST_GAME, 3), np.int64), 0
    for _ in range(games):
        if reshuffles:
            _reshuffle(cards, sizes, down, state, needs_tether)
        left = sizes.copy()
        _play(cards.copy(), left, down.copy(), wanted.copy(), mind, state, made)
        won += left.sum() == 0
    return won
