"""The commands that report on games: show, solve, coach and review."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import reduce
from math import fsum, sqrt
from typing import NamedTuple

from game.analysis.review.findings import Mistake, Review
from game.analysis.solver.verdicts import Verdict
from game.commands.games import Games
from game.play.deals import Deal, Record
from game.play.notation import write_moves, write_record, write_remark
from game.play.session import Session
from game.rules import PILES, Move, Outcome, Position
from game.words.reports import (
    Result,
    Share,
    describe_ending,
    describe_summary,
    describe_verdict,
    progress_unit,
)
from game.words.review import describe_review

_Z = 1.959964  # This many standard deviations give 95% confidence.


class Totals:
    def __init__(self, possible: tuple[Result, ...]) -> None:
        """The first of the possible results is the win."""
        self._results = Counter(dict.fromkeys(possible, 0))
        self._win = possible[0]
        self._tethered = 0

    def add(self, result: Result, has_tether: bool) -> None:
        self._results[result] += 1
        self._tethered += has_tether or result == self._win  # A game already won has played its tether.

    def __str__(self) -> str:
        wins = self._results[self._win]
        of_tethered = _share(wins, self._tethered) if self._tethered else None
        return describe_summary(self._results, _share(wins, self._results.total()), of_tethered)


def confidence_interval(successes: int, trials: int) -> tuple[float, float]:
    """Return Wilson's 95% interval, which stays sound near 0% and 100%."""
    middle = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max((middle - spread) / (trials + _Z**2), 0), min((middle + spread) / (trials + _Z**2), 1)


def _share(successes: int, trials: int) -> Share:
    return Share(trials, successes / trials, *confidence_interval(successes, trials))


class Question(NamedTuple):
    deal: Deal
    position: Position


class Answer(NamedTuple):
    """An answer holds facts and no words, because the workers do not know the language in use."""

    question: Question
    result: Result
    moves: tuple[Move, ...]


def report(command: str, arguments: list[str], as_json: bool, jobs: int | None, depth: int | None) -> None:
    games = Games(arguments, depth)
    if command == "show":
        _show_all(games, as_json)
    elif command == "review":
        _review_all(games, as_json, jobs)
    elif command == "solve":
        _answer_all(games, _solve, "verdict", Totals(tuple(Verdict)), as_json, jobs)
    else:
        _answer_all(games, _coach, "outcome", Totals((Outcome.WON, Outcome.LOST)), as_json, jobs)


def _json_line(deal: Deal, **fields: object) -> str:
    """The number goes as text, because many JSON readers would round one of twenty digits."""
    number = None if deal.number is None else str(deal.number)
    return json.dumps({"deal": number, "depth": deal.depth, **fields})


def _show_all(games: Games, as_json: bool) -> None:
    for index, session in enumerate(games):
        if as_json:
            print(_state(session))
        else:
            print("\n" if index else "", write_record(session.record()), sep="", end="")


def _state(session: Session) -> str:
    position = session.position
    return _json_line(
        session.deal,
        piles=[[card.code for card in pile] for pile in position.piles],
        face_down=position.face_down,
        moves=list(map(str, session.now.moves())),
        legal=[] if session.out_of_time else list(map(str, position.legal_moves())),
        outcome=Outcome.LOST if session.out_of_time else position.outcome(),
        score=session.score,
    )


def _solve(question: Question) -> Answer:
    from game.analysis.solver.solver import solve

    verdict, moves = solve(question.position)
    return Answer(question, verdict, tuple(moves))


def _coach(question: Question) -> Answer:
    from game.analysis.coach.coach import play_out

    moves = tuple(play_out(question.position))
    return Answer(question, reduce(Position.play, moves, question.position).outcome(), moves)


def _headline(answer: Answer) -> str:
    (deal, position), result, moves = answer
    if isinstance(result, Verdict):
        return write_remark(deal, describe_verdict(result, len(moves), bool(position.tethers())))
    dealt = deal.depth * len(PILES)
    left = sum(map(len, position.piles)) - sum(move.goes_home for move in moves)
    return write_remark(deal, describe_ending(result, len(moves), dealt - left, dealt))


def _answer_all(
    games: Games,
    ask: Callable[[Question], Answer],
    field: str,
    totals: Totals,
    as_json: bool,
    jobs: int | None,
) -> None:
    from game.commands.parallel import cores, in_order

    questions = (Question(session.deal, session.position) for session in games)
    answers = in_order(ask, questions, min(jobs or cores(), games.count))
    with closing(answers), _progress(games.count) as print_one:
        for answer in answers:
            (deal, position), result, moves = answer
            totals.add(result, bool(position.tethers()))
            if as_json:
                print_one(_json_line(deal, **{field: result}, moves=list(map(str, moves))))
            elif moves and not games.has_range:
                print_one(f"{_headline(answer)}\n{write_moves(moves)}")
            else:
                print_one(_headline(answer))
    if games.count > 1:
        print(totals, file=sys.stderr if as_json else sys.stdout)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[str], None]]:
    """Give a function that prints one game's report, above a progress bar if someone is watching."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda text: print(text, flush=True)
        return
    from tqdm import tqdm

    with tqdm(total=total, unit=progress_unit(), leave=False) as bar:

        def print_one(text: str) -> None:
            with tqdm.external_write_mode():
                print(text, flush=True)
            bar.update()

        yield print_one


def _review_all(games: Games, as_json: bool, jobs: int | None) -> None:
    from game.commands.parallel import cores, in_order

    records = (session.record() for session in games)
    reviews = in_order(_review, records, min(jobs or cores(), games.count))
    with closing(reviews), _progress(games.count) as print_one:
        for record, found in reviews:
            if as_json:
                print_one(_review_as_json(record, found))
            else:
                print_one(write_remark(record.deal, describe_review(record, found)))


def _review(record: Record) -> tuple[Record, Review]:
    from game.analysis.review.review import review

    return record, review(record)


def _review_as_json(record: Record, found: Review) -> str:
    assert found.summary
    return _json_line(
        record.deal,
        chance=found.chances,
        mistakes=list(map(_mistake_fields, found.mistakes)),
        inaccuracies=list(map(_mistake_fields, found.inaccuracies)),
        luck_by_move=found.luck[1:],
        luck=round(fsum(found.luck), 4),
        accuracy=found.summary.accuracy,
        habits={habit: count._asdict() for habit, count in found.summary.habits.items()},
        habit=found.summary.habit,
    )


def _mistake_fields(mistake: Mistake) -> dict[str, object]:
    flaw, pile, card, other, number = mistake.reason
    return {
        "at": mistake.at,
        "played": list(map(str, mistake.played)),
        "better": list(map(str, mistake.better)),
        "cost": mistake.cost,
        "extra_moves": 0,  # Nothing estimates this any more, but scripts may still read it.
        "reason": flaw,
        "pile": None if pile is None else pile + 1,
        "card": card and card.code,
        "other": other and other.code,
        "number": number,
    }
