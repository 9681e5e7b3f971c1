"""The text commands: show, solve and coach."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import reduce
from typing import NamedTuple

from game.analysis.solver.verdicts import Verdict
from game.commands.games import Games
from game.commands.summary import Summary
from game.play.deals import Deal
from game.play.notation.writer import write_moves, write_record, write_remark
from game.play.session import Session
from game.rules import PILES, Move, Outcome, Position
from game.words.reports import Result, describe_ending, describe_verdict, progress_unit


class Question(NamedTuple):
    deal: Deal
    position: Position


class Answer(NamedTuple):
    """Facts only: the workers do not know the language in use."""

    question: Question
    result: Result
    moves: tuple[Move, ...]


def report(command: str, arguments: list[str], as_json: bool, jobs: int | None, depth: int | None) -> None:
    games = Games(arguments, depth)
    if command == "show":
        _show_all(games, as_json)
    elif command == "solve":
        _answer_all(games, _solve, "verdict", Summary(tuple(Verdict)), as_json, jobs)
    else:
        _answer_all(games, _coach, "outcome", Summary((Outcome.WON, Outcome.LOST)), as_json, jobs)
    print(end="", flush=True)  # So that a closed pipe shows now, not as Python exits.


def json_line(deal: Deal, **fields: object) -> str:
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
    return json_line(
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
    summary: Summary,
    as_json: bool,
    jobs: int | None,
) -> None:
    from game.commands.parallel import cores, in_order

    questions = (Question(session.deal, session.position) for session in games)
    answers = in_order(ask, questions, min(jobs or cores(), games.count))
    with closing(answers), progress(games.count) as print_one:
        for answer in answers:
            (deal, position), result, moves = answer
            summary.add(result, bool(position.tethers()))
            if as_json:
                print_one(json_line(deal, **{field: result}, moves=list(map(str, moves))))
            elif moves and not games.has_range:
                print_one(f"{_headline(answer)}\n{write_moves(moves)}")
            else:
                print_one(_headline(answer))
    if games.count > 1:
        print(summary, file=sys.stderr if as_json else sys.stdout)


@contextmanager
def progress(total: int) -> Iterator[Callable[[str], None]]:
    """Gives a function that prints one game's report, above a progress bar if someone is watching."""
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
