from collections import Counter

import pytest

from game.play.school import LESSONS, after
from game.play.slots import SLOTS, cards_in
from game.rules import DECK, Outcome
from game.ui.input.actions import Action
from game.ui.shell.transitions import ToTutorial, go
from game.words.school import lesson_words
from tests.builders import move
from tests.support.players import MousePlayer


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_uses_both_decks_exactly(lesson):
    position = lesson.position()
    assert Counter(card for slot in SLOTS for card in cards_in(position, slot)) == Counter(DECK * 2)
    assert max(position.face_down) <= 7


def test_what_the_lessons_warn_of_is_true():
    *_, closing, tether = LESSONS
    assert not closing.position().play(move("3-A")).moves_from(1)
    assert tether.position().play(move("3-K")).outcome() is Outcome.LOST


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
