"""The bar that says what each action does now. Its prompts are buttons too."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from pygame import Rect

from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece, chip_size
from game.ui.draw.theme import CREAM, GOLD, INK, Theme
from game.ui.input.actions import Action, Click, Device, Point, Press
from game.ui.input.bindings import Label, PadStyle, pad_label
from game.ui.input.devices import Devices
from game.ui.table.layout import TableLayout

# How many clicks of a multi-click these take. Others take one, or they would act on whatever came next.
_REPEATED = (Action.UNDO, Action.REDO, Action.POUR, Action.FEWER, Action.LEFT, Action.RIGHT)
_CLICKS_TAKEN = dict.fromkeys(_REPEATED, inf) | {Action.HINT: 2}


class Prompt(NamedTuple):
    action: Action
    words: str
    enabled: bool = True  # A prompt that can do nothing is not drawn, but keeps its place.
    urged: bool = False
    glyph: str = ""  # A pointer sees this icon, where the action's usual one would mislead.


class Prompts(NamedTuple):
    """These are the bar's places, from left to right."""

    menu: Prompt | None = None
    help: Prompt | None = None
    undo: Prompt | None = None
    redo: Prompt | None = None
    aside: Prompt | None = None
    fewer: Prompt | None = None
    more: Prompt | None = None
    confirm: Prompt | None = None

    def __or__(self, others: "Prompts") -> "Prompts":
        return Prompts(*(ours or theirs for ours, theirs in zip(self, others, strict=True)))


def prompt_widths(theme: Theme, devices: Devices, *bars: Prompts) -> tuple[int, ...]:
    """Make each place wide enough for any of these bars on any device, so that nothing shifts in play."""

    def width(prompt: Prompt | None) -> int:
        if not prompt:
            return 0
        code = devices.bindings[Device.PAD].code(prompt.action)
        labels = [devices.label(prompt.action, Device.KEYS), *(pad_label(code, style) for style in PadStyle)]
        return (
            max(chip_size(theme, label)[0] for label in labels)
            + text.width(prompt.words, theme.label)
            + theme.px(22)
        )

    return tuple(max(map(width, place)) for place in zip(*bars, strict=True))


def prompt_at(layout: TableLayout, prompts: Prompts, at: Point) -> Prompt | None:
    place = Rect(at, (1, 1)).collidelist(layout.bars.prompts)
    return prompts[place] if place >= 0 else None


def press_of(prompt: Prompt, click: Click) -> Press | None:
    taken = not click.secondary and click.nth <= _CLICKS_TAKEN.get(prompt.action, 1)
    return Press(prompt.action, Device.MOUSE) if taken else None


def prompt_pieces(
    layout: TableLayout, prompts: Prompts, devices: Devices, hovered: Action | None
) -> Iterator[Piece]:
    pointing = devices.in_hand is Device.MOUSE
    for prompt, rect in zip(prompts, layout.bars.prompts, strict=True):
        if prompt and prompt.enabled:
            label = Label("", prompt.glyph) if prompt.glyph and pointing else devices.label(prompt.action)
            lit = prompt.urged or (pointing and prompt.action is hovered)
            yield Piece(rect, _paint_prompt, (prompt, label, lit))


def _paint_prompt(canvas: Canvas, rect: Rect, prompt: Prompt, label: Label, lit: bool) -> None:
    theme = canvas.theme
    if lit:
        fill, edge, ink, chip = GOLD, INK, INK, (INK, CREAM)
    else:
        fill, edge, ink, chip = theme.plate, theme.edge, theme.text, (CREAM, INK)
    canvas.plate(rect, rect.height // 2, fill, edge)
    button = canvas.chip(
        label, *chip, midleft=(rect.left + (rect.height - theme.label.line) // 2, rect.centery)
    )
    canvas.text(prompt.words, theme.label, ink, midleft=(button.right + theme.px(6), rect.centery))
