"""Walks every scene at every shape of window, and measures the text that is really drawn."""

from itertools import combinations
from typing import NamedTuple

import pygame
import pytest
from pygame import Rect

from game.ui.art.sky import SKIES
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.panels.panel import PanelScene
from game.ui.table.fan import Hit
from game.ui.table.picture.marks import Marks, Pointing
from tests.support.tour import Tour, played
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


class Drawn(NamedTuple):
    words: str
    style: text.Style
    ink: Rect


@pytest.fixture
def walk(game, monkeypatch):
    """Yields each page of each scene, with the text that the top scene drew on it."""
    drawn, draw_text = [], Canvas.text

    def recording(canvas, words, style, colour, **anchor):
        rect = draw_text(canvas, words, style, colour, **anchor)
        if words.strip():
            drawn.append(
                Drawn(words, style, text.render(words, style, colour).get_bounding_rect().move(rect.topleft))
            )
        return rect

    monkeypatch.setattr(Canvas, "text", recording)

    def pages():
        tour = Tour(game)
        for stop in tour.stops:
            tour.stops[stop]()
            scene = game.scene
            for page in range(min(getattr(scene, "page_count", 1), 4)):
                drawn.clear()
                scene.draw(Canvas(game.context.window.surface, scene.theme), 0)
                yield f"{stop}, page {page + 1}", scene, list(drawn)
                if isinstance(scene, PanelScene):
                    scene.turn(1)

    return pages


def boxes(scene):
    """What must not overlap."""
    if isinstance(scene, PanelScene):
        return [widget.rect for widget in scene.widgets]
    layout = scene.view.layout
    return [
        *layout.cells,
        *layout.bars.readouts,
        layout.bars.ranks,
        *filter(None, layout.bars.prompts),
        layout.strip,
    ]


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_clipped_overlapping_or_too_small(game, walk, size, text_size):
    game.resize(size)
    game.context.change(text_size=text_size, status_line=True, reduced_motion=True)
    game.context.window.minimised = True  # Each page is drawn once, by the walk.
    window = Rect((0, 0), size)
    for name, scene, drawn in walk():
        for rects in (boxes(scene), [line.ink for line in drawn]):
            assert all(window.contains(rect) for rect in rects), name
            assert not [(a, b) for a, b in combinations(rects, 2) if a.colliderect(b)], name
        for line in drawn:
            assert not line.words.endswith("…") or line.words == "Thinking…", name
            if isinstance(scene, PanelScene):
                assert any(rect.contains(line.ink) for rect in boxes(scene)), (name, line.words)
            if size == (1280, 800):
                assert text.render("H", line.style, (0, 0, 0)).get_bounding_rect(128).height >= 12, name
    if size == (1920, 1080):
        assert text.render("Hdp", scene.theme.body, (0, 0, 0)).get_bounding_rect().height >= 26


@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
@pytest.mark.parametrize("sky", SKIES)
def test_text_stands_out_from_the_pixels_behind_it(game, walk, sky, high_contrast, least):
    game.resize((1280, 800))
    game.context.change(sky=sky, high_contrast=high_contrast, reduced_motion=True)
    game.context.window.minimised = True
    surface = game.context.window.surface
    for name, _, drawn in walk():
        for line in drawn:
            patch = line.ink.move_to(width=min(line.ink.width, 30)).inflate(2, 2)
            pixels = [
                tuple(surface.get_at((x, y)))
                for x in range(patch.left, patch.right)
                for y in range(patch.top, patch.bottom)
            ]
            ground = luminance(pygame.Color(max(set(pixels), key=pixels.count)))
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
        Marks(hint=Pointing(Hit(1), 8)),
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
