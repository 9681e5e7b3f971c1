"""Pick Flight School's levels on going home later and its real deals: `python -m tools.pick_levels`.

The other levels are kept as they are, because players hold stars for them. Each face-up level's shortest win
is proved afresh. The same files come out every time.
"""

import argparse
from collections import deque
from functools import reduce
from random import Random

from game.analysis.coach.coach import play_out
from game.analysis.packed import legal_moves, pack, play, tethers_showing
from game.analysis.solver.solver import short_win, solve
from game.analysis.solver.verdicts import Verdict
from game.play.deals import Deal
from game.play.habits import Habit
from game.play.school import DEALS_FILE, LEVELS_FILE, Level, Topic, chapter_on, levels, write_level
from game.rules import ACES, KING, PILES, ROWS, SUITS, Card, Position, foundation_card
from tools.simulation import pupil
from tools.simulation.deals import tethered_deals

ENDING_SIZES = (9, 12, 15)  # The cards in each level on going home later.
DEPTH = 3  # Of the real deals.
GAMES, MARGIN = 100, 5  # Of these games, at most so many may be lost with the habit, or won without it.
SUIT_MARGIN = 15  # Suits decide so few short games that hardly any deal would meet the usual margin.
FRESH_SEED, FRESH_GAMES = 10**6, 1000  # The printed table is from games that had no part in the picking.
_TOP_FIRST = (0, 1, 2, 3, 11, 4)  # These piles lie close together.


def fewest_moves(start: Position) -> int:
    """Search a face-up position exhaustively, in order of the moves made between piles.

    Every card goes home exactly once, so the win with the fewest of those moves is the shortest.
    """
    queue, seen = deque([(pack(start), 0)]), set()
    while queue:
        table, builds = queue.popleft()
        piles, wanted = table
        if not any(piles):
            return cards_left(start) + builds
        if (key := (*sorted(piles), wanted)) in seen or not tethers_showing(table):
            continue
        seen.add(key)
        for source, target in legal_moves(table):
            if target >= ACES:
                queue.appendleft((play(table, source, target), builds))
            else:
                queue.append((play(table, source, target), builds + 1))
    raise ValueError("the position cannot be won")


def cards_left(position: Position) -> int:
    return sum(map(len, position.piles))


def turns_on(habit: Habit, start: Position) -> bool:
    """Say whether the pupil wins with the habit and loses without. A few games rule out most tables."""
    without, margin = pupil.EVERY_HABIT - {habit}, SUIT_MARGIN if habit is Habit.SUIT else MARGIN
    return all(
        pupil.wins(start, games, without) <= slack and pupil.wins(start, games) >= games - slack
        for games, slack in ((1, 0), (10, 2), (GAMES, margin))
    )


def random_ending(random: Random, cards: int) -> Position:
    """Deal cards back from a few complete foundations, face up, and tangle them with a few swaps."""
    heights = {(row, suit): KING for row in ROWS for suit in SUITS}
    unfinished, used = random.sample(list(heights), 3), _TOP_FIRST[: cards // 4 + 2]
    taken = []
    for row, suit in random.sample(unfinished * (KING - 1), cards):
        taken.append(foundation_card(row, suit, heights[row, suit]))
        heights[row, suit] -= 1
    for _ in range(cards // 4):
        one, other = random.sample(range(cards), 2)
        taken[one], taken[other] = taken[other], taken[one]
    piles = {pile: tuple(taken[place :: len(used)]) for place, pile in enumerate(used)}
    return Position(tuple(piles.get(pile, ()) for pile in PILES), (0,) * len(PILES), tuple(heights.values()))


def card_to_hold_back(start: Position) -> Card | None:
    """Return the only card that can go home, if sending it loses and a short win first lands on it."""
    moves = start.legal_moves()
    homeward = [move for move in moves if move.goes_home]
    if len(homeward) != 1 or not any(move.target == homeward[0].source for move in moves):
        return None
    (slip,) = homeward
    if not turns_on(Habit.HOME_LATER, start) or solve(start.play(slip)).verdict is not Verdict.UNWINNABLE:
        return None
    return start.top(slip.source) if short_win(start)[0].target == slip.source else None


def level_on_going_home_later(number: int, cards: int) -> Level:
    random = Random(number)
    while True:
        start = random_ending(random, cards)
        if start.tethers() and (card := card_to_hold_back(start)):
            return Level(Topic.HOME_LATER, number, Deal(start), short_win(start), card=card)


def real_deal(habit: Habit) -> Level:
    """The coach sets par, since it does not peek either, and the pupil makes many idle moves."""
    deals = (deal for deal in tethered_deals(1, DEPTH) if turns_on(habit, deal.start))
    played = (Level(chapter_on(habit).topics[0], None, deal, tuple(play_out(deal.start))) for deal in deals)
    return next(
        level for level in played if not any(reduce(Position.play, level.line, level.deal.start).piles)
    )


def table_row(level: Level, habit: Habit) -> str:
    start, deal = level.deal.start, level.deal.number or ""
    with_it, without = (
        pupil.wins(start, FRESH_GAMES, habits, FRESH_SEED) / FRESH_GAMES
        for habits in (pupil.EVERY_HABIT, pupil.EVERY_HABIT - {habit})
    )
    return f"| `{level.key}` | {deal} | {cards_left(start)} | {level.par} | {with_it:.1%} | {without:.1%} |"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    kept = [
        level for level in levels().values() if not level.is_real_deal and level.topic is not Topic.HOME_LATER
    ]
    picked = [level_on_going_home_later(*each) for each in enumerate(ENDING_SIZES, 1)]
    face_up = [level._replace(best=fewest_moves(level.deal.start)) for level in (*kept, *picked)]
    deals = [real_deal(habit) for habit in Habit]
    for file, written in ((LEVELS_FILE, face_up), (DEALS_FILE, deals)):
        file.write_text("".join(f"{write_level(level)}\n" for level in written), "utf-8", newline="\n")
    print("| Level | Deal | Cards | Par | Won with the habit | Won without |\n|---|---|---|---|---|---|")
    for level in picked:
        print(table_row(level, Habit.HOME_LATER))
    for level, habit in zip(deals, Habit, strict=True):
        print(table_row(level, habit))


if __name__ == "__main__":
    main()
