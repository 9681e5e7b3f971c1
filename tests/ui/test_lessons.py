from collections import Counter

import pytest

from game.play.deals import Deal
from game.play.school import LESSONS, after
from game.play.session import Session
from game.play.slots import SLOTS, cards_in
from game.rules import DECK, ROWS, SUITS, Outcome
from game.ui.input.actions import Action
from game.ui.shell.transitions import ToTutorial, go
from game.words.school import lesson_words
from tests.builders import move
from tests.support.players import MousePlayer

BY_KEY = {lesson.key: lesson for lesson in LESSONS}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_uses_both_decks_exactly(lesson):
    position = lesson.position()
    assert Counter(card for slot in SLOTS for card in cards_in(position, slot)) == Counter(DECK * 2)
    assert max(position.face_down) <= 7


def steps_of(lesson):
    """Yields each move that a lesson asks for, with the positions before and after it."""
    line = [lesson.position()]
    for task in lesson.tasks:
        if not task:
            line.pop()
        for made in task:
            line.append(line[-1].play(made))
            yield line[-2], made, line[-1]


def wanted_cards(position):
    return {position.wanted(row, suit) for row in ROWS for suit in SUITS}


def ranks_on_top(position):
    return {pile[-1].rank for pile in position.piles if pile}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_no_lesson_buries_a_wanted_card(lesson):
    """Two habits are about holding a wanted card back. Their lessons cover one, and then send it home."""
    covered, sent = [], []
    for before, made, _ in steps_of(lesson):
        if made.goes_home:
            sent.append(before.top(made.source))
        elif before.top(made.target) in wanted_cards(before):
            covered.append(before.top(made.target))
    assert covered == (sent[-1:] if lesson.key in ("tether", "later") else [])


def test_the_first_lessons_show_an_anchor_an_empty_pile_and_a_lost_game():
    wrap = BY_KEY["wrap"].position()
    assert [str(wrap.piles[pile][0]) for pile in wrap.tethers_showing()] == ["A♦"]
    (start, first, closed), (_, last, end) = steps_of(BY_KEY["losing"])
    assert first in start.legal_moves()
    assert not closed.piles[first.source]
    assert closed.legal_moves() == [last]
    assert end.outcome() is Outcome.LOST


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_only_the_lesson_on_losing_ends_in_a_lost_game(lesson):
    *_, (_, _, end) = steps_of(lesson)
    assert (Session(Deal(end)).outcome is Outcome.LOST) == (lesson.key == "losing")


def test_what_the_habits_lessons_warn_of_is_true():
    tether, later, closing, ranks, suit = (
        BY_KEY[key].position() for key in ("tether", "later", "closing", "ranks", "suit")
    )
    assert tether.play(move("2-K")).outcome() is Outcome.LOST
    assert later.allows(move("3-A"))
    assert later.moves_from(1) == [move("2-3")]
    assert closing.moves_from(1) == [move("2-3")]
    assert ranks_on_top(ranks.play(move("2-1"))) > ranks_on_top(ranks.play(move("2-3")))
    assert ranks.play(move("2-1")).moves_from(1) == [move("2-3")]
    assert suit.moves_from(1) == [move("2-1"), move("2-3")]


def test_a_lesson_waits_for_its_own_move(game):
    game.loop.stage.follow(go(ToTutorial(1)))
    MousePlayer(game).make(move("2-1"))
    assert (game.scene.session.now.move_count, game.scene.task) == (0, 0)


def test_each_lesson_is_done_remembered_and_leads_on(player, game):
    for number, lesson in enumerate(LESSONS):
        game.loop.stage.follow(go(ToTutorial(number)))
        for task in lesson.tasks:
            assert "{" not in game.scene.message().words
            player.play(task) if task else player.do(Action.UNDO)
        assert game.scene.message().words == lesson_words(lesson.key).moral
        player.do(Action.CONFIRM)
        assert (game.scene.level if game.page == "level" else game.scene.lesson) == after(lesson)
    assert game.context.store.stars() == {lesson.key: 1 for lesson in LESSONS}
    assert game.context.store.history_count() == 0
