from collections import Counter
from functools import reduce
from itertools import pairwise

import pytest

from game.analysis.coach.coach import play_out
from game.analysis.review.review import review
from game.analysis.solver.solver import QUICK_BUDGET, solve
from game.analysis.solver.verdicts import Verdict
from game.play.deals import Record, numbered_deal
from game.play.school import (
    LESSONS,
    LEVELS_FILE,
    Chapter,
    course,
    level_of,
    levels,
    next_to_play,
    stars_for,
    write_level,
)
from game.play.session import Session
from game.play.slots import SLOTS, cards_in
from game.rules import ACES, DECK, KINGS, PILES, Move, Outcome, Position
from game.words.school import set_up

each_level = pytest.mark.parametrize("level", levels().values(), ids=levels())


def after(position, moves):
    return reduce(Position.play, moves, position)


@each_level
def test_a_level_hides_nothing_and_is_won_within_par(level):
    assert not any(level.start.face_down)
    assert Counter(card for slot in SLOTS for card in cards_in(level.start, slot)) == Counter(DECK * 2)
    session = Session(level.deal)
    session.play(*level.line)
    assert stars_for(level, session) == (True, True, True)


@each_level
def test_following_hints_wins_a_level(level):
    assert after(level.start, play_out(level.start)).outcome() is Outcome.WON


@pytest.mark.parametrize(
    "level", [level for level in levels().values() if level.card], ids=lambda level: level.key
)
def test_what_sets_a_level_up_is_true(level):
    start, card, first = level.start, level.card, level.line[0]
    tops = [start.top(pile) for pile in PILES]
    homes = [row for row in (ACES, KINGS) if start.wanted(row, card.suit) == card]
    run = start.run(first.source)
    assert str(card) in set_up(level)
    match level.chapter:
        case Chapter.RANKS:
            assert [top for top in tops if top and top.rank == card.rank] == [card] != [tops[first.target]]
        case Chapter.PILES:
            assert homes
            assert start.piles[first.target] == (card,)
        case Chapter.SUIT:
            assert (tops[first.source], tops[first.target].suit) == (card, card.suit)
            assert len(start.moves_from(first.source)) > 1
        case Chapter.POUR:
            assert homes
            assert card in run[1:-2]
        case Chapter.TURN:
            assert homes
            assert card in run[:-2]
        case Chapter.FOUNDATIONS:
            assert (len(homes), tops[first.source]) == (2, card)
        case Chapter.TETHER:
            assert homes
            assert [start.piles[pile] for pile in start.tethers()] == [(card,)]


@pytest.mark.parametrize(
    "key", ["piles-1", "piles-2", "foundations-1", "foundations-2", "tether-1", "tether-2"]
)
def test_the_review_points_at_the_slip_that_a_level_warns_of(key):
    level = levels()[key]
    slip = next(
        move
        for move in level.start.legal_moves()
        if move.goes_home and level.start.top(move.source) == level.card and move != level.line[0]
    )
    assert solve(level.start.play(slip), QUICK_BUDGET).verdict is Verdict.UNWINNABLE
    (mistake,) = review(Record(level.deal, (slip,))).marks.mistakes
    assert (mistake.at, mistake.played) == (0, (slip,))


@pytest.mark.parametrize("chapter", Chapter)
def test_a_chapters_levels_grow(chapter):
    ours = [level for level in levels().values() if level.chapter is chapter]
    assert len(ours) > 1
    for easier, harder in pairwise(ours):
        assert easier.start.cards_home > harder.start.cards_home
        assert easier.par <= harder.par


def test_the_file_is_read_as_it_was_written():
    assert list(map(write_level, levels().values())) == LEVELS_FILE.read_text(encoding="utf-8").splitlines()


def test_help_and_wasted_moves_each_cost_their_own_star():
    level = levels()["turn-1"]
    there = level.line[0]
    helped, slow = Session(level.deal), Session(level.deal)
    assert stars_for(level, slow) == (False, False, False)
    helped.accept_help()
    helped.play(*level.line)
    slow.play(there, Move(there.target, there.source), *level.line)
    assert (stars_for(level, helped), stars_for(level, slow)) == ((True, False, True), (True, True, False))


def test_the_course_has_everything_once_and_a_table_after_three_lessons():
    keys = [exercise.key for exercise in course()]
    assert sorted(keys) == sorted([*levels(), *(lesson.key for lesson in LESSONS)])
    assert keys[:4] == ["home", "building", "wrap", "rules-1"]


@pytest.mark.parametrize(
    ("progress", "key"),
    [
        ({}, "home"),
        ({"home": 1, "ranks-5": 2}, "closing"),
        ({"suit-2": 3, "gone-7": 1}, "suit-3"),
    ],
)
def test_the_next_to_play_follows_the_furthest_done(progress, key):
    assert next_to_play(progress).key == key


def test_a_deal_knows_its_level():
    assert level_of(Session(levels()["pour-2"].deal).branch(0).deal).key == "pour-2"
    assert level_of(numbered_deal(1)) is None
