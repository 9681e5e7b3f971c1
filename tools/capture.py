"""Makes the README's pictures from the real game: python -m tools.capture

With --sheets FOLDER it makes contact sheets of every scene instead, in colour and in grey.
"""

import argparse
from pathlib import Path

import pygame
from PIL import Image

from game.analysis.solver.finish import short_finish
from game.play.gestures import gestures
from game.ui.input.actions import Action
from game.ui.shell.transitions import ToTable, go
from tests.support.driver import Driver, scratch_game
from tests.support.players import PadPlayer
from tests.support.tour import Tour, played, winning_line

IMAGES = Path(__file__).parents[1] / "docs" / "images"
_SCREENSHOTS = {"table": "dusk", "menu": "day", "review": "night", "ascent": "dusk"}
_FILM_SIZE, _FILM_RATE = (640, 400), 20
_SHEETS: dict[str, tuple[tuple[int, int], dict[str, object]]] = {
    "1280x800": ((1280, 800), {}),
    "1920x1080-day": ((1920, 1080), {"sky": "day"}),
    "800x500": ((800, 500), {"sky": "night"}),
    "1280x720-large-text": ((1280, 720), {"text_size": 200, "high_contrast": True, "four_colour": True}),
    "1024x768": ((1024, 768), {"text_size": 150}),
    "3440x1440": ((3440, 1440), {}),
    "800x1280": ((800, 1280), {}),
    "800x1280-large-text": ((800, 1280), {"text_size": 200}),
}
_SHEET_COLUMNS, _THUMBNAIL = 5, (640, 640)


def _photograph(driver: Driver) -> Image.Image:
    surface = driver.picture()
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def screenshots() -> None:
    with scratch_game() as driver:
        tour = Tour(driver)
        driver.button("up")
        for stop, sky in _SCREENSHOTS.items():
            driver.context.change(sky=sky)
            tour.visit(stop)
            driver.wait(0.3)
            _photograph(driver).save(IMAGES / f"{stop}.png", optimize=True)


def film() -> None:
    """Film the deal, a few moves by pad, and then the same game's finish."""
    frames = []
    with scratch_game(played(0)) as driver:

        def roll(seconds: float) -> None:
            for _ in range(round(seconds * _FILM_RATE)):
                driver.frame(1 / _FILM_RATE)
                frames.append(_photograph(driver).resize(_FILM_SIZE, Image.Resampling.LANCZOS))

        pad, line = PadPlayer(driver), winning_line()
        driver.button("up")
        roll(1.4)
        for move, count in gestures(driver.scene.session.position, line[:12]):
            pad.make(move, count)
            roll(0.4)
        ending = next(
            session
            for session in map(played, range(len(line) - 30, len(line)))
            if short_finish(session.position)
        )
        driver.loop.stage.follow(go(ToTable(ending)))
        driver.until(lambda: driver.scene.finish.moves)
        roll(0.8)
        pad.do(Action.HINT)
        while driver.page == "table":
            roll(0.05)
        roll(4)
    first, *rest = frames
    first.save(
        IMAGES / "play.webp", save_all=True, append_images=rest, duration=1000 // _FILM_RATE, quality=45
    )


def sheets(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (size, options) in _SHEETS.items():
        with scratch_game(size=size) as driver:
            driver.context.change(**options)
            tour, pictures = Tour(driver), []
            for stop in tour.stops:
                tour.visit(stop)
                pictures.append(picture := _photograph(driver))
                picture.thumbnail(_THUMBNAIL)
        width, height = (side + 6 for side in pictures[0].size)
        sheet = Image.new(
            "RGB", (width * _SHEET_COLUMNS, height * -(-len(pictures) // _SHEET_COLUMNS)), "white"
        )
        for i, picture in enumerate(pictures):
            sheet.paste(picture, (i % _SHEET_COLUMNS * width, i // _SHEET_COLUMNS * height))
        sheet.save(folder / f"{name}.png")
        sheet.convert("L").save(folder / f"{name}-grey.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sheets", type=Path, metavar="FOLDER")
    if folder := parser.parse_args().sheets:
        sheets(folder)
    else:
        IMAGES.mkdir(exist_ok=True)
        screenshots()
        film()


if __name__ == "__main__":
    main()
