"""The backdrops. Only small pieces are rasterised, so that a window of any size is quick to fill."""

from random import Random

import pygame

from game.ui.art.drawings import Size, drawing

SKIES = ("day", "dusk", "night")  # Those that the player can choose.
HEIGHTS = ("day", "fields", "cloud", "gold", "violet", "aurora", "stars")  # Ascent's, from the ground up.

_CLOUD_SHAPES = 3
_AIR_SIZE = (96, 135)  # Smooth enough to be stretched over any window.
_STARS = {"dusk": 70, "night": 190, "violet": 90, "aurora": 220, "stars": 520}

# Each as (drawing, x, y, width, opacity): x and y are fractions of the window, the width is in the
# pixels of a 1920x1080 one. The brightest sit where the ring of piles leaves room.
_PIECES = {
    "day": (
        ("day-cloud-0", 0.06, 0.70, 400, 200),
        ("day-cloud-1", 0.93, 0.43, 380, 150),
        ("day-cloud-2", 0.23, 0.27, 300, 90),
        ("day-cloud-2", 0.76, 0.76, 300, 190),
        ("day-kite", 0.955, 0.63, 34, 255),
        ("day-kite", 0.215, 0.61, 22, 210),
    ),
    "dusk": (
        ("crescent", 0.945, 0.30, 64, 255),
        ("sun", 0.5, 0.885, 170, 255),
        ("dusk-cloud-0", 0.07, 0.69, 380, 110),
        ("dusk-cloud-1", 0.92, 0.60, 360, 70),
        ("dusk-cloud-2", 0.68, 0.77, 300, 170),
        ("dusk-kite", 0.215, 0.58, 26, 200),
        ("dusk-kite", 0.83, 0.70, 20, 200),
    ),
    "night": (
        ("moon", 0.94, 0.31, 180, 255),
        ("night-cloud-0", 0.07, 0.70, 380, 110),
        ("night-cloud-2", 0.965, 0.335, 260, 190),
        ("night-cloud-1", 0.72, 0.75, 320, 100),
    ),
    "fields": (
        ("day-cloud-0", 0.05, 0.34, 520, 235),
        ("day-cloud-1", 0.50, 0.20, 560, 130),
        ("day-cloud-2", 0.96, 0.27, 460, 220),
        ("day-cloud-2", 0.25, 0.87, 200, 230),
        ("balloon", 0.962, 0.56, 84, 255),
        ("balloon", 0.76, 0.80, 44, 235),
        ("birds", 0.25, 0.52, 110, 200),
    ),
    "cloud": (
        ("cloud-cloud-1", 0.10, 0.24, 760, 170),
        ("cloud-cloud-0", 0.93, 0.46, 720, 220),
        ("cloud-cloud-2", 0.55, 0.16, 620, 110),
        ("cloud-cloud-2", 0.06, 0.60, 680, 220),
        ("cloud-cloud-1", 0.74, 0.73, 640, 190),
        ("birds", 0.76, 0.22, 90, 170),
    ),
    "gold": (
        ("sun", 0.5, 0.83, 300, 255),
        ("gold-cloud-0", 0.04, 0.76, 460, 230),
        ("gold-cloud-1", 0.96, 0.77, 420, 230),
        ("gold-cloud-2", 0.95, 0.50, 240, 90),
        ("birds", 0.955, 0.34, 100, 220),
    ),
    "violet": (("crescent", 0.955, 0.33, 96, 255), ("comet", 0.26, 0.17, 190, 200)),
    "aurora": (
        ("aurora", 0.20, 0.36, 900, 255),
        ("aurora", 0.83, 0.44, 900, 220),
        ("moon", 0.755, 0.17, 170, 255),
    ),
    "stars": (
        ("planet", 0.955, 0.36, 150, 255),
        ("comet", 0.27, 0.16, 240, 255),
        ("moon", 0.05, 0.6, 150, 255),
    ),
}


def sky(name: str, size: Size) -> pygame.Surface:
    width, height = size
    land = drawing(f"sky/{name}-land")
    _, _, land_width, land_height = land.box
    scale = max(min(height / 1080, width / 1200), width / land_width)

    air = drawing(f"sky/{name}-air").render(_AIR_SIZE).convert(pygame.Surface((1, 1), 0, 32))
    surface = pygame.transform.smoothscale(air, size)
    _scatter_stars(surface, _STARS.get(name, 0), scale)
    for piece, x, y, piece_width, opacity in _PIECES[name]:
        sprite = drawing(f"sky/{piece}").at_width(round(piece_width * scale))
        sprite.set_alpha(opacity)
        # What is near the horizon keeps its distance from the hills in a tall window.
        middle = height - (1 - y) * 1080 * scale if y > 0.65 else y * height
        surface.blit(sprite, sprite.get_rect(center=(x * width, middle)))
    in_view = land._replace(box=(-width / scale / 2, 0, width / scale, land_height))
    hills = in_view.at_width(width)
    surface.blit(hills, (0, height - hills.height))
    return surface


def cloud(name: str, index: int, width: int) -> pygame.Surface:
    """Draw a cloud in that sky's light. Any index will do, since the shapes repeat."""
    return drawing(f"sky/{name}-cloud-{index % _CLOUD_SHAPES}").at_width(width)


def _scatter_stars(surface: pygame.Surface, count: int, scale: float) -> None:
    """The stars are the same every time, and fade towards the horizon."""
    random = Random(1)
    sprites = [drawing("sky/star").at_width(max(2, round(width * scale))) for width in (6, 9, 15)]
    for sprite in random.choices(sprites, (12, 6, 1), k=count):
        depth = random.random() ** 1.3
        sprite.set_alpha(round(random.uniform(130, 255) * (1 - 0.85 * depth)))
        surface.blit(sprite, (random.random() * surface.width, depth * 0.7 * surface.height))
