import json
from collections import Counter
from functools import reduce
from itertools import pairwise
from zlib import crc32

import pytest

from game.analysis.coach.coach import play_out
from game.analysis.review.review import review
from game.analysis.solver.solver import QUICK_BUDGET, solve
from game.analysis.solver.verdicts import Verdict
from game.play.deals import Record, numbered_deal
from game.play.habits import Habit
from game.play.school import (
    CHAPTERS,
    DEALS_FILE,
    LESSONS,
    LEVELS_FILE,
    Lesson,
    Topic,
    chapter_on,
    course,
    exercises_of,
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
from tools.pick_levels import fewest_moves
from tools.simulation import pupil

each_level = pytest.mark.parametrize("level", levels().values(), ids=levels())
FACE_UP = [level for level in levels().values() if not level.is_real_deal]


def after(position, moves):
    return reduce(Position.play, moves, position)


@each_level
def test_only_a_real_deal_hides_cards_and_each_level_is_won_within_par(level):
    assert any(level.deal.start.face_down) == level.is_real_deal == (level.best is None)
    assert Counter(card for slot in SLOTS for card in cards_in(level.deal.start, slot)) == Counter(DECK * 2)
    session = Session(level.deal)
    session.play(*level.line)
    assert stars_for(level, session) == (True, True, True)


@each_level
def test_following_hints_wins_a_level(level):
    assert after(level.deal.start, play_out(level.deal.start)).outcome() is Outcome.WON


@pytest.mark.parametrize(
    "level", [level for level in levels().values() if level.card], ids=lambda level: level.key
)
def test_what_sets_a_level_up_is_true(level):
    start, card, first = level.deal.start, level.card, level.line[0]
    tops = [start.top(pile) for pile in PILES]
    homes = [row for row in (ACES, KINGS) if start.wanted(row, card.suit) == card]
    run = start.run(first.source)
    assert str(card) in set_up(level)
    match level.topic:
        case Topic.RANKS:
            assert [top for top in tops if top and top.rank == card.rank] == [card] != [tops[first.target]]
        case Topic.HOME_LATER:
            assert homes
            assert tops[first.target] == card
            assert solve(start.play(Move(first.target, homes[0]))).verdict is Verdict.UNWINNABLE
        case Topic.PILES:
            assert homes
            assert start.piles[first.target] == (card,)
        case Topic.SUIT:
            assert (tops[first.source], tops[first.target].suit) == (card, card.suit)
            assert len(start.moves_from(first.source)) > 1
        case Topic.POUR:
            assert homes
            assert card in run[1:-2]
        case Topic.TURN:
            assert homes
            assert card in run[:-2]
        case Topic.FOUNDATIONS:
            assert (len(homes), tops[first.source]) == (2, card)
        case Topic.TETHER:
            assert homes
            assert [start.piles[pile] for pile in start.tethers()] == [(card,)]


@pytest.mark.parametrize(
    "key", ["piles-1", "piles-2", "foundations-1", "foundations-2", "tether-1", "tether-2"]
)
def test_the_review_points_at_the_slip_that_a_level_warns_of(key):
    level = levels()[key]
    slip = next(
        move
        for move in level.deal.start.legal_moves()
        if move.goes_home and level.deal.start.top(move.source) == level.card and move != level.line[0]
    )
    assert solve(level.deal.start.play(slip), QUICK_BUDGET).verdict is Verdict.UNWINNABLE
    (mistake,) = review(Record(level.deal, (slip,))).mistakes
    assert (mistake.at, mistake.played) == (0, (slip,))


@pytest.mark.parametrize("level", FACE_UP, ids=lambda level: level.key)
def test_the_best_possible_is_the_shortest_win(level):
    assert level.best == fewest_moves(level.deal.start) <= level.par


@pytest.mark.parametrize("key", ["rules-1", "ranks-2", "suit-1", "turn-1", "tether-1", "later-1"])
def test_trying_every_move_by_the_rules_alone_finds_the_same_best(key):
    level = levels()[key]
    reached, made = {level.deal.start}, 0
    while all(any(position.piles) for position in reached):
        reached = {position.play(move) for position in reached for move in position.legal_moves()}
        made += 1
        assert reached
    assert made == level.best


@pytest.mark.parametrize("habit", Habit)
def test_a_chapter_goes_from_a_lesson_to_a_deal_that_the_pupil_wins_only_with_the_habit(habit):
    lesson, *_, last = exercises_of(chapter_on(habit))
    assert isinstance(lesson, Lesson)
    assert last.deal == numbered_deal(last.deal.number, depth=last.deal.depth)
    assert (pupil.wins(last.deal.start, 1), pupil.wins(last.deal.start, 1, pupil.EVERY_HABIT - {habit})) == (
        1,
        0,
    )


def test_the_habits_follow_the_rules_in_order_of_their_value():
    assert [chapter.habit for chapter in CHAPTERS] == [None, *Habit]


def test_the_levels_that_players_hold_stars_for_keep_their_keys_and_their_cards():
    """If this fails, the stars under some key would show for a table that nobody has won."""
    tables = sorted(
        (level.key, level.deal.start.foundations, level.deal.start.piles)
        for level in FACE_UP
        if level.topic is not Topic.HOME_LATER
    )
    assert (len(tables), crc32(json.dumps(tables).encode())) == (34, 259013729)


@pytest.mark.parametrize("topic", Topic)
def test_a_topics_levels_grow(topic):
    ours = [level for level in FACE_UP if level.topic is topic]
    assert len(ours) > 1
    for easier, harder in pairwise(ours):
        assert easier.deal.start.cards_home > harder.deal.start.cards_home
        assert easier.par <= harder.par


def test_the_files_are_read_as_they_were_written():
    written = LEVELS_FILE.read_text(encoding="utf-8") + DEALS_FILE.read_text(encoding="utf-8")
    assert list(map(write_level, levels().values())) == written.splitlines()


def test_help_and_wasted_moves_each_cost_their_own_star():
    level = levels()["turn-1"]
    there = level.line[0]
    helped, slow = Session(level.deal), Session(level.deal)
    assert stars_for(level, slow) == (False, False, False)
    helped.accept_help()
    helped.play(*level.line)
    slow.play(there, Move(there.target, there.source), *level.line)
    assert (stars_for(level, helped), stars_for(level, slow)) == ((True, False, True), (True, True, False))


def test_the_course_has_everything_once_and_a_table_after_four_lessons():
    keys = [exercise.key for exercise in course()]
    assert sorted(keys) == sorted([*levels(), *(lesson.key for lesson in LESSONS)])
    assert keys[:5] == ["home", "building", "wrap", "losing", "rules-1"]


@pytest.mark.parametrize(
    ("progress", "key"),
    [
        ({}, "home"),
        ({"home": 1, "foundations-5": 2}, "later-deal"),
        ({"suit-2": 3, "gone-7": 1}, "suit-3"),
    ],
)
def test_the_next_to_play_follows_the_furthest_done(progress, key):
    assert next_to_play(progress).key == key


def test_a_deal_knows_its_level():
    assert level_of(Session(levels()["pour-2"].deal).branch(0).deal).key == "pour-2"
    assert level_of(numbered_deal(1)) is None
