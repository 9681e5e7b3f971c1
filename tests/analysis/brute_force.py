"""Small endgames, and an oracle for them that knows only the rules."""

from random import Random

from game.rules import KING, PILES, ROWS, SUITS, Position, foundation_card


def endgame(seed, cards=11):
    """A few piles that hold just what a few foundations still need."""
    random = Random(seed)
    places = [(row, suit) for row in ROWS for suit in SUITS]
    heights, left = [KING] * len(places), []
    unfinished = random.sample(range(len(places)), random.randint(1, 4))
    for _ in range(cards):
        index = random.choice(unfinished)
        left.append(foundation_card(*places[index], heights[index]))
        heights[index] -= 1
    piles, live = [()] * len(PILES), random.sample(PILES, random.randint(2, 5))
    for _, card in sorted((place + random.gauss(0, 4), card) for place, card in enumerate(left)):
        piles[random.choice(live)] += (card,)
    return Position(tuple(piles), (0,) * len(PILES), tuple(heights))


def can_win(start):
    seen, waiting = {start}, [start]
    while waiting:
        here = waiting.pop()
        if not any(here.piles):
            return True
        fresh = [after for move in here.legal_moves() if (after := here.play(move)) not in seen]
        seen.update(fresh)
        waiting += fresh
    return False


def wins(position, line):
    for move in line:
        position = position.play(move)
    return not any(position.piles)
