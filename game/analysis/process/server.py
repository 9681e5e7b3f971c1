"""The analysis process. It answers questions, drops the stale ones, and ends when its input closes."""

import gc
import os
import pickle
import signal
import sys
import time
from _thread import interrupt_main, start_new_thread
from contextlib import suppress
from functools import reduce
from queue import SimpleQueue
from typing import BinaryIO, NoReturn

from game.analysis.coach import coach
from game.analysis.coach.view import view_of
from game.analysis.process.questions import (
    Advice,
    Answer,
    AskFinish,
    AskHindsight,
    AskHint,
    AskPar,
    AskReview,
    AskTry,
    AskWinnable,
    Delivery,
    Order,
    Pulse,
    Question,
)
from game.analysis.review.mistakes import judge_try
from game.analysis.review.review import review
from game.analysis.solver.finish import short_finish
from game.analysis.solver.solver import WINDOW_BUDGET, hindsight, solve
from game.analysis.solver.verdicts import Solution, Verdict
from game.play.daily import Par
from game.rules import Position


def answer_to(question: Question) -> Answer:
    match question:
        case AskHint(position):
            return Advice(coach.hint(view_of(position)))
        case AskWinnable(position):
            return solve(position, WINDOW_BUDGET)
        case AskFinish(position):
            moves = short_finish(position)
            return Solution(Verdict.WINNABLE if moves else Verdict.UNKNOWN, moves)
        case AskHindsight(record):
            return hindsight(record)
        case AskPar(position):
            line = coach.play_out(position)
            return Par(None if any(reduce(Position.play, line, position).piles) else len(line))
        case AskReview(record):
            return review(record)
        case AskTry(record, mistake, tried):
            return judge_try(record, mistake, tried)


NICENESS = 5
PULSE_SECONDS = 1.0


class _Stale(BaseException):
    """Raised inside a search that a newer order has overtaken, so searches need not check for one."""


class _Server:
    """Only the main thread writes, so a pulse shows that the search itself is running."""

    def __init__(self, window: BinaryIO) -> None:
        self._window = window
        self._orders: SimpleQueue[Order] = SimpleQueue()
        self._searching = False  # Whether the main thread may be interrupted.
        self._ticket, self._began = 0, 0.0

    def run(self) -> NoReturn:
        signal.signal(signal.SIGINT, self._interrupted)
        start_new_thread(self._read_orders, ())
        start_new_thread(self._ask_for_pulses, ())
        while True:
            self._ticket, question = self._orders.get()
            if question is not None:
                with suppress(_Stale):
                    self._answer(question)
            gc.collect()  # A search's leftovers would keep megabytes from going back to the system.

    def _read_orders(self) -> NoReturn:
        """The pipe closes however the window ends, and this thread sees that even in mid-search."""
        try:
            with open(0, "rb") as window:
                while True:
                    self._orders.put(pickle.load(window))
                    interrupt_main()
        finally:
            os._exit(0)

    def _ask_for_pulses(self) -> NoReturn:
        while True:
            time.sleep(PULSE_SECONDS)
            if self._searching:
                interrupt_main()

    def _answer(self, question: Question) -> None:
        self._began = time.process_time()
        self._resume()
        self._send(Delivery(self._ticket, answer_to(question)))

    def _interrupted(self, *_: object) -> None:
        if self._searching:
            self._send(Pulse(self._ticket, time.process_time() - self._began))
            self._resume()

    def _send(self, message: Delivery | Pulse) -> None:
        self._searching = False  # Half a pickle would spoil all that follow.
        try:
            self._window.write(pickle.dumps(message))
            self._window.flush()
        except OSError:  # The window has gone.
            os._exit(0)

    def _resume(self) -> None:
        self._searching = True
        if not self._orders.empty():
            self._searching = False
            raise _Stale


def serve() -> NoReturn:
    if sys.platform != "win32":  # There the window sets the priority.
        os.nice(NICENESS)
    with open(1, "wb", closefd=False) as window:  # By number, because a windowed build has no `sys.stdout`.
        _Server(window).run()
