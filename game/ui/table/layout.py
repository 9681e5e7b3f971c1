"""Where everything on the table goes, for any window and any text size."""

from typing import NamedTuple

from pygame import Rect

from game.play.slots import SLOTS, foundation_slot
from game.rules import CLUBS, DIAMONDS, HEARTS, ROWS, SPADES
from game.ui.art.cards import CARD_ASPECT, INDEX_WIDTH
from game.ui.draw import text
from game.ui.draw.theme import Theme

PROMPT_SLOTS = 8  # Four in each lower corner.
_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)
_FOUNDATION_PITCH = 1.12  # In card widths.


class Needs(NamedTuple):
    """What a scene wants room for."""

    prompt_width: int
    readable_cards: int  # How many cards of a pile should show their index without spreading.
    longest_message: str


class TableLayout(NamedTuple):
    window: Rect
    card: tuple[int, int]
    cells: tuple[Rect, ...]  # By slot. Each is as tall as a card.
    gutter: int  # At a pile's left, for its face-down cards and badges.
    sails: tuple[Rect, Rect]  # Behind the aces and the kings.
    strip: Rect  # Between the sails, for messages.
    panels: tuple[Rect, Rect]  # The score and the clock.
    panels_inline: bool
    prompts: tuple[Rect, ...]

    @property
    def kite(self) -> Rect:
        return self.sails[0].union(self.sails[1])


class _Surround(NamedTuple):
    """The panels and prompts, and what they leave for the ring."""

    ring: Rect
    corner: int  # The width they take from each end of the top and bottom rows.
    panels: tuple[Rect, Rect]
    prompts: tuple[Rect, ...]


def table_layout(theme: Theme, needs: Needs) -> TableLayout:
    """Panels and prompts go in the corners if they fit there and cost the cards little, else in bars."""
    in_bars = _ring(theme, needs, _bars(theme, needs))
    if theme.portrait:
        return in_bars
    in_corners = _ring(theme, needs, _corners(theme, needs))
    furniture = [*in_corners.panels, *in_corners.prompts]
    clear = all(rect.collidelist([*in_corners.cells, *in_corners.sails]) < 0 for rect in furniture)
    return in_corners if clear and in_corners.card[0] >= 0.92 * in_bars.card[0] else in_bars


def _prompt_height(theme: Theme) -> int:
    return max(theme.px(36), theme.label.line + theme.px(6))


def _corners(theme: Theme, needs: Needs) -> _Surround:
    area = theme.window.inflate(-theme.px(20), -theme.px(20))
    width = max(needs.prompt_width, text.width("Streak ×5", theme.strong) + theme.px(44))
    panel = Rect(0, 0, width, theme.label.line + theme.heading.line + theme.body.line + theme.px(18))
    prompt = Rect(0, 0, width, _prompt_height(theme))
    pitch = prompt.height + theme.px(5)
    prompts = tuple(
        prompt.move_to(left=left, bottom=area.bottom - pitch * rise)
        for left in (area.left, area.right - width)
        for rise in (3, 2, 1, 0)
    )
    panels = (panel.move_to(topleft=area.topleft), panel.move_to(topright=area.topright))
    return _Surround(area, width + theme.px(6), panels, prompts)


def _bars(theme: Theme, needs: Needs) -> _Surround:
    area, gap = theme.window.inflate(-theme.px(20), -theme.px(16)), theme.px(5)
    height = _prompt_height(theme)
    least = text.width("Deal 12345  10:00  100 moves*", theme.label) + theme.px(30)
    if 2 * least + gap <= area.width:
        panel = Rect(0, 0, min(max(least * 5 // 4, area.width // 3), (area.width - gap) // 2), height)
        panels = (panel.move_to(topleft=area.topleft), panel.move_to(topright=area.topright))
    else:
        panel = area.move_to(height=height)
        panels = (panel, panel.move(0, height + gap))
    columns = next((n for n in (8, 4, 3) if n * (needs.prompt_width + gap) - gap <= area.width), 2)
    rows, pitch = -(-PROMPT_SLOTS // columns), (area.width + gap) // columns
    top = area.bottom + gap - rows * (height + gap)
    prompts = tuple(
        Rect(area.left + i % columns * pitch, top + i // columns * (height + gap), pitch - gap, height)
        for i in range(PROMPT_SLOTS)
    )
    ring_top = panels[1].bottom + gap
    return _Surround(Rect(area.left, ring_top, area.width, top - gap - ring_top), 0, panels, prompts)


def _ring(theme: Theme, needs: Needs, surround: _Surround) -> TableLayout:
    """In a portrait window the side piles get rows of their own, above and below the foundations."""
    area, tall = surround.ring, theme.portrait
    gutter = text.width("12", theme.label) + theme.px(9)
    margin = text.width("A–K", theme.label) + theme.px(26)  # At each end of a sail.
    spacing, least_gap = theme.px(8), theme.px(9)
    above, below = theme.px(6), theme.px(16)  # Of a sail, around its cards.
    strip_lines = len(text.wrap(needs.longest_message, theme.message, area.width - theme.px(28)))
    strip_height = strip_lines * theme.message.line + theme.px(8)

    fan = 1 + (needs.readable_cards - 1) * INDEX_WIDTH
    row_count = 6 if tall else 4
    long_row = area.inflate(-2 * surround.corner, 0)
    fixed_height = strip_height + 2 * (above + below) + theme.px(4)
    beside = 0 if tall else 2
    width = int(
        min(
            (area.height - fixed_height - (row_count - 2) * least_gap) / row_count * CARD_ASPECT,
            (long_row.width / 4 - gutter - spacing) / (min(fan, 1.5) if tall else fan),
            (area.width - 2 * margin - beside * (gutter + 2 * spacing))
            / (4 * _FOUNDATION_PITCH + beside * fan),
        )
    )
    height = round(width / CARD_ASPECT)
    spare = area.height - fixed_height - row_count * height
    gap = min(spare // (row_count - 2), height // 4)
    top = area.top + theme.px(4) + (spare - gap * (row_count - 2)) // 2

    pitch = int(width * _FOUNDATION_PITCH)
    sail = Rect(0, 0, 4 * pitch + 2 * margin, above + height + below)
    aces = sail.move_to(midtop=(area.centerx, top + (row_count // 2 - 1) * (height + gap)))
    strip = Rect(area.left, aces.bottom, area.width, strip_height)
    kings = aces.move_to(top=strip.bottom)
    bottom = kings.bottom + (row_count // 2 - 1) * (height + gap) - height

    cells = [Rect() for _ in SLOTS]
    for i in range(4):
        cell = Rect(long_row.left + i * long_row.width // 4, top, long_row.width // 4 - spacing, height)
        cells[i], cells[9 - i] = cell.move(spacing // 2, 0), cell.move(spacing // 2, bottom - top)
        for row, behind in zip(ROWS, (aces, kings), strict=True):
            left = behind.left + margin + i * pitch + (pitch - width) // 2
            cells[foundation_slot(row, _SUIT_ORDER[i])] = Rect(left, behind.top + above, width, height)
    side = Rect(0, 0, cells[0].width * 3 // 2 if tall else aces.left - area.left - 2 * spacing, height)
    upper, lower = (top + height + gap, kings.bottom + gap) if tall else (aces.top + above, kings.top + above)
    cells[4], cells[5] = (side.move_to(right=area.right, top=y) for y in (upper, lower))
    cells[11], cells[10] = (side.move_to(left=area.left, top=y) for y in (upper, lower))

    panels, inline = surround.panels, not surround.corner
    return TableLayout(
        theme.window,
        (width, height),
        tuple(cells),
        gutter,
        (aces, kings),
        strip,
        panels,
        inline,
        surround.prompts,
    )
