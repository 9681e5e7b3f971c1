"""Every face-up card can be read, and the guides say what is true."""

from functools import cache
from itertools import combinations, cycle, islice
from math import dist

import pygame
import pytest

from game.rules import ACES, HEARTS, KINGS, PILES, SUITS, Card, Position
from game.ui.art import cards
from game.ui.draw.canvas import Canvas
from game.ui.table import fan
from game.ui.table.fan import Hit
from game.ui.table.picture import guides
from tests.builders import card
from tests.support.tour import lost_game, played
from tests.ui.layouts import arranged

LEAST_RANK = {(1280, 800): 14, (1920, 1080): 18, (800, 1280): 13, (800, 500): 9}  # In pixels, by window.
LONGEST_RUN = 40  # Longer than any in 50 of the coach's games.


@cache
def rank_height(index):
    tile = cards.tile(Card(8, 0), (index, 2 * index), index, 0, False, True).subsurface(
        1, 1, index - 2, index * 1.15
    )
    return max(
        part.height
        for part in pygame.mask.from_threshold(tile, "black", (160, 160, 160)).get_bounding_rects()
    )


def hidden_indexes(layout, position, pile, least):
    """The depths of the face-up cards whose index is covered, too small, out of its cell or not clickable."""
    places = fan.places(layout, position, pile)[position.face_down[pile] :][::-1]
    hidden = []
    for depth, (rect, tile) in enumerate(places, 1):
        width = tile.index_width if tile else layout.index_width
        index = rect.move_to(size=(int(width * 0.9), int(width * 1.9)))
        whole = rect.contains(index) and layout.cells[pile].contains(index)
        covered = index.collidelist([above.rect for above in places[: depth - 1]]) >= 0
        if (
            covered
            or not whole
            or rank_height(width) < least
            or fan.hit(layout, position, index.center) != Hit(pile, depth)
        ):
            hidden.append(depth)
    return hidden


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", LEAST_RANK, ids=str)
def test_no_index_is_hidden_in_a_run_of_any_length(game, table, size, text_size):
    game.resize(size)
    game.context.change(text_size=text_size)
    layout = table(played(0)).view.layout
    for length in range(1, LONGEST_RUN + 1):
        run = (card("9S"),) * 7 + tuple(islice(cycle((card("5C"), card("6D"))), length))
        position = Position((run,) * 12, (7,) * 12)
        for pile in (0, 4, 10):  # One of each shape of cell.
            assert not hidden_indexes(layout, position, pile, LEAST_RANK[size]), (pile, length)


@pytest.mark.parametrize("size", LEAST_RANK, ids=str)
def test_larger_text_does_not_shrink_the_ranks(game, table, size):
    game.resize(size)
    widths = []
    for text_size in (100, 125, 150, 175, 200):
        game.context.change(text_size=text_size)
        widths.append(table(played(0)).view.layout.index_width)
    assert min(widths) == widths[0]


@pytest.mark.parametrize("high_contrast", [False, True])
def test_four_colour_suits_differ_under_deuteranopia(high_contrast):
    """By the simulation of Machado, Oliveira and Fernandes (2009), at full severity."""
    matrix = ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969))

    def seen(suit):
        ink = cards.tile(Card(5, suit), (60, 120), 60, 0, True, high_contrast).get_at((30, 88))
        linear = [part**2.2 for part in ink.normalized[:3]]
        return [255 * max(0, sum(map(float.__mul__, row, linear))) ** (1 / 2.2) for row in matrix]

    assert min(dist(seen(a), seen(b)) for a, b in combinations(SUITS, 2)) > 90


@pytest.fixture
def drawn(game, monkeypatch):
    """The table's pieces that have a given painter, as (area, looks)."""

    def pieces(painter):
        scene, found = game.loop.stage.scenes[0], []
        monkeypatch.setattr(scene.view._collage, "draw", lambda canvas, pieces: found.extend(pieces))
        scene.draw(Canvas(game.context.window.surface, scene.theme), 0)
        return [(area, looks) for area, paint, looks in found if paint is painter]

    return pieces


def test_the_guides_show_wanted_cards_and_the_ranks_on_top_unless_turned_off(game, table, drawn):
    layout = table(arranged("3S,2H,3C,4D", "KD,QD")).view.layout
    position = game.scene.session.position
    flagged = [
        (fan.hit(layout, position, area.center), looks[0]) for area, looks in drawn(guides._paint_pennant)
    ]
    assert flagged == [(Hit(0, 3), (ACES,)), (Hit(1), (KINGS,))]
    assert drawn(guides._paint_ranks)[0][1] == ({4, 9, 11, 12},)
    game.context.change(guides=False)
    game.frame()
    assert not any(map(drawn, (guides._paint_pennant, guides._paint_ranks)))


def test_a_run_keeps_to_one_row_for_as_long_as_it_can_and_then_ends_at_its_top_card(game, table):
    game.resize((1920, 1080))
    layout, before, reflows = table(played(0)).view.layout, [], 0
    for length in range(1, LONGEST_RUN + 1):
        run = tuple(islice(cycle((card("5C"), card("6D"))), length))
        corners = [
            place.rect.topleft[::-1] for place in fan.places(layout, Position((run,) * 12, (0,) * 12), 0)
        ]
        assert corners == sorted(corners)  # This is the order of reading.
        is_folded = corners[0][0] != corners[-1][0]
        assert is_folded == (length > 15)
        reflows += is_folded and corners[: len(before) - 1] != before[:-1]
        before = corners
    assert reflows <= 3


def test_a_piles_number_shows_only_with_the_status_line(game, table, drawn):
    table(played(0))
    assert not drawn(guides._paint_number)
    game.context.change(status_line=True)
    game.frame()
    assert [looks for _, looks in drawn(guides._paint_number)] == [(pile,) for pile in PILES]


def test_only_a_complete_foundation_is_sealed(table, drawn):
    table(arranged("5C", "6H", foundations=(1, 1, 13, 1, 1, 1, 12, 1)))
    assert [looks for _, looks in drawn(guides._paint_seal)] == [(ACES, HEARTS)]


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", LEAST_RANK, ids=str)
def test_a_loss_waits_for_the_last_card_and_covers_none(game, table, size, text_size):
    game.resize(size)
    game.context.change(text_size=text_size)
    (session := lost_game(24)).undo()
    view = table(session).view
    game.key("y")
    while view.cards_moving:
        assert game.page == "table"
        game.frame(0.05)
    game.wait(0.5)
    assert game.page == "lost"
    assert game.scene.frame.collidelist(view.layout.cells) < 0
