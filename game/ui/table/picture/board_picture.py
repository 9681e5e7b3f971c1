"""A board as pieces of the picture, for one theme and layout."""

from collections.abc import Collection, Iterable, Iterator

from pygame import Rect

from game.play.slots import SLOTS, wanted_cards
from game.rules import PILES, Card
from game.ui.draw.canvas import Canvas
from game.ui.draw.collage import Piece
from game.ui.draw.deck import Deck, Laid, deck_for
from game.ui.draw.theme import Theme
from game.ui.table.board import Board
from game.ui.table.picture import card_pieces, guides
from game.ui.table.picture.badges import badges
from game.ui.table.picture.marks import MarkPieces, Marks
from game.ui.table.picture.sails import sail_pieces


class BoardPicture:
    """Most of the table is still in any one frame, so the pieces of those parts are kept."""

    def __init__(self, theme: Theme, board: Board) -> None:
        self._theme, self._board = theme, board
        self.deck = deck_for(theme, board.layout.card[0], board.layout.index_width)
        self._ground: list[Piece] = []
        self._lying: dict[int, list[Piece]] = {}
        self._labels: dict[int, list[Piece]] = {}
        self._wanted: frozenset[tuple[Card, int]] = frozenset()
        self._foundations: tuple[int, ...] = ()
        self._named: Collection[int] = ()

    def ground(self, sky: str, in_the_sky: Iterable[Piece]) -> list[Piece]:
        theme, position = self._theme, self._board.position
        self.deck.take_the_table()
        if self._foundations != position.foundations:
            self._foundations = position.foundations
            self._ground = [*sail_pieces(theme, self._board.layout, position)]
        return [Piece(theme.window, _paint_sky, (sky,)), *in_the_sky, *self._ground]

    def cards(self, marks: Marks, named: Collection[int], blend: float) -> Iterator[Piece]:
        """From back to front. `named` are the piles whose numbers show."""
        board, theme, guided = self._board, self._theme, self._theme.settings.guides
        disturbed, wanted = (
            board.take_disturbed(),
            wanted_cards(board.position.foundations) if guided else frozenset(),
        )
        news = {card for card, _ in wanted ^ self._wanted}
        relabelled = {
            slot
            for slot in SLOTS
            if news and (slot not in PILES or not news.isdisjoint(board.position.face_up(slot)))
        }
        relabelled |= {*named} ^ {*self._named}
        self._named, self._wanted = named, wanted
        marked = MarkPieces(theme, board, marks, blend)
        for slot in SLOTS:
            if slot in disturbed or slot not in self._lying:
                self._lying[slot] = [*card_pieces.lying_cards(board, self.deck, slot, blend)]
            if slot in disturbed or slot in relabelled or slot not in self._labels:
                self._labels[slot] = [
                    *badges(board, theme, slot, slot in named),
                    *guides.wanted_marks(board, theme, slot, wanted),
                ]
            yield from (*self._lying[slot], *marked.of_slot(slot), *self._labels[slot])
        yield from card_pieces.flying_cards(board, self.deck, blend)
        if guided and (pour := marks.pour):
            yield from guides.pour_preview(board.layout, board.position, pour, marks.targets)
        yield from marked.arrows()

    def covered(self) -> Iterator[Piece]:
        """One card back in each place, whatever is there."""
        for cell in self._board.layout.cells:
            card = Rect((0, 0), self.deck.size).move_to(center=cell.center)
            yield Piece(
                card.inflate(2 * self.deck.blur, 3 * self.deck.blur), _paint_back, (self.deck, card.topleft)
            )


def _paint_sky(canvas: Canvas, area: Rect, sky: str) -> None:
    """By name, so that a table which is done with keeps no backdrop alive."""
    canvas.image(canvas.theme.sky_named(sky))


def _paint_back(canvas: Canvas, area: Rect, deck: Deck, at: tuple[int, int]) -> None:
    deck.draw_fan(canvas.surface, [Laid(None, *at, None)])
