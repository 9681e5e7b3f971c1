"""The score and clock panels, the prompts and the message line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui import timing
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, chip_size
from game.ui.draw.collage import Piece
from game.ui.draw.text import Colour
from game.ui.draw.theme import CORAL, CREAM, GOLD, INK, Theme
from game.ui.input.actions import Action, Device
from game.ui.input.bindings import BINDABLE
from game.ui.input.devices import Devices
from game.ui.input.labels import Label, PadStyle, pad_label
from game.ui.table.layout import TableLayout


class Readout(NamedTuple):
    """One corner panel."""

    caption: str
    value: str
    note: str
    value_colour: Colour | None = None
    note_colour: Colour | None = None


class Prompt(NamedTuple):
    """What an action does now. It is a button too."""

    action: Action
    words: str
    enabled: bool = True
    urged: bool = False
    glyph: str = ""  # For a pointer, where the action's usual icon would mislead.


class Message(NamedTuple):
    words: str
    colour: Colour | None = None


def prompt_width(theme: Theme, devices: Devices) -> int:
    """Wide enough for either device's buttons, so that nothing shifts when the player changes hands."""
    labels = [devices.label(action, Device.KEYS) for action in BINDABLE]
    labels += [pad_label(devices.bindings[Device.PAD].code(a), style) for a in BINDABLE for style in PadStyle]
    chip = max(chip_size(theme, label)[0] for label in labels)
    return chip + text.width("Put back", theme.label) + theme.px(20)


def prompt_pieces(
    layout: TableLayout, prompts: Sequence[Prompt | None], devices: Devices, hovered: Action | None
) -> Iterator[Piece]:
    pointing = devices.in_hand is Device.MOUSE
    for prompt, rect in zip(prompts, layout.prompts, strict=True):
        if prompt:
            label = Label("", prompt.glyph) if prompt.glyph and pointing else devices.label(prompt.action)
            lit = prompt.urged or (pointing and prompt.enabled and prompt.action is hovered)
            yield Piece(rect, _paint_prompt, (prompt, label, lit))


def _paint_prompt(canvas: Canvas, rect: Rect, prompt: Prompt, label: Label, lit: bool) -> None:
    theme = canvas.theme
    if lit:
        fill, edge, ink, chip = GOLD, INK, INK, (INK, CREAM)
    elif prompt.enabled:
        fill, edge, ink, chip = theme.plate, theme.edge, theme.text, (CREAM, INK)
    else:
        fill, edge, ink, chip = theme.plate, theme.plate, theme.muted, (theme.raised, theme.muted)
    canvas.plate(rect, rect.height // 2, fill, edge)
    button = canvas.chip(
        label, *chip, midleft=(rect.left + (rect.height - theme.label.line) // 2, rect.centery)
    )
    style = theme.label if prompt.enabled else theme.small
    canvas.text(prompt.words, style, ink, midleft=(button.right + theme.px(7), rect.centery))


def readout_pieces(layout: TableLayout, readouts: Sequence[Readout]) -> Iterator[Piece]:
    for readout, rect, align in zip(readouts, layout.panels, ("left", "right"), strict=True):
        yield Piece(rect, _paint_readout, (readout, None if layout.panels_inline else align))


def _paint_readout(canvas: Canvas, rect: Rect, readout: Readout, align: str | None) -> None:
    """Three lines aligned to one side, or without `align` one line."""
    canvas.plate(rect, canvas.theme.px(16), canvas.theme.plate, canvas.theme.edge)
    inner = rect.inflate(-canvas.theme.px(24), -canvas.theme.px(18))
    if align:
        _draw_stacked(canvas, inner, readout, align)
    else:
        _draw_inline(canvas, inner, readout)


def _draw_stacked(canvas: Canvas, box: Rect, readout: Readout, align: str) -> None:
    theme, top = canvas.theme, box.top
    for words, styles, colour in (
        (readout.caption, (theme.label,), theme.muted),
        (readout.value, (theme.heading, theme.strong), readout.value_colour or theme.text),
        (
            readout.note,
            (theme.strong if readout.note_colour else theme.body, theme.small),
            readout.note_colour or theme.muted,
        ),
    ):
        style = next((style for style in styles if text.width(words, style) <= box.width), styles[-1])
        line = box.move_to(top=top, height=styles[0].line)
        canvas.lines([text.elide(words, style, box.width)], style, colour, line, align)
        top = line.bottom


def _draw_inline(canvas: Canvas, box: Rect, readout: Readout) -> None:
    theme, style, gap = canvas.theme, canvas.theme.label, canvas.theme.label.size * 3 // 4
    note = canvas.text(readout.note, style, readout.note_colour or theme.muted, midright=box.midright)
    room = note.left - box.left - text.width(readout.value, style) - 2 * gap
    caption = canvas.text(text.elide(readout.caption, style, room), style, theme.muted, midleft=box.midleft)
    canvas.text(
        readout.value, style, readout.value_colour or theme.text, midleft=(caption.right + gap, box.centery)
    )


def fuse_piece(theme: Theme, layout: TableLayout, seconds_left: int) -> Piece:
    """Time Attack's clock as a bar across the kite, which shrinks towards its middle."""
    track = Rect(0, 0, layout.kite.width - theme.px(30), theme.px(16)).move_to(center=layout.strip.center)
    return Piece(track, _paint_fuse, (min(seconds_left / 75, 1), seconds_left <= timing.LOW_TIME))


def _paint_fuse(canvas: Canvas, track: Rect, share: float, low: bool) -> None:
    theme = canvas.theme
    canvas.plate(track, track.height // 2, theme.plate, theme.edge)
    bar = track.inflate(-theme.px(6), -theme.px(6))
    canvas.plate(bar.inflate(round(bar.width * (share - 1)), 0), bar.height // 2, CORAL if low else GOLD)


def message_piece(theme: Theme, strip: Rect, message: Message) -> Piece:
    style, padding = theme.message, theme.px(28)
    room, most = strip.width - padding, strip.height // style.line
    lines = text.wrap(message.words, style, room)
    if len(lines) > most:
        lines = (*lines[: most - 1], text.elide(" ".join(lines[most - 1 :]), style, room))
    size = (max(text.width(line, style) for line in lines) + padding, len(lines) * style.line + theme.px(6))
    return Piece(Rect((0, 0), size).move_to(center=strip.center), _paint_message, (lines, message.colour))


def _paint_message(canvas: Canvas, plate: Rect, lines: tuple[str, ...], colour: Colour | None) -> None:
    theme = canvas.theme
    canvas.plate(plate, theme.px(16), theme.plate, colour or theme.edge)
    canvas.lines(lines, theme.message, colour or theme.text, plate)
