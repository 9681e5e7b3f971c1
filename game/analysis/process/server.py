"""The analysis process: reads questions, drops the stale ones, and ends when its input closes."""

import gc
import os
import pickle
import signal
import sys
from _thread import interrupt_main, start_new_thread
from contextlib import suppress
from queue import SimpleQueue
from typing import NoReturn

from game.analysis.process import answers
from game.analysis.process.questions import Answer, Question

NICENESS = 5


class _Stale(BaseException):
    """Raised inside a search that a newer order has overtaken, so searches need not check for one."""


class _Server:
    def __init__(self) -> None:
        self._orders: SimpleQueue[tuple[int, Question | None]] = SimpleQueue()
        self._working = False

    def run(self) -> NoReturn:
        signal.signal(signal.SIGINT, self._drop_stale_work)
        start_new_thread(self._read_orders, ())
        # By number, because a windowed build has no `sys.stdout`.
        with suppress(BrokenPipeError), open(1, "wb", closefd=False) as window:
            while True:
                ticket, question = self._orders.get()
                if question is not None and (answer := self._answer(question)) is not None:
                    window.write(pickle.dumps((ticket, answer)))
                    window.flush()
                gc.collect()  # A search's leftovers would keep megabytes from going back to the system.
        os._exit(0)

    def _read_orders(self) -> NoReturn:
        """The pipe closes however the window ends, and this thread sees that even in mid-search."""
        try:
            with open(0, "rb") as window:
                while True:
                    self._orders.put(pickle.load(window))
                    interrupt_main()
        finally:
            os._exit(0)

    def _answer(self, question: Question) -> Answer | None:
        try:
            self._working = True
            self._drop_stale_work()
            answer = answers.answer(question)
            self._working = False
        except _Stale:
            return None
        return answer

    def _drop_stale_work(self, *_: object) -> None:
        if self._working and not self._orders.empty():
            self._working = False
            raise _Stale


def serve() -> NoReturn:
    if sys.platform != "win32":  # There the window sets the priority.
        os.nice(NICENESS)
    _Server().run()
