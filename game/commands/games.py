"""What a GAME argument means."""

import sys
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Literal

from game.commands import UsageError
from game.play import notation
from game.play.deals import Grade, numbered_deal
from game.play.record import Record
from game.play.session import Session

CURRENT, DAILY, STANDARD_INPUT = "current", "daily", "-"


class Games:
    """The games that some arguments name. All are checked at once; each is only built when it is reached."""

    def __init__(self, arguments: Iterable[str]) -> None:
        self.count = 0
        self.has_range = False
        self._sources: list[Iterable[Session]] = []
        self._graded: set[int] = set()
        for argument in arguments:
            try:
                self._add(argument)
            except notation.RecordError as error:
                raise UsageError(str(error)) from None

    def __iter__(self) -> Iterator[Session]:
        for source in self._sources:
            yield from source

    def _add(self, argument: str) -> None:
        word = argument.lower()
        first, _, last = word.replace("–", "-").partition("-")
        if word == CURRENT:
            self._take([_current()])
        elif word == DAILY:
            self._take([Session.daily(date.today())])
        elif word in tuple(Grade):
            self._take([self._fresh(Grade(word))])
        elif notation.is_deal_number(word):
            self._take([Session(numbered_deal(notation.read_deal_number(word)))])
        elif notation.is_deal_number(first) and notation.is_deal_number(last):
            start, end = notation.read_deal_number(first), notation.read_deal_number(last)
            if start > end:
                raise UsageError(f"the range {argument} runs backwards; write {end}-{start}")
            self.has_range = True
            self._take((Session(numbered_deal(n)) for n in range(start, end + 1)), end - start + 1)
        else:
            records = _records(argument)
            self._take(map(Session.from_record, records), len(records))

    def _take(self, sessions: Iterable[Session], count: int = 1) -> None:
        self._sources.append(sessions)
        self.count += count

    def _fresh(self, grade: Grade) -> Session:
        from game.play.catalogue import fresh_deal, grade_of
        from game.storage.peek import has_played

        number = fresh_deal(grade, lambda number: number in self._graded or has_played(number))
        self._graded.add(number)
        return Session(numbered_deal(number), grade=grade_of(number))


def game_to_play(argument: str) -> Session | Literal["current"]:
    """The window loads the current game itself, so that it goes on saving to the same place."""
    if argument.lower() == CURRENT:
        return "current"
    games = Games([argument])
    if games.count > 1:
        raise UsageError(f"play takes one game, and {argument} is {games.count:,} of them")
    return next(iter(games))


def _current() -> Session:
    from game.storage.peek import UnreadableError, current_game

    try:
        session = current_game()
    except UnreadableError as error:
        raise UsageError(f"cannot read the current game: {error}") from None
    if not session:
        raise UsageError("there is no current game: none has been played yet")
    return session


def _records(argument: str) -> list[Record]:
    piped = argument == STANDARD_INPUT
    if piped and not sys.stdin:
        raise UsageError("standard input is closed")
    try:
        text = notation.stream_text(sys.stdin.buffer) if piped else notation.file_text(argument)
        return notation.read_games(text)
    except notation.RecordError as error:
        if not argument or (isinstance(error.__cause__, FileNotFoundError) and not Path(argument).suffix):
            words = ", ".join((DAILY, CURRENT, *Grade))
            raise UsageError(
                f"{argument!r} is not a file, a deal number, a range or one of {words}"
            ) from None
        raise UsageError(f"{'standard input' if piped else argument}: {error}") from None
