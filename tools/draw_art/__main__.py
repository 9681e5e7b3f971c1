"""Write the drawn art to assets/art: `python -m tools.draw_art`.

The files in suits/, ranks/ and glyphs/ there are their own source.
"""

from game.resources import ASSETS
from tools.draw_art import backs, emblems, heights, pictures, skies


def documents() -> dict[str, str]:
    """Return the text of each file, by its path under assets/art."""
    texts = {}
    for module in (backs, emblems, heights, pictures, skies):
        for name, (box, markup) in module.drawings().items():
            view = " ".join(f"{number:g}" for number in box)
            texts[f"{name}.svg"] = (
                f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">\n{markup}</svg>\n'
            )
    return texts


def main() -> None:
    for name, text in documents().items():
        path = ASSETS / "art" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
