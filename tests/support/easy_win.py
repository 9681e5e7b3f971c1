"""Games that are quick to make and quick to win."""

from random import Random

from game.play.deals import Record, laid_out
from game.rules import KING, PILE_SIZE, PILES, ROWS, SUITS, Card, Move, foundation_card


def easy_win(seed: int) -> Record:
    """A layout that is won by foundation plays alone, and those plays."""
    random = Random(seed)
    heights = {(row, suit): 1 for row in ROWS for suit in SUITS}
    foundations, sources = list(heights) * (KING - 1), list(PILES) * PILE_SIZE
    random.shuffle(foundations)
    random.shuffle(sources)
    piles: list[tuple[Card, ...]] = [() for _ in PILES]
    for (row, suit), source in zip(foundations, sources, strict=True):
        heights[row, suit] += 1
        piles[source] = (foundation_card(row, suit, heights[row, suit]), *piles[source])
    moves = tuple(Move(source, row) for (row, _), source in zip(foundations, sources, strict=True))
    return Record(laid_out(tuple(piles)), moves)
