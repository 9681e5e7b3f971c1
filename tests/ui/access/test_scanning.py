import pytest

from game.play.gestures import gestures
from game.play.slots import landing_slot
from game.ui import timing
from game.ui.access.outline import outline_of
from game.ui.shell.transitions import ToReview, ToSchool, go
from tests.support.listener import Listener
from tests.support.tour import played

SWITCHES = {
    "key": lambda game: game.key("space"),
    "button": lambda game: game.button("a"),
    "click": lambda game: game.click((3, 3)),
}


class Switch:
    """Watches the frame, and does nothing but wait and press."""

    def __init__(self, game, kind="key"):
        self.game, self._press = game, SWITCHES[kind]
        game.context.change(scanning=6, reduced_motion=True)
        game.frame()

    def press(self, *names):
        for name in names:
            for _ in range(400):
                stop = self.game.loop.aids.scanner.stop
                items = outline_of(self.game.loop.stage.in_view).items
                wanted = [
                    item for item in items if item.is_stop and name in (item.key, item.name, item.target)
                ]
                if stop in wanted:
                    break
                if stop and stop not in items and any(stop.rect.contains(item.rect) for item in wanted):
                    self._press(self.game)  # This goes into its row.
                    continue
                self.game.frame(timing.LONGEST_CATCH_UP)
            else:
                pytest.fail(f"the scan never reached {name} on the {self.game.page} scene")
            self._press(self.game)


def hinted(game):
    return game.scene.view.display.marks.hint


def test_one_switch_wins_a_game_from_the_menu(game):
    switch = Switch(game)
    switch.press("Choose a deal", "Depth 2", "deal")
    session = game.scene.session
    while any(session.position.piles):
        switch.press("prompt 1")
        game.until(lambda: hinted(game) or not any(session.position.piles))
        if hint := hinted(game):
            switch.press(hint.cards.slot, *["More"] * (hint.cards.depth - 1), hint.target)
            if game.page == "question":
                switch.press("Play it")
    game.until(lambda: game.page == "win")
    game.wait(2)
    switch.press("menu")
    assert game.page == "menu"


@pytest.mark.parametrize("kind", SWITCHES)
def test_any_switch_turns_dials_and_turns_scanning_off(game, kind):
    switch = Switch(game, kind)
    switch.press("Options", "Sky", "Controls", "scanning", "scanning", "scanning")
    assert (game.context.settings.sky, game.context.settings.scanning) == ("night", 25)
    switch.press("scanning")
    game.frame()
    assert (game.context.settings.scanning, game.loop.aids) == (0, None)


def test_resetting_the_options_does_not_strand_a_switch(game):
    Switch(game, next(iter(SWITCHES))).press("Options", "Sky", "Controls", "Reset to defaults", "Reset")
    assert (game.context.settings.sky, bool(game.context.settings.scanning)) == ("dusk", True)


def test_the_switch_presses_nothing_that_has_just_left_the_page(game):
    Switch(game).press("Options", "Sky")
    game.key_event("y", True)
    game.key_event("return", True)
    before = game.context.settings
    game.frame()
    assert ("guides" in game.scene.controls, game.context.settings) == (True, before)


def test_a_pour_is_marked_put_back_made_and_undone(game, table):
    line = played(60).now.line()
    before, move, count = next(
        (snapshot, *next(gestures(snapshot.position, [after.move, later.move])))
        for snapshot, after, later in zip(line, line[1:], line[2:], strict=False)
        if next(gestures(snapshot.position, [after.move, later.move]))[1] == 2
    )
    session = table(played(before.move_count)).session
    switch = Switch(game)
    switch.press(move.source, "More", "Put back")
    assert game.scene.hand.held is None
    switch.press(move.source, "More", landing_slot(before.position, move))
    assert session.now.move_count == before.move_count + count
    switch.press("Undo", "Menu", "Resume")
    assert (game.page, session.position) == ("table", before.position)


def test_the_review_is_stepped_through_and_closed(game):
    game.loop.stage.follow(go(ToReview(played(3))))
    switch = Switch(game)
    switch.press("Step", "Step", "Step back")
    assert game.scene.at == 1
    switch.press("Play from here")
    assert game.scene.session.now.move_count == 1


def test_the_frame_leaves_no_trail_and_a_reader_follows_it(game, table):
    table(played(0, 1))
    Switch(game)
    ear, first = Listener(game), game.loop.aids.scanner.stop
    game.frame()
    start = game.picture().get_view().raw
    game.wait(2)
    assert game.picture().get_view().raw != start
    while game.loop.aids.scanner.stop != first:
        game.frame(timing.LONGEST_CATCH_UP)
    assert game.picture().get_view().raw == start
    assert "focus: Hint H" in ear.heard


def test_flight_school_is_scanned_by_rows_and_a_row_passed_over_is_left(game):
    game.resize((1280, 800))
    game.loop.stage.follow(go(ToSchool("later-1")))
    switch, scanner = Switch(game), game.loop.aids.scanner

    def a_round():
        stops = []
        for _ in range(60):
            game.frame(timing.LONGEST_CATCH_UP)
            stops += [scanner.stop] if scanner.stop not in stops else []
        return stops

    rows = a_round()
    assert 2 * len(rows) < len(game.scene.controls)
    game.key("space")
    assert game.page == "school" and {row.key for row in rows} < {stop.key for stop in a_round()}
    switch.press("later-3")
    assert game.scene.level.key == "later-3"
