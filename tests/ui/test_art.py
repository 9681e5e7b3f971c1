import re
from itertools import combinations, product

import pygame
import pytest

from game.resources import ASSETS
from game.rules import DECK, SUITS, Card
from game.ui.art import cards, drawings, sky
from tools.draw_art.__main__ import documents

ART = ASSETS / "art"
SMALL, USUAL, LARGE = (72, 100), (165, 231), (340, 476)
STYLES = list(product((False, True), repeat=2))
FAST_FORMAT = pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
GLYPHS = (
    "tether bow up down left right cross circle square triangle star menu pause play undo redo "
    "hint tick mouse"
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def luminance(colour):
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour.normalized[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def index_strip(face):
    """The part that shows in a fan, less the card's edge and corners."""
    margin = round(face.height * 0.03)
    return face.subsurface(2, margin, round(face.width * cards.INDEX_WIDTH) - 2, face.height - 2 * margin)


def marks(strip):
    """The rectangles of what is printed on a strip, from the top down."""
    ink = pygame.mask.from_threshold(strip, strip.get_at(strip.get_rect().center), (70, 70, 70))
    ink.invert()
    return sorted(ink.get_bounding_rects(), key=lambda rect: rect.top)


@pytest.mark.parametrize("size", [SMALL, (101, 143), LARGE])
def test_a_card_fills_its_size_and_is_opaque_but_for_its_corners(size):
    faces = [cards.face(card, size, False, contrast) for card in DECK for contrast in (False, True)]
    corner = round(size[0] * cards.CORNER_RADIUS) + 1
    for card in faces + [cards.back(name, size) for name in cards.BACKS]:
        assert (card.size, card.get_masks()) == (size, FAST_FORMAT)
        whole = card.get_rect()
        assert {card.get_at((x, y)).a for x in (0, whole.right - 1) for y in (0, whole.bottom - 1)} == {0}
        for body in (whole.inflate(-2 * corner, 0), whole.inflate(0, -2 * corner)):
            assert min(pixels(card.subsurface(body))[3::4]) >= 245


def test_the_index_alone_tells_every_card_apart_in_greyscale():
    strips = [index_strip(cards.face(card, SMALL, False, False)) for card in DECK]
    assert len({pixels(pygame.transform.grayscale(strip)) for strip in strips}) == len(DECK)


def test_the_strip_holds_only_a_rank_over_a_suit_and_the_rank_is_12_pixels_high():
    for card in DECK:
        *rank, suit = marks(index_strip(cards.face(card, SMALL, False, False)))
        assert 1 <= len(rank) <= len(card.corner)
        assert all(part.height >= 12 and part.bottom < suit.top for part in rank)
        assert suit.bottom < SMALL[1] * 0.4


@pytest.mark.parametrize(("four_colour", "high_contrast"), STYLES)
def test_every_index_colour_has_enough_contrast(four_colour, high_contrast):
    inks = set()
    for suit in SUITS:
        strip = index_strip(cards.face(Card(5, suit), USUAL, four_colour, high_contrast))
        ink, paper = strip.get_at(marks(strip)[-1].center), strip.get_at(strip.get_rect().center)
        assert (luminance(paper) + 0.05) / (luminance(ink) + 0.05) >= (7 if high_contrast else 4.5)
        inks.add(tuple(ink))
    assert len(inks) == (4 if four_colour else 2)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_number_card_shows_that_many_separate_pips(high_contrast):
    for suit, rank in product(SUITS, range(2, 11)):
        face = cards.face(Card(rank, suit), USUAL, False, high_contrast)
        assert len(marks_in_window(face)) == rank


def marks_in_window(face):
    window = face.subsurface(face.width * 0.27, face.height * 0.05, face.width * 0.66, face.height * 0.9)
    ink = pygame.mask.from_threshold(window, "white", (110, 110, 110))
    ink.invert()
    return ink.connected_components(20)


def test_the_courts_are_twelve_different_pictures():
    heads = [
        cards.face(card, USUAL, False, False).subsurface(60, 70, 80, 90) for card in DECK if card.rank > 10
    ]
    for first, second in combinations(heads, 2):
        alike = pygame.transform.threshold(None, first, None, (24, 24, 24), None, 0, second)
        assert alike < 0.5 * 80 * 90


def test_a_sliver_of_a_back_is_far_darker_than_a_face():
    for name in cards.BACKS:
        assert luminance(cards.back(name, USUAL).get_at((3, 115))) < 0.25


@pytest.mark.parametrize("name", sky.SKIES)
@pytest.mark.parametrize("size", [(1, 1), (800, 500), (601, 1003), (3440, 1440), (2560, 400)])
def test_a_sky_fills_any_window_with_unbroken_ground_at_its_foot(name, size):
    surface = sky.sky(name, size)
    assert (surface.size, surface.get_masks()) == (size, (*FAST_FORMAT[:3], 0))
    greens = [surface.get_at((x, size[1] - 1)).g for x in range(size[0])]
    assert max(greens) - min(greens) <= 2


def test_sprites_come_at_the_size_asked_for_in_the_fast_format():
    wide = [drawings.logo(333), *(sky.cloud(name, index, 333) for name in sky.SKIES for index in range(5))]
    tall = [drawings.kite(77), drawings.flyer(77), drawings.icon(77), cards.suit_sign(0, 77, "red")]
    assert {sprite.width for sprite in wide} == {333}
    assert {sprite.height for sprite in tall} == {77}
    assert {sprite.get_masks() for sprite in wide + tall} == {FAST_FORMAT}


def test_nothing_is_cut_off_at_the_edge_of_an_emblem():
    for sprite in (drawings.logo(1800), drawings.kite(820), drawings.flyer(800), sky.cloud("day", 0, 800)):
        assert sprite.get_rect().inflate(-2, -2).contains(sprite.get_bounding_rect(128))


def test_string_and_tail_attach_to_something():
    kite, flyer = drawings.kite(400), drawings.flyer(200)
    for sprite, (x, y) in (
        (kite, drawings.KITE_BRIDLE),
        (kite, drawings.KITE_TAIL),
        (flyer, drawings.FLYER_HAND),
    ):
        assert sprite.get_at((int(x * sprite.width), int(y * sprite.height))).a == 255


def test_glyphs_are_square_different_and_in_the_colour_asked_for():
    glyphs = [drawings.glyph(name, 32, (0, 255, 0)) for name in GLYPHS.split()]
    assert len(set(map(pixels, glyphs))) == len(glyphs)
    for glyph in glyphs:
        assert glyph.size == (32, 32)
        solid = pygame.mask.from_surface(glyph, 200)
        assert (
            0
            < solid.count()
            == solid.overlap_area(pygame.mask.from_threshold(glyph, "green", (4, 4, 4)), (0, 0))
        )


def test_no_drawing_uses_what_the_rasteriser_silently_drops():
    drawn = {"svg", "g", "path", "rect", "circle", "ellipse", "linearGradient", "radialGradient", "stop"}
    for path in ART.rglob("*.svg"):
        assert set(re.findall(r"<(\w+)", path.read_text(encoding="utf-8"))) <= drawn, path


def test_the_shipped_art_is_what_the_tool_draws():
    for name, text in documents().items():
        assert (ART / name).read_text(encoding="utf-8") == text, f"{name}: run python -m tools.draw_art"
