"""Walks every page of every scene, and measures the text that is really drawn."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple
from unittest.mock import patch

from pygame import Rect

from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.plates import Colour
from game.ui.panels.panel import PanelScene
from game.words.language import _
from tests.support.driver import Driver
from tests.support.tour import Tour


class Drawn(NamedTuple):
    words: str
    style: text.Style
    ink: Rect


class Seen(NamedTuple):
    name: str
    scene: Any
    drawn: list[Drawn]  # By the top scene.


def walk(driver: Driver) -> Iterator[Seen]:
    drawn: list[Drawn] = []
    draw_text = Canvas.text

    def recording(canvas: Canvas, words: str, style: text.Style, colour: Colour, **anchor: Any) -> Rect:
        rect = draw_text(canvas, words, style, colour, **anchor)
        if words.strip():
            drawn.append(
                Drawn(words, style, text.render(words, style, colour).get_bounding_rect().move(rect.topleft))
            )
        return rect

    driver.context.window.minimised = True  # Each page is drawn once, here.
    tour = Tour(driver)
    with patch.object(Canvas, "text", recording):
        for name, visit in tour.stops.items():
            visit()
            scene = driver.scene
            for page in range(min(getattr(scene, "page_count", 1), 4)):
                drawn.clear()
                scene.draw(Canvas(driver.context.window.surface, scene.theme), 0)
                yield Seen(f"{name}, page {page + 1}", scene, list(drawn))
                if isinstance(scene, PanelScene):
                    scene.turn(1)


def _boxes(scene: Any) -> list[Rect]:
    """What must not overlap."""
    if isinstance(scene, PanelScene):
        return [widget.rect for widget in scene.widgets]
    layout = scene.view.layout
    return [*layout.cells, layout.bars.header, *filter(None, layout.bars.prompts), layout.strip]


def check_layout(page: Seen) -> None:
    name, scene, drawn = page
    boxes = _boxes(scene)
    for rects in (boxes, [line.ink for line in drawn]):
        assert all(scene.theme.window.contains(rect) for rect in rects), (
            f"{name}: something is outside the window"
        )
    assert not any(a.colliderect(b) for a, b in combinations(boxes, 2)), f"{name}: two parts overlap"
    for a, b in combinations(drawn, 2):
        assert not a.ink.colliderect(b.ink), f"{name}: {a.words!r} overlaps {b.words!r}"
    for line in drawn:
        cut = line.words.endswith("…") and line.words not in (_("Thinking…"), _("Reviewing…"), _("Working…"))
        assert not cut, f"{name}: {line.words!r} is cut short"
        if isinstance(scene, PanelScene):
            assert any(box.contains(line.ink) for box in boxes), (
                f"{name}: {line.words!r} spills out of its place"
            )
