"""Every scene at every shape of window."""

from collections import Counter
from itertools import combinations

import pygame
import pytest

from game.ui.art.sky import SKIES
from game.ui.draw import text
from game.ui.table.fan import Hit
from game.ui.table.picture.marks import Arrow, Marks
from tests.support.legibility import check_layout, walk
from tests.support.tour import played
from tests.ui.test_art import luminance

SIZES = [
    (800, 500),
    (1280, 720),
    (1280, 800),
    (1920, 1080),
    (3440, 1440),
    (3840, 2160),
    (1024, 768),
    (800, 1280),
]


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_clipped_overlapping_or_too_small(game, size, text_size):
    game.resize(size)
    game.context.change(text_size=text_size, status_line=True, reduced_motion=True)
    for page in walk(game):
        check_layout(page)
        for style in {line.style for line in page.drawn} if size == (1280, 800) else ():
            assert text.render("H", style, (0, 0, 0)).get_bounding_rect(128).height >= 12, page.name
    if size == (1920, 1080):
        assert text.render("Hdp", game.context.theme.body, (0, 0, 0)).get_bounding_rect().height >= 26


@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
@pytest.mark.parametrize("sky", SKIES)
def test_text_stands_out_from_the_pixels_behind_it(game, sky, high_contrast, least):
    game.resize((1280, 800))
    game.context.change(sky=sky, high_contrast=high_contrast, reduced_motion=True)
    surface = game.context.window.surface
    for name, _, drawn in walk(game):
        for line in drawn:
            patch = line.ink.move_to(width=min(line.ink.width, 30)).inflate(2, 2)
            pixels = [
                tuple(surface.get_at((x, y)))
                for x in range(patch.left, patch.right)
                for y in range(patch.top, patch.bottom)
            ]
            ground = luminance(pygame.Color(Counter(pixels).most_common(1)[0][0]))
            inks = {luminance(pygame.Color(pixel)) for pixel in set(pixels)}
            assert max((max(ink, ground) + 0.05) / (min(ink, ground) + 0.05) for ink in inks) >= least, (
                name,
                line.words,
            )


def test_focus_selection_targets_and_hints_differ_in_shape(game, table, monkeypatch):
    """Compared by where they put ink at all, so neither colour nor brightness is needed."""
    game.resize((1280, 800))
    scene = table(played(0))
    area = scene.view.layout.cells[1].inflate(0, 20).clip(scene.theme.window)
    pictures = []
    for marks in (
        Marks(),
        Marks(focus=Hit(1)),
        Marks(held=Hit(1)),
        Marks(targets=[1]),
        Marks(hint=Arrow(Hit(1), 8)),
    ):
        monkeypatch.setattr(scene, "marks", lambda marks=marks: marks)
        scene.invalidate()
        game.frame(0)
        pictures.append(pygame.transform.grayscale(game.picture().subsurface(area)))
    plain, *marked = pictures
    shapes = [pygame.mask.from_threshold(picture, 0, (12, 12, 12), plain) for picture in marked]
    for a, b in combinations(shapes, 2):
        assert a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) > 200


def test_the_status_line_says_what_is_focused_and_what_happened(game, table):
    game.context.change(status_line=True)
    scene = table(played(0, 1))
    game.key("right", "right")
    assert scene.message().words == "The cards are dealt. Pile 3: 7 of hearts, 7 face down"
    game.key("left", "f")
    assert scene.message().words.startswith("Q♦ to the king foundation, 3♥ turned up.")
