"""Whether an ending turns on a chapter's habit."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from math import inf
from typing import NamedTuple

from game.analysis.packed import ENDS_FOUNDATION, RANK, pack, run_length, single_moves
from game.analysis.solver.solver import QUICK_BUDGET, solve
from game.analysis.solver.verdicts import Verdict
from game.play.school import Chapter, Level
from game.rules import DECK, Position
from tools.pick_levels.endings import TALLEST
from tools.pick_levels.pupil import Option, attempt, favourites, options, wins

TRIES = range(8)  # Each is a seed, for choosing between gestures that look equally good.
_LEAST_LOSSES = 5
# These slips can be put right at first, so they may take so many more gestures to lose for good.
_GRACE = {Chapter.RANKS: 2, Chapter.SUIT: 5, Chapter.POUR: 3, Chapter.TURN: 2}


class Brief(NamedTuple):
    """A brief says what is wanted of one level."""

    chapter: Chapter
    number: int
    cards: int
    builds: int  # The fewest gestures between piles in the pupil's wins.
    pointed: bool = False  # The habit decides the first move, and the player is told which card to look at.


def habits_by(chapter: Chapter) -> set[Chapter]:
    """Return the habits taught by this chapter and the ones before it."""
    return set(list(Chapter)[: list(Chapter).index(chapter) + 1])


def hurdles(start: Position, brief: Brief) -> Iterator[bool]:
    """Yield whether the position passes each test of a level, cheapest first. Stop reading at a failure."""
    packed, chapter = pack(start), brief.chapter
    habits = habits_by(chapter)
    lacking = habits - {chapter}
    yield max(map(len, start.piles)) <= TALLEST and sum(map(bool, start.piles)) >= 3 + brief.cards // 6
    if chapter is Chapter.POUR:  # Its runs are too rare to be found without a slope that leads to them.
        likeness = max(_like_a_run_to_split(pile, packed[1]) for pile in packed[0])
        yield from (likeness >= least for least in range(7))
    if brief.pointed:
        yield card_at_stake(start, chapter) is not None
    won = attempt(packed, habits)
    yield from (sum(option.goes_home for option in won) >= cards for cards in range(brief.cards + 1))
    yield _suits(won, brief)
    yield from (len(_builds(won)) >= builds for builds in range(brief.builds + 1))
    if chapter is Chapter.RULES:
        yield _is_forgiving(start, won)
    else:
        lost = attempt(packed, lacking)
        yield lost != won
        at = next(at for at, (ours, theirs) in enumerate(zip_longest(lost, won)) if ours != theirs)
        yield at < len(lost) and _at_stake(chapter, lost[at], won[at]) is not None
        yield not wins(lost)
        yield _is_lost(start, lost[: at + 1 + _GRACE.get(chapter, 0)])
        yield not wins(attempt(packed, set(Chapter) - {chapter}))
    for seed in TRIES[1:]:
        made = attempt(packed, habits, seed)
        yield wins(made) and _suits(made, brief) and len(_builds(made)) >= brief.builds
    if chapter is not Chapter.RULES:
        losses = sum(not wins(attempt(packed, lacking, seed)) for seed in TRIES)
        yield from (losses >= least for least in range(_LEAST_LOSSES + 1))
        yield not _comes_to_the_same(chapter, lost[at], won[at])


def cleared(start: Position, brief: Brief) -> float:
    """Count the hurdles before the first failure. With no failure the count is infinite."""
    return next((number for number, clear in enumerate(hurdles(start, brief)) if not clear), inf)


def as_level(start: Position, brief: Brief) -> Level:
    """The level's par is the longest of the pupil's wins."""
    tries = (attempt(pack(start), habits_by(brief.chapter), seed) for seed in TRIES)
    line = max((tuple(single_moves(option.pour for option in made)) for made in tries), key=len)
    card = card_at_stake(start, brief.chapter) if brief.pointed else None
    return Level(brief.chapter, brief.number, start, line, None if card is None else DECK[card])


def card_at_stake(start: Position, chapter: Chapter) -> int | None:
    """Return the card that the first move puts at stake, if the chapter's habit decides that move."""
    packed, habits = pack(start), habits_by(chapter)
    better, slips = favourites(packed, habits), favourites(packed, habits - {chapter})
    begun = {slip.source for slip in slips[:1]}
    if chapter is Chapter.TURN and any(
        ENDS_FOUNDATION[run.cards[0]] or run.source in begun for run in better
    ):
        return None  # The run would not go home in one sweep, or even a beginner would start on it.
    cards = {_at_stake(chapter, slip, option) for slip in slips[:1] for option in better}
    return cards.pop() if len(cards) == 1 else None


def _like_a_run_to_split(pile: bytes, wanted: bytes) -> int:
    """Score a pile up to six, for a run of four with a wanted card in its middle and another beneath."""
    length = min(run_length(pile), 4)
    return length + sum(card in wanted for card in pile[-3:-2] + pile[-5:-4]) * (length == 4)


def _builds(made: list[Option]) -> list[Option]:
    return [option for option in made if not option.goes_home]


def _suits(made: list[Option], brief: Brief) -> bool:
    """A win suits the level if it does not wander, move cards to and fro, or pour before that is taught."""
    builds = _builds(made)
    return (
        len(builds) <= brief.builds + 1
        and (Chapter.POUR in habits_by(brief.chapter) or all(option.size == 1 for option in builds))
        and not any(not then.goes_home and then.source == first.target for first, then in pairwise(made))
    )


def _at_stake(chapter: Chapter, slip: Option, better: Option) -> int | None:
    """Return the card that two gestures differ over, if they are a plain case of the chapter's habit."""
    same_cards = (slip.source, slip.size) == (better.source, better.size)
    match chapter:
        case Chapter.RANKS if slip.hides_a_rank and better.covers_a_spare:
            return None if RANK[slip.covered] == RANK[better.covered] else slip.covered
        case Chapter.PILES if slip.goes_home and not slip.left and better.target == slip.source:
            return slip.cards[0]
        case Chapter.SUIT if same_cards and slip.leaves_suit and not better.leaves_suit:
            return slip.cards[-1] if slip.hides_a_rank == better.hides_a_rank else None
        case Chapter.POUR if slip.source == better.source and slip.size - 1 > better.size > 1:
            return better.left[-1]
        case Chapter.TURN if better.turns_a_run_round and better.size > 2:
            return better.cards[0]
        case Chapter.FOUNDATIONS if same_cards and slip.has_two_homes:
            return slip.cards[0]
        case Chapter.TETHER if slip.goes_home and slip.gives_up_tether:
            return slip.cards[0]
    return None


def _comes_to_the_same(chapter: Chapter, slip: Option, better: Option) -> bool:
    """Moving a run's cards a few at a time is as good as the pour, so it is no lack of the habit."""
    return chapter is Chapter.TURN and slip.source == better.source and slip.size < better.size


def _is_forgiving(start: Position, made: list[Option]) -> bool:
    """A level is forgiving if no single stray gesture that frees a card or goes home loses it."""
    return not any(
        _is_lost(start, [*made[:at], other])
        for at, option in enumerate(made)
        for other in options(option.before)
        if other.goes_home or other.frees_a_card
    )


def _is_lost(start: Position, made: list[Option]) -> bool:
    for move in single_moves(option.pour for option in made):
        start = start.play(move)
    return solve(start, QUICK_BUDGET).verdict is Verdict.UNWINNABLE
