"""Random endings that can be won, made by playing backwards from a won game."""

from random import Random

from game.play.school import Chapter
from game.rules import ACES, KING, KINGS, PILES, ROWS, SUITS, Card, Position, foundation_card

TALLEST = 5
_TOP_FIRST = (0, 1, 2, 3, 11, 4, 10, 5, 8, 7, 9, 6)


def ending(random: Random, cards: int, chapter: Chapter) -> Position:
    """Make a random ending, with the foundations as the chapter needs them."""
    suits = random.sample(SUITS, random.choice((2, 2, 3) if cards < 14 else (2, 3, 4)))
    places = [(row, suit) for row in ROWS for suit in SUITS]
    order: list[tuple[int, int]] = []
    if chapter is Chapter.FOUNDATIONS:  # One suit's two are bound to want the same card.
        rank = random.randrange(4, 11)
        order = [(ACES, suits[0])] * (KING + 1 - rank) + [(KINGS, suits[0])] * rank
        suits = suits[1:]
    elif chapter is Chapter.TETHER:  # One wants its last card.
        order = [(random.choice(ROWS), suits[0])]
        suits = [suit for suit in SUITS if suit != suits[0]]
    live = [(row, suit) for suit in suits for row in random.sample(ROWS, random.choice((1, 1, 2)))]
    while len(order) < cards:
        if order.count(place := random.choice(live)) < KING - 1:
            order.append(place)
    random.shuffle(order)
    heights = dict.fromkeys(places, KING)
    piles: list[list[Card]] = [[] for _ in range(min(cards // 3 + random.choice((1, 2, 3)), len(PILES)))]
    for row, suit in order:
        _put(random, piles, foundation_card(row, suit, heights[row, suit]))
        heights[row, suit] -= 1
        if random.random() < 0.6:
            _take_back_a_pour(random, piles)
    piles += [[] for _ in PILES[len(piles) :]]
    random.shuffle(piles)
    return Position(tuple(map(tuple, piles)), (0,) * len(PILES), tuple(heights.values()))


def varied(random: Random, start: Position) -> Position:
    """Swap two cards, or move a few elsewhere. The result may not be winnable."""
    piles = [list(pile) for pile in start.piles]
    used = [pile for pile in piles if pile]
    one, other = random.choice(used), random.choice([*used, *used, random.choice(piles)])
    at = random.randrange(len(one))
    if other and random.random() < 0.4:
        there = random.randrange(len(other))
        one[at], other[there] = other[there], one[at]
    else:
        span = slice(at, at + random.choice((1, 1, 1, 2, 3)))
        cards, one[span] = one[span], []
        there = random.randint(0, len(other))
        other[there:there] = cards
    return start._replace(piles=tuple(map(tuple, piles)))


def gathered(start: Position) -> Position:
    """Move the piles close together at the top of the table, keeping their order."""
    used = [pile for pile in start.piles if pile]
    placed = dict(zip(sorted(_TOP_FIRST[: len(used)]), used, strict=True))
    return start._replace(piles=tuple(placed.get(pile, ()) for pile in PILES))


def _put(random: Random, piles: list[list[Card]], card: Card) -> None:
    room = [pile for pile in piles if len(pile) < TALLEST] or piles
    weights = [6 if pile and pile[-1].neighbours(card) else 1 for pile in room]
    random.choices(room, weights)[0].append(card)


def _take_back_a_pour(random: Random, piles: list[list[Card]]) -> None:
    if runs := [pile for pile in piles if len(pile) > 1 and pile[-1].neighbours(pile[-2])]:
        run, other = random.choice(runs), random.choice(piles)
        while other is not run and len(other) < TALLEST and len(run) > 1 and run[-1].neighbours(run[-2]):
            other.append(run.pop())
            if random.random() < 0.4:
                break
