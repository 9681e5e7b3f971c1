"""Count the coach's results and habits, for docs/inside/coach.md and docs/strategy.md.

boxkite coach 100001-103000 --json > games.jsonl
python -m tools.coach_habits games.jsonl
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from pathlib import Path
from statistics import mean, median

from game.commands.reports import confidence_interval
from game.play.deals import Record
from game.rules import PILES, ROWS, Position
from tools.simulation.played import played_games


def habits(game: Record) -> Iterator[tuple[str, float]]:
    """Yield named observations of one game. A move made several times running is one choice."""
    here = game.deal.position()
    halfway = sum(here.face_down) // 2
    for move, repeats in groupby(game.moves):
        count, hidden = len(list(repeats)), sum(here.face_down)
        after = reduce(Position.play, [move] * count, here)
        tops = [card for pile in PILES if (card := here.top(pile))]
        if hidden:
            yield "different ranks on top, while cards are face down", len({card.rank for card in tops})
            if any(card == here.wanted(row, card.suit) for card in tops for row in ROWS):
                yield "share of chances to go home passed up, while cards are face down", not move.goes_home
        if not move.goes_home:
            suited = here.piles[move.source][-1].suit == here.piles[move.target][-1].suit
            yield "share of choices between piles that land in suit", suited
        if sum(after.face_down) < hidden:
            yield "share of turned cards that lay under just one", count == 1
        for moment, left in ("half the cards are turned", halfway), ("the last card is turned", 0):
            if sum(after.face_down) <= left < hidden:
                yield f"piles left when {moment}", sum(map(bool, after.piles))
                yield f"cards home when {moment}", after.cards_home
        here = after
    if lost := any(here.piles):
        yield "share of losses with a third or more still face down", 3 * sum(here.face_down) >= 2 * halfway
    else:
        yield "moves", len(game.moves)
    yield "won", not lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path)
    seen = defaultdict(list)
    for game in played_games(parser.parse_args().games):
        for name, value in habits(game):
            seen[name].append(value)
    games, moves = len(seen.pop("won")), seen.pop("moves", [])
    low, high = confidence_interval(len(moves), games)
    print(f"won {len(moves)} of {games} with a tether: {len(moves) / games:.1%} ({low:.1%} to {high:.1%})")
    print(f"moves in a win: median {median(moves or [0]):.0f}, most {max(moves, default=0)}")
    for name, values in sorted(seen.items()):
        print(f"{name}: {mean(values):.2f}")


if __name__ == "__main__":
    main()
