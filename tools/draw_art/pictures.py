"""What shows in a card's window: the courts, the aces, and the pale ground behind each suit's pips."""

from game.rules import SUIT_LETTERS, SUITS
from game.ui.art.drawings import Drawing
from tools.draw_art.jacks import JACKS
from tools.draw_art.kings import KINGS
from tools.draw_art.portrait import SKY_TINTS, backdrop, portrait
from tools.draw_art.queens import QUEENS
from tools.draw_art.shapes import (
    AMBER,
    CREAM,
    GOLD,
    INK,
    SUIT_INK,
    bow,
    fill,
    line,
    mix,
    puff,
    sign,
    symmetric,
)

_WINDOW = (-88, 0, 176, 326)
_HILLS = ("#7CC4A2", "#7FA6DC", "#F0968F", "#F7BE68")


def _ground(suit: int) -> str:
    tint = SKY_TINTS[suit]
    hill = fill("M-93 280C-50 258-10 268 20 282S70 290 93 278V331H-93Z", mix(CREAM, tint, 0.48))
    return backdrop(mix(CREAM, tint, 0.26)) + hill + puff(46, 116, 0.85, CREAM) + puff(-50, 226, 0.7, CREAM)


def _ace(suit: int) -> str:
    """Draw the suit's sign, flown on a kite."""
    tint = SKY_TINTS[suit]
    pale = mix(tint, CREAM, 0.62)
    hills = fill("M-93 296C-50 276-10 286 20 300S70 304 93 292V331H-93Z", _HILLS[suit])
    sky = backdrop(tint) + puff(-56, 44, 0.75, pale) + puff(56, 232, 0.85, pale) + hills
    tail = line("M0 232C0 256-46 246-46 272S10 300 50 280", INK, 1.8)
    tail += (
        bow(-22, 251, 1.3, 70, SUIT_INK)
        + bow(-44, 280, 1.3, -30, CREAM)
        + bow(-6, 292, 1.3, 90, SUIT_INK)
        + bow(34, 286, 1.3, 72, CREAM)
    )
    border = fill(symmetric("M0 12Q36 66 83 108Q34 166 0 238"), SUIT_INK)
    sail = fill(symmetric("M0 23Q34 70 75 108Q32 161 0 225"), CREAM) + fill(
        "M0 23Q34 70 75 108H-75Q-32 161 0 225Z", mix(CREAM, GOLD, 0.42)
    )
    spars = line("M0 22V226M-75 108H75", AMBER, 2)
    return (
        sky
        + tail
        + border
        + sail
        + spars
        + sign(suit, 0, 112, 0.9, CREAM)
        + sign(suit, 0, 112, 0.8, SUIT_INK)
    )


def drawings() -> dict[str, Drawing]:
    pictures = {}
    for suit in SUITS:
        letter = SUIT_LETTERS[suit]
        pictures[letter] = _ground(suit)
        pictures["A" + letter] = _ace(suit)
        for rank, sitters in (("J", JACKS), ("Q", QUEENS), ("K", KINGS)):
            pictures[rank + letter] = portrait(suit, sitters[suit])
    return {f"pictures/{name}": Drawing(_WINDOW, markup) for name, markup in pictures.items()}
