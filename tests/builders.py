"""Short ways to write cards, moves and positions in tests."""

from random import Random

from game.rules import ACES, DECK, KINGS, PILES, Move, Position

_CARDS = {card.code: card for card in DECK}
_TARGETS = {str(pile + 1): pile for pile in PILES} | {"A": ACES, "K": KINGS}


def card(code):
    return _CARDS[code]


def move(text):
    source, target = text.split("-")
    return Move(_TARGETS[source], _TARGETS[target])


def moves(text):
    return tuple(map(move, text.split()))


def position(*piles, foundations=(1,) * 8):
    """Piles from bottom to top, as in `"3D TC | 9H KD"`: the cards before the bar are face down."""
    piles = (*piles, *[""] * (len(PILES) - len(piles)))
    return Position(
        tuple(tuple(map(card, pile.replace("|", " ").split())) for pile in piles),
        tuple(len(pile.rpartition("|")[0].split()) for pile in piles),
        tuple(foundations),
    )


def random_play(start, seed, length):
    """Yield (move, position) along a random game that prefers foundation plays."""
    random, here = Random(seed), start
    for _ in range(length):
        if not (legal := here.legal_moves()):
            return
        chosen = random.choice([m for m in legal if m.goes_home] or legal)
        here = here.play(chosen)
        yield chosen, here
