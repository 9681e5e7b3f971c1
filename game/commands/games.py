"""What a GAME argument means."""

import sys
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Literal

from game.commands import UsageError
from game.play import notation
from game.play.daily import SHORT_DEPTH
from game.play.deals import FULL_DEPTH, Deal, Grade, Record, numbered_deal
from game.play.ladder import Rung
from game.play.session import Session
from game.words import usage as words
from game.words.records import describe_error

NEW, CURRENT, DAILY, STANDARD_INPUT = "new", "current", "daily", "-"


class Games:
    """This holds the games that some arguments name. All are checked at once, and built when reached."""

    def __init__(self, arguments: Iterable[str], depth: int | None = None) -> None:
        """Numbers, ranges and `new` are dealt at `depth`. Any other game must have that depth already."""
        self._depth = depth
        self.count = 0
        self.has_range = False
        self._sources: list[Iterable[Session]] = []
        self._dealt: set[tuple[int | None, int]] = set()  # It holds the number and depth of each deal.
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
        if word == NEW:
            self._take([self._new()])
        elif word == CURRENT:
            self._take_whole(argument, _current())
        elif word == DAILY:
            depth = SHORT_DEPTH if self._depth == SHORT_DEPTH else FULL_DEPTH
            self._take_whole(argument, Session.daily(date.today(), depth))
        elif word in tuple(Grade):
            self._take_whole(argument, self._fresh(Rung(word)))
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
            self._check_depths(argument, (record.deal for record in records))
            self._take(map(Session.from_record, records), len(records))

    def _take(self, sessions: Iterable[Session], count: int = 1) -> None:
        self._sources.append(sessions)
        self.count += count

    def _take_whole(self, argument: str, session: Session) -> None:
        self._check_depths(argument, [session.deal])
        self._take([session])

    def _check_depths(self, argument: str, deals: Iterable[Deal]) -> None:
        for deal in deals:
            if self._depth and deal.depth != self._depth:
                raise UsageError(words.has_its_own_depth(argument, deal.depth, self._depth))

    def _numbered(self, number: int) -> Session:
        return Session.from_record(Record(numbered_deal(number, depth=self._depth or FULL_DEPTH)))

    def _new(self) -> Session:
        from game.storage.peek import settings

        chosen = settings()
        rung = Rung(chosen.grade)
        if self._depth and rung.depth != self._depth:
            rung = Rung.at_depth(self._depth)
        return self._fresh(rung, chosen.open_cards)

    def _fresh(self, rung: Rung, open_cards: bool = False) -> Session:
        from game.play.dealing import fresh_session
        from game.storage.peek import has_played

        session = fresh_session(rung, lambda *deal: deal in self._dealt or has_played(*deal), open_cards)
        self._dealt.add((session.deal.number, rung.depth))
        return session


def game_to_play(argument: str, depth: int | None = None) -> Session | Literal["current"]:
    """The window loads the current game itself, so that it goes on saving to the same place."""
    if argument.lower() == CURRENT:
        if depth:
            Games([argument], depth)  # This raises an error if the game has another depth.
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
            raise UsageError(words.unknown_game(argument, (NEW, DAILY, CURRENT, *Grade))) from None
        raise UsageError(words.bad_source(None if piped else argument, describe_error(error))) from None
