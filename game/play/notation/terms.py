"""This reads a single card, move, deal number, depth or time, and lists what can be wrong with a record."""

import re
from enum import Enum, auto
from typing import Any

from game.play.deals import DEPTHS, FIRST_TWISTER_DEAL, LAST_DEAL
from game.rules import ACES, DECK, KINGS, PILES, SUIT_LETTERS, SUIT_SIGNS, Card, Move

MOST_BYTES = 1_000_000
MOST_MOVES = 100_000

CARDS = {card.code: card for card in DECK}
PILE_FIELDS = [f"pile {pile + 1}" for pile in PILES]

_PLACES = {str(pile + 1): pile for pile in PILES} | {"A": ACES, "K": KINGS}
_DEAL_NUMBER = r"(?i)(?:deal ?)?#? ?(ms)? ?([0-9]+|[0-9]{1,3}(?:,[0-9]{3})+)"
_TIME = r"(?:([0-9]{1,6}):(?=[0-5]?[0-9]:))?([0-9]{1,6}):([0-5][0-9])"
_SUIT_SPELLINGS = str.maketrans(SUIT_SIGNS + "♧♤♡♢", SUIT_LETTERS * 2)
# Byte-order marks, zero-width and direction marks, the marks that make a sign an emoji, and padding.
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2066\u2068\u2069\ufe0e\ufe0f\xad\0\x1a"
# Only the full-width forms are folded. Unicode's own folding would also read 6² as 62.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _FULL_WIDTH | str.maketrans("、。", ",.", _INVISIBLE)


class Problem(Enum):
    """Why a text is not a game. A comment names the facts that come with the problem."""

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
    """`text` is the part at fault. Lines and moves count from 1, and 0 means that they are unknown."""

    def __init__(self, problem: Problem, text: str = "", line: int = 0, move: int = 0, **facts: Any) -> None:
        super().__init__(problem)
        self.problem, self.text, self.line, self.facts = problem, text, line, facts
        self.move = move


def plain(text: str) -> str:
    """The result has ordinary digits and letters, single spaces, and nothing invisible."""
    return " ".join(text.translate(_PLAIN).split())


def card_named(word: str) -> Card | None:
    return CARDS.get(word.upper().translate(_SUIT_SPELLINGS).replace("10", "T"))


def is_deal_number(text: str) -> bool:
    """A text that is written like a deal number may still be out of range."""
    return re.fullmatch(_DEAL_NUMBER, plain(text)) is not None


def read_deal_number(text: str) -> int:
    if not (match := re.fullmatch(_DEAL_NUMBER, plain(text))):
        raise RecordError(Problem.NOT_A_DEAL_NUMBER, text.strip())
    digits = match[2].replace(",", "").lstrip("0")
    if not 0 < len(digits) <= len(str(LAST_DEAL)):
        raise RecordError(Problem.NO_SUCH_DEAL, match[2])
    if match[1] and int(digits) >= FIRST_TWISTER_DEAL:
        raise RecordError(Problem.OTHER_SHUFFLE, number=int(digits))
    return int(digits)


def read_depth(text: str) -> int:
    if text.lstrip("0") not in map(str, DEPTHS):
        raise RecordError(Problem.NOT_A_DEPTH, text)
    return int(text[-1])


def read_seconds(text: str) -> int:
    if not (time := re.fullmatch(_TIME, text)):
        raise RecordError(Problem.NOT_A_TIME, text)
    return int(time[1] or 0) * 3600 + int(time[2]) * 60 + int(time[3])


def read_move(word: str) -> Move:
    """The move is not checked against the rules."""
    source, dash, target = word.upper().partition("-")
    places = [_PLACES.get(place.lstrip("0")) for place in (source, target)]
    if places[0] is None or places[1] is None:
        numbered = dash and (source if places[0] is None else target).isdigit()
        raise RecordError(Problem.MOVE_OFF_THE_TABLE if numbered else Problem.NOT_A_MOVE, word)
    if places[0] not in PILES:
        raise RecordError(Problem.MOVE_FROM_FOUNDATION, word)
    return Move(places[0], places[1])
