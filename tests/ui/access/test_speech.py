import re
import sys
from random import Random

import pygame
import pytest

from game.analysis.review.review import review
from game.play.deals import laid_out, numbered_deal
from game.play.session import Session
from game.rules import SUIT_SIGNS
from game.ui import timing
from game.ui.draw.text import with_button_names
from game.ui.shell.transitions import Page, ToReview, ToTable, ToTutorial, ToWin, go, push
from game.words import speech
from tests.builders import position
from tests.support.blind_player import BlindPlayer
from tests.support.climbs import climb_at
from tests.support.listener import NUMBER_ROW, Listener, words_of
from tests.support.tour import lost_game, played, winning_line

CARD = re.compile(f"of (clubs|spades|hearts|diamonds)|[{SUIT_SIGNS}]")
READING_KEYS = [f"ctrl+{key}" for key in "rtfld"]


@pytest.fixture
def ear(game):
    listener = Listener(game)
    listener.listen()
    return listener


@pytest.fixture
def seated(ear, table):
    table(played(0, 1))
    ear.listen()
    return ear


def test_a_short_game_is_won_from_the_menu_by_ear(game):
    game.context.remember(help_explained=False)
    ear = Listener(game)

    def listen():
        game.frame()
        pygame.time.wait(5)  # The coach takes real time.
        return ear.listen()

    player = BlindPlayer(ear.press, listen)
    player.deal_a_short_game()
    player.win()
    assert game.page == "win"
    assert player.moves_made


def test_nothing_is_kept_until_a_reader_starts_or_after_it_stops(game):
    game.key("down", "up")
    assert game.loop.aids is None
    ear = Listener(game)
    game.frame()
    assert ear.listen()[0].startswith("focus: New Game")
    game.context.window.reader.inbox.append(False)
    assert ear.press("down") == []
    assert game.loop.aids is None


def test_a_panel_is_read_as_it_opens(ear, game):
    game.loop.stage.follow(push(Page.OPTIONS))
    game.frame()
    assert ear.listen() == ["focus: Look", "said: Options."]
    ear.ask("CLICK", "Controls")
    assert ear.ask("CLICK", "Reset to defaults") == [
        "focus: Keep mine",
        "said: Reset to defaults? Every option, key and pad button goes back to how it came.",
    ]


def test_a_reader_turns_a_dial_and_hears_its_value(ear, game):
    ear.ask("CLICK", "Options")
    assert ear.ask("FOCUS", "Sky") == ["focus: Sky Dusk"]
    assert ear.ask("INCREMENT", "Sky") == ["focus: Sky Night"]
    assert ear.ask("DECREMENT", "Sky") == ["focus: Sky Dusk"]


def test_a_pile_reads_its_top_card_its_run_and_its_face_down_count():
    table = position("3D TC | 2C 9H TS JD", "KD 5C", "")
    assert [speech.aloud(speech.contents(table, slot)) for slot in (0, 1, 2, 12)] == [
        "jack of diamonds, run of 3 cards from the 9 of hearts, 2 face down",
        "5 of clubs, tether",
        "closed",
        "ace of clubs, wants the 2 of clubs",
    ]
    assert speech.whole_pile(table, 0) == ["Pile 1: J♦, 10♠, 9♥, 2♣, 2 face down"]


def test_the_star_of_an_assisted_game_is_said_once():
    assert speech.sentences(["3 moves*", "Deal 4* · assisted"]) == "3 moves, assisted. Deal 4, assisted."


def test_the_number_row_jumps_to_each_pile(seated):
    for number, key in reversed(list(enumerate(NUMBER_ROW, 1))):
        assert seated.press(f"ctrl+{key}")[0].startswith(f"focus: Pile {number} ")


def test_a_move_its_turned_card_and_its_undoing_are_told(seated, game):
    start = game.scene.session.position
    move = next(move for move in start.legal_moves() if not move.goes_home)
    card, turned = (speech.aloud(str(card)) for card in start.piles[move.source][:-3:-1])
    source, target = f"Pile {move.source + 1}", f"Pile {move.target + 1}"
    assert seated.ask("CLICK", source)[-1] == f"said: Holding the {card}."
    assert seated.ask("CLICK", target)[-1].lower() == f"said: {card} to {target}, {turned} turned up.".lower()
    assert seated.press("z")[-1] == f"said: Back to the deal. {source}: {card}."


def test_a_refusal_is_told_each_time(seated):
    seated.press("ctrl+3")
    refusal = "said: The 7 of hearts must wait: its foundations need the 2 of hearts or the queen of hearts."
    assert [seated.press("f"), seated.press("f")] == [[refusal], [refusal]]


def test_the_words_for_finish_and_for_a_lessons_move_need_no_picture(game, table):
    scene = table(played(len(winning_line()) - 1))
    game.key("right")
    assert with_button_names(scene.message().words) == "The rest plays itself: press H to finish"
    game.loop.stage.follow(go(ToTutorial(1)))
    scene = game.scene
    scene.request((next(m for m in scene.session.position.legal_moves() if m != scene.lesson.tasks[0][0]),))
    assert scene.view.said.words == "That is a legal move, but for now: 7♦ onto the 8♣"


def test_a_score_that_is_counted_up_is_spoken_once(game):
    ear = Listener(game)
    game.loop.stage.follow(go(ToWin(session := played(None))))
    game.wait(8, frame=0.05)
    assert [
        number for line in ear.heard for number in re.findall(r"\. ([0-9,]+)\.|: ([0-9,]+)\.$", line)
    ] == [(f"{session.score:,}", "")]


def test_keys_and_the_sticks_read_the_table(seated, game):
    (tops,), (wanted,), (moves,) = (seated.press(f"ctrl+{key}") for key in "tfl")
    assert len(CARD.findall(tops)) == 12
    assert "Pile 3: 7 of hearts." in tops
    assert wanted.startswith("said: The ace foundations want: 2 of clubs, 2 of spades,")
    position = game.scene.session.position
    assert {
        int(pile) - 1 for piles in re.findall(r"piles? ([0-9, ]+)", moves) for pile in piles.split(",")
    } == {move.source for move in position.legal_moves()}
    assert len(moves.split()) < 70
    game.button("ls", "rs")
    assert seated.listen() == [tops + wanted.removeprefix("said:"), moves]
    assert "Hint Y" in seated.trees[-1]


def test_a_loss_and_its_review_are_told(ear, table, game):
    session = lost_game(1)
    table(session)
    assert game.page == "lost"
    assert re.search("No moves left|dead end", " ".join(ear.listen()))
    game.loop.stage.follow(go(ToReview(session, review=review(session.record()))))
    game.frame()
    ear.listen()
    assert re.match(rf"said: Move \d+ of {session.now.move_count}\. .*{CARD.pattern}", ear.press("right")[0])


def test_a_race_is_counted_in_and_down(ear, game):
    game.loop.stage.follow(go(ToTable(climb := climb_at(2, kites=2))))
    game.wait(4, frame=0.1)
    assert re.search(r"seconds left\. 2 kites left\..*said: 1\..*said: Go!", " ".join(ear.listen()))
    climb.table.tick(climb.table.seconds_left - 32)
    game.wait(33)
    warnings = [line for line in ear.listen() if "seconds left" in line]
    assert warnings == [f"said: {count} seconds left." for count in (30, 10, 5)]


def all_that_is_told(launch, piles):
    game = launch(Session(laid_out(piles)))
    ear, heard = Listener(game), []
    game.wait(2)
    for key in NUMBER_ROW:
        for press in (f"ctrl+{key}", "ctrl+d", "return", "ctrl+r", f"ctrl+{key}"):
            heard += ear.press(press)
    for key in READING_KEYS:
        heard += ear.press(key)
    return heard, ear.trees


def test_nothing_depends_on_the_face_down_cards(launch):
    piles = numbered_deal(1).position().piles
    hidden = [card for pile in piles for card in pile[:-1]]
    Random(1).shuffle(hidden)
    reshuffled = tuple((*hidden[7 * i : 7 * i + 7], pile[-1]) for i, pile in enumerate(piles))
    heard, trees = all_that_is_told(launch, piles)
    assert len(CARD.findall(" ".join(heard))) > 50
    assert all_that_is_told(launch, reshuffled) == (heard, trees)


@pytest.mark.parametrize("how", ["paused", "away", "minimised"])
def test_no_card_is_told_while_the_table_is_covered(ear, table, game, how):
    table(played(3))
    assert CARD.search(ear.press("ctrl+t")[-1])
    if how == "paused":
        game.key("p")
    else:
        game.post(pygame.WINDOWFOCUSLOST if how == "away" else pygame.WINDOWMINIMIZED)
        game.wait(11)
    assert game.loop.stage.scenes[0].covered
    first = len(ear.trees) - 1
    heard = [line for key in READING_KEYS for line in ear.press(key)]
    assert "said: No cards are showing." in heard
    assert not CARD.search(str((heard, ear.trees[first:])))


def test_the_demonstration_waits_while_a_reader_is_on(ear, game):
    game.wait(timing.ATTRACT_AFTER + 1)
    assert (game.page, ear.listen()) == ("menu", [])


def test_a_reader_that_restarts_is_told_everything_again(seated, game):
    game.context.window.reader.inbox.append(False)
    again = Listener(game)
    assert again.listen()[0].startswith("focus: Pile 1 ")
    assert sum(words_of(node).startswith("Pile") for node in again.nodes.values()) == 12


def test_an_old_orca_is_told_through_the_focus(seated, game):
    game.context.window.reader.hears_only_focus = True
    for _ in range(2):
        focus, said = seated.press("ctrl+f")
        assert focus == f"focus: Pile 1 King of diamonds, 7 face down. {said.removeprefix('said: ')}"
    assert seated.press("ctrl+3") == ["focus: Pile 3 7 of hearts, 7 face down"]
    assert "want:" not in str(seated.trees[-1][3:])
    game.loop.stage.follow(go(ToReview(played(3))))
    game.frame()
    assert seated.listen()[0].startswith("focus: Move 0 of 3.")


def test_the_game_goes_on_if_accesskit_fails(ear, game, monkeypatch, capsys):
    class Panic(BaseException):
        pass

    def panic(make):
        raise Panic("no bus")

    ear.update_if_active = panic
    ear.press("down")
    monkeypatch.setitem(sys.modules, "accesskit", None)
    game.context.window.reader.attach(game.context.window.native)
    game.key("up", "return")
    assert game.page == "table"
    assert capsys.readouterr().err.count("screen readers cannot be used") == 2
