"""Where everything on the table goes, for any window and any text size."""

from typing import NamedTuple

from pygame import Rect

from game.play.slots import SLOTS, foundation_slot
from game.rules import CLUBS, DIAMONDS, HEARTS, KING, ROWS, SPADES
from game.ui.art.cards import CARD_ASPECT, INDEX_WIDTH
from game.ui.draw import text
from game.ui.draw.theme import Theme

_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)
_FOUNDATION_PITCH = 1.12  # These four are in card widths.
_LEAST_FAN, _LEAST_TALL_FAN = 2.6, 1.7
_WIDEST_INDEX = 0.4


class Needs(NamedTuple):
    """A scene says here what it wants room for."""

    prompt_widths: tuple[int, ...]
    longest_message: str
    header: int = 0  # A header this tall takes the place of the readouts and the ranks.
    band: int = 0  # A band this tall goes above the header, for a countdown.


class Bars(NamedTuple):
    """The bars lie above and below the ring of piles."""

    band: Rect
    header: Rect
    readouts: tuple[Rect, Rect]
    ranks: Rect
    footer: Rect
    prompts: tuple[Rect, ...]


class TableLayout(NamedTuple):
    window: Rect
    card: tuple[int, int]
    index_width: int
    cells: tuple[Rect, ...]  # By slot. Each is as tall as a card.
    gutter: int  # At a pile's left, for its face-down cards and badges.
    sails: tuple[Rect, Rect]  # Behind the aces and the kings.
    strip: Rect  # Between the sails, for messages.
    bars: Bars

    @property
    def kite(self) -> Rect:
        return self.sails[0].union(self.sails[1])


def table_layout(theme: Theme, needs: Needs) -> TableLayout:
    """Larger text takes room from the cards' pictures, and none from their indexes."""
    layout = _ring(theme, needs)
    if (size := theme.settings.text_size) == 100:
        return layout
    usual = Theme(theme.window.size, theme.settings._replace(text_size=100))
    narrower = tuple(width * 100 // size for width in needs.prompt_widths)
    index = _ring(usual, needs._replace(prompt_widths=narrower)).index_width
    return layout._replace(index_width=min(index, int(layout.card[0] * _WIDEST_INDEX)))


def _bars(theme: Theme, needs: Needs) -> Bars:
    area, gap = theme.window.inflate(-theme.px(20), -theme.px(14)), theme.px(5)
    band = area.move_to(height=needs.band)
    top = band.bottom + gap if needs.band else area.top
    bar = area.move_to(top=top, height=max(theme.px(34), theme.label.line + theme.px(4)))
    ranks = bar.move_to(width=KING * theme.px(33) + theme.px(16)).move_to(centerx=area.centerx)
    panel = bar.move_to(width=(area.width - ranks.width) // 2 - 2 * gap)
    if panel.width < text.width("00:00  000 00000*", theme.label) + theme.px(24):
        panel.width, ranks.top = (area.width - gap) // 2, bar.bottom + gap
    panel.width = min(panel.width, theme.label.size * 22)
    header = bar.move_to(height=needs.header) if needs.header else bar.union(ranks)
    prompts = _prompts(bar.move_to(bottom=area.bottom), needs.prompt_widths, gap)
    return Bars(
        band, header, (panel, panel.move_to(right=area.right)), ranks, prompts[0].unionall(prompts), prompts
    )


def _prompts(bottom_row: Rect, widths: tuple[int, ...], gap: int) -> tuple[Rect, ...]:
    """Lay the prompts in as few equal rows as hold them. A single row has any slack in its middle."""
    for per_row in (8, 4, 3, 2, 1):
        rows = [widths[first : first + per_row] for first in range(0, len(widths), per_row)]
        if all(sum(row) + gap * (len(row) - 1) <= bottom_row.width for row in rows):
            break
    rects = []
    for rise, row in enumerate(rows, 1 - len(rows)):
        slack = bottom_row.width + gap - sum(row) - gap * len(row)
        extra = min(slack // len(row), bottom_row.width if len(rows) > 1 else bottom_row.height // 2)
        x, top = bottom_row.left, bottom_row.top + rise * (bottom_row.height + gap)
        for i, width in enumerate(row):
            x += slack - extra * len(row) if i == len(row) // 2 else 0
            rects.append(Rect(x, top, width + extra, bottom_row.height))
            x += width + extra + gap
    return tuple(rects)


def _ring(theme: Theme, needs: Needs) -> TableLayout:
    """In a portrait window the side piles get rows of their own, above and below the foundations."""
    bars, tall, px = _bars(theme, needs), theme.portrait, theme.px
    area = bars.header.move_to(top=bars.header.bottom + px(12))
    area.height = bars.footer.top - px(9) - area.top
    gutter = text.width("12", theme.badge) + px(5)
    margin = text.width("A–K", theme.label) + px(22)  # At each end of a sail.
    spacing, least_gap = px(8), px(9)
    above = below = px(8)  # A sail reaches this far beyond its cards.
    strip_lines = len(text.wrap(needs.longest_message, theme.message, area.width - px(28)))
    strip_height = strip_lines * theme.message.line + px(8)

    row_count, beside = (6, 0) if tall else (4, 2)
    fixed_height = strip_height + 2 * (above + below)
    width = int(
        min(
            (area.height - fixed_height - (row_count - 2) * least_gap) / row_count * CARD_ASPECT,
            (area.width / 4 - gutter - spacing) / (_LEAST_TALL_FAN if tall else _LEAST_FAN),
            (area.width - 2 * margin - beside * (gutter + spacing))
            / (4 * _FOUNDATION_PITCH + beside * _LEAST_FAN),
        )
    )
    height = round(width / CARD_ASPECT)
    spare = area.height - fixed_height - row_count * height
    gap = min(spare // (row_count - 2), height // 3)
    top = area.top + (spare - gap * (row_count - 2)) // 2

    pitch = int(width * _FOUNDATION_PITCH)
    sail = Rect(0, 0, 4 * pitch + 2 * margin, above + height + below)
    aces = sail.move_to(midtop=(area.centerx, top + (row_count // 2 - 1) * (height + gap)))
    strip = Rect(area.left, aces.bottom, area.width, strip_height)
    kings = aces.move_to(top=strip.bottom)
    bottom = kings.bottom + (row_count // 2 - 1) * (height + gap) - height

    cells = [Rect() for _ in SLOTS]
    for i in range(4):
        cell = Rect(area.left + i * (area.width + spacing) // 4, top, (area.width - 3 * spacing) // 4, height)
        cells[i], cells[9 - i] = cell, cell.move_to(top=bottom)
        for row, behind in zip(ROWS, (aces, kings), strict=True):
            left = behind.left + margin + i * pitch + (pitch - width) // 2
            cells[foundation_slot(row, _SUIT_ORDER[i])] = Rect(left, behind.top + above, width, height)
    side = Rect(0, 0, cells[0].width * 2 if tall else aces.left - area.left - spacing, height)
    upper, lower = (top + height + gap, kings.bottom + gap) if tall else (aces.top + above, kings.top + above)
    cells[4], cells[5] = (side.move_to(right=area.right, top=y) for y in (upper, lower))
    cells[11], cells[10] = (side.move_to(left=area.left, top=y) for y in (upper, lower))
    index = round(width * INDEX_WIDTH)
    return TableLayout(theme.window, (width, height), index, tuple(cells), gutter, (aces, kings), strip, bars)
