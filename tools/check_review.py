"""Check the review on games that took no part in its tuning: `python -m tools.check_review`."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial, reduce
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from game.analysis.coach.coach import play_out
from game.analysis.review.chance import chance
from game.analysis.review.findings import Mistake, Review, Summary
from game.analysis.review.review import review
from game.analysis.review.seen import acts_of
from game.play.deals import Deal, Record
from game.play.habits import Habit
from game.rules import Move, Position
from tools.simulation import pupil
from tools.simulation.deals import tethered_deals
from tools.simulation.field import Sample, mixed_games, position_after, pupils_game, random_game, samples

FIRST_DEAL = 700_001
PLAYOUTS = 100  # The pupil plays this many games after each mistake, and as many after the better moves.
COACHS_GAMES, PADDED_MOVES = 30, 10_000

Player = Callable[[Deal], Record]
PUPILS: dict[str, Player] = {"The pupil": pupils_game} | {
    f"Without `{habit}`": partial(pupils_game, lacking=habit) for habit in Habit
}
reviewed: Callable[[Record], Review] = cache(review)


def summary(record: Record) -> Summary:
    found = reviewed(record).summary
    assert found
    return found


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def heading(*cells: str) -> str:
    return f"\n{row(*cells)}\n{'|---' * len(cells)}|"


def lost_games(player: Player) -> Iterator[Record]:
    return (game for game in map(player, tethered_deals(FIRST_DEAL)) if any(position_after(game).piles))


def diagnosis(lost: dict[str, list[Record]]) -> Iterator[str]:
    yield heading("Habit named in lost games, %", *(f"`{habit}`" for habit in Habit), "None")
    for name, games in lost.items():
        named = Counter(summary(game).habit for game in games)
        yield row(name, *(round(100 * named[habit] / len(games)) for habit in (*Habit, None)))
    sound = [summary(game).habits for game in lost["The pupil"]]
    shares = (sum(s[habit].broken for s in sound) / sum(s[habit].chances for s in sound) for habit in Habit)
    yield "\nThe pupil breaks them at these shares of its chances: " + ", ".join(f"{s:.1%}" for s in shares)


def calibration(positions: int) -> Iterator[str]:
    """Each tenth has as many positions, a few from a game, and the pupil plays each out four times."""
    random, tenths = Random(1), [list[tuple[float, Sample]]() for _ in range(10)]
    for game in mixed_games(FIRST_DEAL):
        for sample in samples(game, share=0.1, strays=0, random=random):
            predicted = chance(sample.act.after)
            tenths[min(int(10 * predicted), 9)].append((predicted, sample))
        if min(map(len, tenths)) >= positions:
            break
    drawn = [random.sample(tenth, positions) for tenth in tenths]
    yield heading("Predicted, %", *(f"{100 * fmean(said for said, _ in tenth):.1f}" for tenth in drawn))
    won = (fmean(sample.pupils_share(4, random) for _, sample in tenth) for tenth in drawn)
    yield row("The pupil won, %", *(f"{100 * share:.1f}" for share in won))


def lost_graphs(lost: dict[str, list[Record]]) -> Iterator[str]:
    yield heading("Lost games", "Graph above 85%", "With a mistake", "Gain after the better move, points")
    every_gain = []
    for name, games in lost.items():
        high = fmean(fmean(chance > 0.85 for chance in reviewed(game).chances) for game in games)
        worst = [(game, mistake) for game in games for mistake in reviewed(game).mistakes[:1]]
        every_gain += (gains := [_gain(*each) for each in worst[: len(games) // 4]])
        yield row(name, f"{high:.0%}", f"{len(worst) / len(games):.0%}", _mean_and_error(gains))
    yield f"\nOver the worst mistakes of {len(every_gain)} games, the gain is {_mean_and_error(every_gain)}."


def _gain(game: Record, mistake: Mistake) -> float:
    """Shuffle before either line is played, so that the card which it turns is unknown too."""
    start, here, random = game.deal.position(), position_after(game, mistake.at), Random(mistake.at)
    gain = 0
    for _ in range(PLAYOUTS):
        shuffled = _reshuffled(here, len(here.tethers()) == len(start.tethers()), random)
        played, better = (reduce(Position.play, line, shuffled) for line in (mistake.played, mistake.better))
        gain += pupil.wins(better, 1, seed=(seed := random.getrandbits(31))) - pupil.wins(
            played, 1, seed=seed
        )
    return 100 * gain / PLAYOUTS


def _reshuffled(position: Position, needs_tether: bool, random: Random) -> Position:
    piles = list(zip(position.piles, position.face_down, strict=True))
    hidden = [card for pile, count in piles for card in pile[:count]]
    while True:
        order = iter(random.sample(hidden, len(hidden)))
        other = position._replace(
            piles=tuple((*islice(order, count), *pile[count:]) for pile, count in piles)
        )
        if other.tethers() or not needs_tether:
            return other


def _mean_and_error(values: list[float]) -> str:
    return f"{fmean(values):.0f} ± {stdev(values) / sqrt(len(values)):.0f}" if len(values) > 1 else "too few"


def accuracy(games: int) -> Iterator[str]:
    def played(player: Player, count: int) -> list[Record]:
        return [player(deal) for deal in islice(tethered_deals(FIRST_DEAL), count)]

    coachs = played(lambda deal: Record(deal, tuple(play_out(deal.position()))), min(games, COACHS_GAMES))
    others = {name: played(player, games) for name, player in (PUPILS | {"At random": random_game}).items()}
    yield heading("Won or lost", "Mean accuracy", "Lowest", "Highest", "A habit is named", "With a mistake")
    for name, records in ({"The coach": coachs} | others).items():
        scores = [summary(game).accuracy for game in records]
        blamed = fmean(summary(game).habit is not None for game in records)
        marked = fmean(bool(reviewed(game).mistakes) for game in records)
        yield row(name, round(fmean(scores)), min(scores), max(scores), f"{blamed:.0%}", f"{marked:.0%}")
    times, moves = list(map(_seconds, coachs)), median(len(game.moves) for game in coachs)
    yield f"\nA review of about {moves:.0f} moves takes {median(times):.2f} s, at worst {max(times):.2f} s."
    padded = coachs[0]._replace(moves=tuple(_padded(coachs[0])))
    yield f"The first, padded to {len(padded.moves)} moves, takes {_seconds(padded):.2f} s."


def _seconds(game: Record) -> float:
    start = process_time()
    review(game)
    return process_time() - start


def _padded(game: Record) -> Iterable[Move]:
    """Each gesture that can be taken back has its first move made and taken back many times before it."""
    acts = list(acts_of(game.deal.position(), game.moves))
    repeats = PADDED_MOVES // 2 // sum(not act.is_for_good for act in acts)
    for act in acts:
        source, target = act.moves[0]
        yield from [] if act.is_for_good else [Move(source, target), Move(target, source)] * repeats
        yield from act.moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each player")
    parser.add_argument("--positions", type=int, default=400, help="for each tenth of the chance")
    arguments = parser.parse_args()
    lost = {name: list(islice(lost_games(player), arguments.games)) for name, player in PUPILS.items()}
    tables = (diagnosis(lost), calibration(arguments.positions), lost_graphs(lost), accuracy(arguments.games))
    for table in tables:
        print(*table, sep="\n", flush=True)


if __name__ == "__main__":
    main()
