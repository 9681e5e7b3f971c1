"""The score and clock panels and the message line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.play.deals import FULL_DEPTH
from game.play.session import Session
from game.play.snapshot import Snapshot
from game.settings import Settings
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import GOLD, Theme
from game.ui.table.layout import TableLayout
from game.words import figures, games
from game.words.language import _

_MESSAGE_PADDING = 28


class Readout(NamedTuple):
    caption: str
    value: str
    note: str
    value_colour: Colour | None = None
    note_colour: Colour | None = None


class Message(NamedTuple):
    words: str
    colour: Colour | None = None
    is_status: bool = False  # It only repeats the last move and the focus.


def score_readout(shown: Snapshot, points: int, rolling: bool, settings: Settings) -> Readout:
    home, total = shown.progress
    if settings.hide_score:
        return Readout(_("Home"), str(home), _("of {total}").format(total=total))
    score, colour = figures.number(points), GOLD if rolling else None
    if (multiplier := shown.tally.multiplier) > 1:
        return Readout(_("Score"), score, _("Streak ×{times}").format(times=multiplier), colour, GOLD)
    return Readout(_("Score"), score, games.cards_home(home), colour)


def clock_readout(session: Session, settings: Settings) -> Readout:
    moves = games.starred(figures.moves(session.now.move_count), session.assisted)
    name = games.deal_name(session.deal.number, session.day, brief=True)
    if session.deal.depth != FULL_DEPTH:
        name = games.game_name(session)
    clock = "" if settings.hide_clock else figures.clock(session.seconds)
    return Readout(name, clock, moves)


def readout_pieces(layout: TableLayout, readouts: Sequence[Readout | None]) -> Iterator[Piece]:
    for readout, rect in zip(readouts, layout.bars.readouts, strict=True):
        if readout:
            yield Piece(rect, _paint_readout, (readout,))


def _paint_readout(canvas: Canvas, rect: Rect, readout: Readout) -> None:
    """A readout that is short of room drops its caption first, and then its note."""
    theme, gap = canvas.theme, canvas.theme.px(10)
    canvas.plate(rect, rect.height // 2, theme.plate, theme.edge)
    box = rect.inflate(-theme.px(28), 0)
    style = theme.strong if theme.strong.line <= rect.height else theme.label
    room = box.width - text.width(readout.value, style) - gap
    if (room := room - text.width(readout.note, theme.label)) >= 0:
        canvas.text(readout.note, theme.label, readout.note_colour or theme.muted, midright=box.midright)
    if text.width(readout.caption, theme.small) + gap <= room:
        box.left = canvas.text(readout.caption, theme.small, theme.muted, midleft=box.midleft).right + gap
    canvas.text(readout.value, style, readout.value_colour or theme.text, midleft=box.midleft)


def message_fits(theme: Theme, strip: Rect, words: str) -> bool:
    lines = text.wrap(words, theme.message, strip.width - theme.px(_MESSAGE_PADDING))
    return len(lines) * theme.message.line <= strip.height


def message_piece(theme: Theme, strip: Rect, message: Message) -> Piece:
    style, padding = theme.message, theme.px(_MESSAGE_PADDING)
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
