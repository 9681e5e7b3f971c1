"""What a GAME argument means."""

import sys
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Literal

from game.commands import UsageError
from game.play import notation
from game.play.deals import FULL_DEPTH, Grade, numbered_deal
from game.play.record import Record
from game.play.session import Session
from game.words import game_arguments as words
from game.words.records import describe_error

CURRENT, DAILY, STANDARD_INPUT = "current", "daily", "-"


class Games:
    """The games that some arguments name. All are checked at once; each is only built when it is reached."""

    def __init__(self, arguments: Iterable[str], depth: int = FULL_DEPTH) -> None:
        """The depth is that of numbers and ranges. Every other game has its own."""
        self._depth = depth
        self.count = 0
        self.has_range = False
        self._sources: list[Iterable[Session]] = []
        self._graded: set[int] = set()
        for argument in arguments:
            try:
                self._add(argument)
            except notation.RecordError as error:
                raise UsageError(describe_error(error)) from None

    def __iter__(self) -> Iterator[Session]:
        for source in self._sources:
            yield from source

    def _add(self, argument: str) -> None:
        word = argument.lower()
        first, _, last = word.replace("–", "-").replace("－", "-").partition("-")
        if word == CURRENT:
            self._take([_current()])
        elif word == DAILY:
            self._take([Session.daily(date.today())])
        elif word in tuple(Grade):
            self._take([self._fresh(Grade(word))])
        elif notation.is_deal_number(word):
            self._take([self._numbered(notation.read_deal_number(word))])
        elif notation.is_deal_number(first) and notation.is_deal_number(last):
            start, end = notation.read_deal_number(first), notation.read_deal_number(last)
            if start > end:
                raise UsageError(words.backwards_range(argument, start, end))
            self.has_range = True
            self._take(map(self._numbered, range(start, end + 1)), end - start + 1)
        else:
            records = _records(argument)
            self._take(map(Session.from_record, records), len(records))

    def _take(self, sessions: Iterable[Session], count: int = 1) -> None:
        self._sources.append(sessions)
        self.count += count

    def _numbered(self, number: int) -> Session:
        return Session.from_record(Record(numbered_deal(number, depth=self._depth)))

    def _fresh(self, grade: Grade) -> Session:
        from game.play.catalogue import fresh_deal
        from game.storage.peek import has_played

        number = fresh_deal(grade, lambda number: number in self._graded or has_played(number))
        self._graded.add(number)
        return Session.numbered(number)


def game_to_play(argument: str, depth: int = FULL_DEPTH) -> Session | Literal["current"]:
    """The window loads the current game itself, so that it goes on saving to the same place."""
    if argument.lower() == CURRENT:
        return "current"
    games = Games([argument], depth)
    if games.count > 1:
        raise UsageError(words.too_many_to_play(argument, games.count))
    return next(iter(games))


def _current() -> Session:
    from game.storage.faults import FaultError
    from game.storage.peek import current_game
    from game.words.storage import cause

    try:
        session = current_game()
    except FaultError as error:
        raise UsageError(words.unreadable_current_game(cause(error.fault, error.path))) from None
    if not session:
        raise UsageError(words.no_current_game())
    return session


def _records(argument: str) -> list[Record]:
    piped = argument == STANDARD_INPUT
    if piped and not sys.stdin:
        raise UsageError(words.closed_input())
    try:
        text = notation.stream_text(sys.stdin.buffer) if piped else notation.file_text(argument)
        return notation.read_games(text)
    except notation.RecordError as error:
        if not argument or (isinstance(error.__cause__, FileNotFoundError) and not Path(argument).suffix):
            raise UsageError(words.unknown_game(argument, (DAILY, CURRENT, *Grade))) from None
        raise UsageError(words.bad_source(None if piped else argument, describe_error(error))) from None
