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
from game.play.notation import write_moves, write_record
from game.play.session import Session
from game.rules import Move, Outcome, Position


class Question(NamedTuple):
    deal: str | None  # As text, because many JSON readers would round a number of twenty digits.
    position: Position


class Answer(NamedTuple):
    question: Question
    result: str
    moves: tuple[Move, ...]
    words: str


def report(command: str, arguments: list[str], as_json: bool, jobs: int | None) -> None:
    games = Games(arguments)
    if command == "show":
        for index, session in enumerate(games):
            if as_json:
                print(json.dumps(_state(session)))
            else:
                print("\n" * (index > 0) + write_record(session.record()), end="")
    elif command == "solve":
        _answer_all(games, _solve, "verdict", Summary(tuple(Verdict)), as_json, jobs)
    else:
        _answer_all(games, _coach, "outcome", Summary((Outcome.WON, Outcome.LOST)), as_json, jobs)
    print(end="", flush=True)  # So that a closed pipe shows now, not as Python exits.


def _state(session: Session) -> dict[str, object]:
    deal, position = _question(session)
    return {
        "deal": deal,
        "piles": [[card.code for card in pile] for pile in position.piles],
        "face_down": position.face_down,
        "moves": list(map(str, session.now.moves())),
        "legal": [] if session.out_of_time else list(map(str, position.legal_moves())),
        "outcome": session.outcome,
        "score": session.score,
    }


def _question(session: Session) -> Question:
    return Question(None if session.deal.number is None else str(session.deal.number), session.position)


def _solve(question: Question) -> Answer:
    from game.analysis.solver.solver import solve

    verdict, moves = solve(question.position)
    if verdict is Verdict.WINNABLE:
        words = f"winnable in {_counted(moves)}" if moves else "already won"
    elif verdict is Verdict.UNKNOWN:
        words = "unknown: the search reached its limit"
    elif question.position.tethers():
        words = "unwinnable: every line was tried"
    else:
        words = "unwinnable: no pile has an ace or a king at the bottom"
    return Answer(question, verdict, tuple(moves), words)


def _coach(question: Question) -> Answer:
    from game.analysis.coach.coach import play_out

    moves = tuple(play_out(question.position))
    end = reduce(Position.play, moves, question.position)
    words = f"{end.outcome()} after {_counted(moves)}, with {end.cards_home} of 96 cards home"
    return Answer(question, end.outcome(), moves, words)


def _counted(moves: tuple[Move, ...]) -> str:
    return f"{len(moves)} move{'s' * (len(moves) != 1)}"


def _answer_all(
    games: Games,
    ask: Callable[[Question], Answer],
    field: str,
    summary: Summary,
    as_json: bool,
    jobs: int | None,
) -> None:
    from game.commands.parallel import cores, in_order

    answers = in_order(ask, map(_question, games), min(jobs or cores(), games.count))
    with closing(answers), _progress(games.count) as print_one:
        for (deal, position), result, moves, words in answers:
            summary.add(result, bool(position.tethers()))
            if as_json:
                print_one(json.dumps({"deal": deal, field: result, "moves": list(map(str, moves))}))
            else:
                how = f"\n{write_moves(moves)}" if moves and not games.has_range else ""
                print_one(f"{f'deal {deal}' if deal else 'layout'}: {words}{how}")
    if games.count > 1:
        print(summary, file=sys.stderr if as_json else sys.stdout)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[str], None]]:
    """Gives a function that prints one game's report, above a progress bar if someone is watching."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda text: print(text, flush=True)
        return
    from tqdm import tqdm

    with tqdm(total=total, unit="game", leave=False) as bar:

        def print_one(text: str) -> None:
            with tqdm.external_write_mode():
                print(text, flush=True)
            bar.update()

        yield print_one
