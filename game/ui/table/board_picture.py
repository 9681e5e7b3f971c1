"""A board as pieces of the picture, for one theme and layout."""

from collections.abc import Iterator

from pygame import Rect

from game.play.slots import SLOTS
from game.rules import PILES
from game.ui.draw.canvas import Canvas
from game.ui.draw.collage import Piece
from game.ui.draw.deck import deck_for
from game.ui.draw.theme import Theme
from game.ui.table import card_pieces
from game.ui.table.board import Board
from game.ui.table.marks import MarkPieces, Marks
from game.ui.table.sails import sail_pieces


class BoardPicture:
    """Most of the table is still in any one frame, so the pieces of those parts are kept."""

    def __init__(self, theme: Theme, board: Board) -> None:
        self._theme, self._board = theme, board
        self.deck = deck_for(theme, board.layout.card[0])
        self._ground: tuple[tuple[int, ...], list[Piece]] = ((), [])  # And for which foundations.
        self._slots: dict[int, tuple[list[Piece], list[Piece]]] = {}

    def ground(self) -> list[Piece]:
        theme, position = self._theme, self._board.position
        if self._ground[0] != position.foundations:
            sails = sail_pieces(theme, self._board.layout, position)
            self._ground = (position.foundations, [Piece(theme.window, _paint_sky), *sails])
        return self._ground[1]

    def cards(self, marks: Marks, blend: float) -> Iterator[Piece]:
        """From back to front."""
        board, theme = self._board, self._theme
        for slot in board.take_disturbed():
            self._slots.pop(slot, None)
        marked = MarkPieces(theme, board, marks, blend)
        for slot in sorted(SLOTS, key=lambda slot: slot == board.spread):
            if slot not in self._slots:
                badges = card_pieces.badges(board, theme, slot, blend) if slot in PILES else ()
                self._slots[slot] = ([*card_pieces.lying_cards(board, self.deck, slot, blend)], [*badges])
            lying, on_top = self._slots[slot]
            yield from (*lying, *marked.of_slot(slot), *on_top)
        yield from card_pieces.flying_cards(board, self.deck, blend)
        yield from marked.arrow()


def _paint_sky(canvas: Canvas, area: Rect) -> None:
    canvas.image(canvas.theme.sky)
