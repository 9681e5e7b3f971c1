"""Nothing covers a rank or a suit, and the table shows few kinds of mark."""

from itertools import permutations

import pygame
import pytest

from game.analysis.solver.solver import solve
from game.play.slots import SLOTS
from game.rules import PILES
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.shell.transitions import ToLevel, ToTable, ToTutorial, go
from game.ui.table import fan
from game.ui.table.fan import Hit
from game.ui.table.picture import arrow, board_picture, guides, hud, marks, scoring
from game.ui.table.picture.marks import Arrow, MarkPieces, Marks
from tests.support.climbs import advanced, climb_at
from tests.support.players import MousePlayer
from tests.support.tour import lost_game, played, with_runs
from tests.ui.layouts import arranged
from tests.ui.layouts import played as moves_of

SHAPES = pytest.mark.parametrize(
    ("size", "text_size"), [((1280, 800), 100), ((1280, 800), 200), ((800, 1280), 100)], ids=str
)


def pieces_of(game):
    scene, found = game.loop.stage.scenes[0], []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scene.view._collage, "draw", lambda canvas, pieces: found.extend(pieces))
        scene.draw(Canvas(game.context.window.surface, scene.theme), 0)
    return found


def covered(game, pieces, boxes):
    """The boxes in which the pieces put any ink."""
    sheet = pygame.Surface(game.context.theme.window.size, pygame.SRCALPHA)
    for area, paint, looks in pieces:
        if area.collidelist(boxes) >= 0:
            paint(Canvas(sheet, game.context.theme), area, *looks)
    return [box for box in boxes if sheet.subsurface(box).get_bounding_rect(64)]


def over_the_cards(pieces):
    """These are all the pieces that are drawn after the first pile, except for the cards themselves."""
    painters = [piece.paint for piece in pieces]
    later = pieces[painters.index(board_picture._paint_pile) :]
    cards = [piece for piece in later if piece.paint.__module__ == board_picture.__name__]
    return [piece for piece in later if piece not in cards and piece.paint is not guides._paint_seal]


@SHAPES
def test_no_arrow_or_badge_covers_an_index(game, table, size, text_size):
    game.resize(size)
    game.context.change(text_size=text_size, status_line=True)
    scene = table(with_runs(7, 24, 2, 12, 15, 1, 4, 1, 3, 1, 5, 3))
    board = scene.view.board
    boxes = fan.index_boxes(board.layout, board.position)
    assert not covered(game, over_the_cards(pieces_of(game)), boxes)
    for source, target in list(permutations(SLOTS, 2))[::3]:
        if source in PILES:
            shown = MarkPieces(
                scene.theme, board, Marks(Hit(source), None, [target], Arrow(Hit(source), target)), 0
            )
            pieces = [*shown.arrows(), *shown.of_slot(source), *shown.of_slot(target)]
            assert not covered(game, pieces, boxes), (source, target)


@SHAPES
def test_no_banner_or_popup_covers_an_index_or_the_strip_of_ranks(game, size, text_size):
    game.resize(size)
    game.context.change(text_size=text_size, reduced_motion=True)
    climb = advanced(climb_at(3), None)
    climb.table.tick(climb.clock - 1)
    game.loop.stage.follow(go(ToTable(climb)))
    line, seen = None, set()
    for _ in range(40):
        game.frame(0.2)
        scene = game.scene
        if climb.depth == 4 and not scene.clock.lead_in:
            line = line or list(solve(scene.session.position).moves)
            scene.play((line.pop(0),))
            game.wait(0.3)
        pieces, board = over_the_cards(pieces_of(game)), scene.view.board
        seen |= {piece.paint.__name__ for piece in pieces}
        assert not covered(
            game, pieces, [*fan.index_boxes(board.layout, board.position), board.layout.bars.ranks]
        )
    assert seen >= {"_paint_banner", "_paint_label", "_paint_popup"}


def test_a_hinted_table_has_few_kinds_of_mark(game, table):
    table(played(70))
    game.key("h")
    game.until(lambda: game.scene.hints.hint)
    kinds = {piece.paint for piece in over_the_cards(pieces_of(game))} - {hud._paint_message}
    assert kinds == {guides._paint_count, guides._paint_pennant, marks._paint_brackets, arrow.paint_arrow}


@pytest.mark.parametrize("lesson", [ToTutorial(0), ToLevel("later-1")], ids=str)
def test_flight_school_shows_no_score_and_no_streak(game, lesson):
    game.loop.stage.follow(go(lesson))
    scene = game.scene
    scene.play((next(move for move in scene.session.position.legal_moves() if move.goes_home),))
    game.wait(0.5)
    pieces = pieces_of(game)
    assert not [piece for piece in pieces if piece.paint.__module__ == scoring.__name__]
    assert [piece.paint for piece in pieces].count(hud._paint_readout) == 1


def test_a_zero_has_no_slash(game):
    zero = text.render("0", text.Style(60), (0, 0, 0))
    assert zero.get_at(zero.get_bounding_rect().center).a == 0


def test_the_header_keeps_its_order_when_the_game_is_lost(game):
    lost, settings = lost_game(24), game.context.settings
    assert hud.clock_readout(lost, settings).caption == hud.clock_readout(lost.again(), settings).caption


def test_with_a_card_in_hand_a_right_click_sends_the_card_that_it_is_on(game, table):
    scene, mouse = table(arranged("5C", "6H", "2S")), MousePlayer(game)
    game.click(mouse.spot(Hit(0)))
    game.click(mouse.spot(Hit(2)), button=pygame.BUTTON_RIGHT)
    assert (moves_of(scene), scene.hand.held) == ("3-A", None)


def test_a_move_by_mouse_leaves_no_focus_behind(game, table):
    scene = table(arranged("5C", "6H"))
    MousePlayer(game).make(scene.session.position.legal_moves()[0])
    assert scene.marks() == Marks(targets={})
