"""Why a text is not a game. `game.words.records` says it in words."""

from enum import Enum, auto
from typing import Any


class Problem(Enum):
    """A comment names the facts that come with it."""

    UNREADABLE_FILE = auto()  # reason: the system's own
    IMPOSSIBLE_NAME = auto()
    NOT_TEXT = auto()
    TOO_LARGE = auto()
    TOO_MANY_MOVES = auto()
    EMPTY = auto()
    NO_GAME = auto()
    SECOND_GAME = auto()
    UNKNOWN_LINE = auto()
    REPEATED = auto()  # field, earlier: a line
    OTHER_GAME = auto()  # earlier
    NO_DEAL = auto()
    DEAL_AND_PILES = auto()
    NOT_A_DEAL_NUMBER = auto()
    NO_SUCH_DEAL = auto()
    OTHER_SHUFFLE = auto()  # number
    NOT_A_DEPTH = auto()
    NOT_OPEN = auto()
    NOT_A_TIME = auto()
    NO_SUCH_PILE = auto()
    MISSING_PILE = auto()  # pile: from 1
    NOT_A_CARD = auto()
    PILE_SIZE = auto()  # depth, count
    WRONG_CARDS = auto()  # depth, counts: (card, copies) with the most surplus first, lines
    NOT_A_MOVE = auto()
    MOVE_OFF_THE_TABLE = auto()
    MOVE_FROM_FOUNDATION = auto()
    ILLEGAL_MOVE = auto()  # refusal


class RecordError(ValueError):
    """Text that is not a game. `text` is the part at fault. Lines and moves count from 1; 0 is unknown."""

    def __init__(self, problem: Problem, text: str = "", line: int = 0, **facts: Any) -> None:
        super().__init__(problem)
        self.problem, self.text, self.line, self.facts = problem, text, line, facts
        self.move = 0
