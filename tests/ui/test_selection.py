"""The selection on its own: input in, intents out, with no window."""

from itertools import combinations, permutations, product

import pygame
import pytest

from game.play.deals import numbered_deal
from game.play.slots import SLOTS
from game.rules import PILES
from game.settings import Settings
from game.ui.draw import text
from game.ui.draw.theme import Theme
from game.ui.input.actions import DIRECTIONS, Action, Click, Device, Hover, Press, Release
from game.ui.table import fan
from game.ui.table.fan import Hit
from game.ui.table.layout import Needs, table_layout
from game.ui.table.selection import Hand, PickedUp, Play, Refused, Selection
from tests.builders import moves, position


@pytest.fixture(params=product([(1280, 800), (3440, 1440), (800, 1280)], [100, 200]), ids=str)
def layout(request):
    size, text_size = request.param
    pygame.font.init()
    yield table_layout(Theme(size, Settings(text_size=text_size)), Needs((150,) * 8, "A message"))
    text.forget_fonts()


def selection_on(layout, *piles):
    selection = Selection(position(*piles))
    selection.arrange(layout, one_click=False)
    return selection


def test_presses_become_intents(layout):
    selection = selection_on(layout, "4C 5C", "6H")
    actions = (Action.SEND, Action.CONFIRM, Action.POUR, Action.CONFIRM)
    assert [selection.handle(Press(action, Device.KEYS)) for action in actions] == [
        Refused(Hit(0), homeward=True),
        PickedUp(),
        PickedUp(),
        Play(moves("1-2 1-2")),
    ]


@pytest.mark.parametrize(("overlap", "intent"), [(0.4, Play(moves("1-10"))), (0.2, None)])
def test_a_card_dropped_over_enough_of_a_target_lands_there_wherever_the_pointer_is(layout, overlap, intent):
    selection = selection_on(layout, "5C", *[""] * 8, "6H")
    card, target = fan.places(layout, selection.hand.position, 0)[0].rect, layout.cells[9]
    grip = card.move(0, 1).midtop
    drop = (grip[0], target.top - round(card.height * (1 - overlap)))
    selection.handle(Click(grip, False, 1))
    selection.handle(Hover(drop))
    assert not target.collidepoint(drop)
    dropped = selection.handle(Release(drop))
    assert (dropped if isinstance(dropped, Play) else None) == intent


def steps(layout, start, targets=()):
    for direction in DIRECTIONS.values():
        hand = Hand(numbered_deal(1).position())
        hand.layout = layout
        hand.focus, hand.targets, hand.held = Hit(start), dict.fromkeys(targets), Hit(0) if targets else None
        hand.step(direction)
        yield direction, hand.focus.slot


def reachable(start, onward):
    seen, frontier = {start}, [start]
    while frontier:
        fresh = set(onward(frontier.pop())) - seen
        seen |= fresh
        frontier += fresh
    return seen


def test_every_pile_is_reached_by_pressing_only_towards_it(layout):
    for start, end in permutations(PILES, 2):

        def towards(slot, end=end):
            x, y = (b - a for a, b in zip(layout.cells[slot].center, layout.cells[end].center, strict=True))
            return [found for (dx, dy), found in steps(layout, slot) if dx * x + dy * y > 0]

        assert end in reachable(start, towards), (start + 1, end + 1)


def test_every_target_can_be_reached(layout):
    for targets in list(combinations(SLOTS, 4))[::23]:
        assert reachable(targets[0], lambda slot, t=targets: [to for _, to in steps(layout, slot, t)]) == set(
            targets
        )
