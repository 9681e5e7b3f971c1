"""Why a text is not a game. The notation's own words, such as `deal:` and `open`, are never translated."""

from game.play.deals import DEPTHS, FIRST_TWISTER_DEAL, FULL_DEPTH, LAST_DEAL
from game.play.notation.terms import MOST_MOVES, Problem, RecordError
from game.rules import Card
from game.words.language import _, ngettext
from game.words.refusals import illegal

_LONGEST_QUOTATION = 30
_MOST_CARDS_NAMED = 6


def describe_error(error: RecordError) -> str:
    """One line that names the place and the cause. It is worded to follow a colon."""
    lines = error.facts.get("lines", [error.line])
    if not error.line:
        words = "{cause}"
    elif error.move:
        words = _("line {line}: move {move}, {cause}")
    else:
        words = ngettext("line {line}: {cause}", "lines {line}: {cause}", len(lines))
    return words.format(line=", ".join(map(str, lines)), move=error.move, cause=_cause(error))


def _cause(error: RecordError) -> str:
    text, facts = error.text, error.facts
    quoted = repr(text if len(text) <= _LONGEST_QUOTATION else text[: _LONGEST_QUOTATION - 3] + "...")
    if "\ufffd" in text:
        return _("{text} is not UTF-8 text; save the record as UTF-8").format(text=quoted)
    if error.problem is Problem.ILLEGAL_MOVE:
        refusal = facts["refusal"]
        return _("{move}: {refusal}").format(move=refusal.move, refusal=illegal(refusal))
    if error.problem is Problem.WRONG_CARDS:
        return _wrong_cards(facts["counts"], facts["depth"])
    if error.problem is Problem.PILE_SIZE:
        one_or_more = ngettext(
            "a pile is dealt {depth} card, not {count}",
            "a pile is dealt {depth} cards, not {count}",
            facts["depth"],
        )
        return one_or_more.format(**facts)
    return _plain_causes()[error.problem].format(
        text=quoted,
        most_moves=MOST_MOVES,
        last_deal=LAST_DEAL,
        first_other=FIRST_TWISTER_DEAL,
        least_depth=DEPTHS[0],
        full_depth=FULL_DEPTH,
        **facts,
    )


def _plain_causes() -> dict[Problem, str]:
    return {
        Problem.UNREADABLE_FILE: _("cannot read the file: {reason}"),
        Problem.IMPOSSIBLE_NAME: _("cannot read the file: no file can have that name"),
        Problem.NOT_TEXT: _("this is not a text file; if it is an archive, unpack it first"),
        Problem.TOO_LARGE: _("this is too large to be a record: the limit is 1 MB"),
        Problem.TOO_MANY_MOVES: _("more than {most_moves:,} moves"),
        Problem.EMPTY: _("there is no game here: the text is empty"),
        Problem.NO_GAME: _("no game here; a record needs a line like 'deal: 617'"),
        Problem.SECOND_GAME: _("a second game starts here; give one at a time"),
        Problem.UNKNOWN_LINE: _("{text} is not a deal, depth, pile, cards, time or moves line"),
        Problem.REPEATED: _("{field} was given on line {earlier}; a new game starts with 'Box Kite'"),
        Problem.OTHER_GAME: _(
            "this names another game than line {earlier}; remove it, or put 'Box Kite' between the two"
        ),
        Problem.NO_DEAL: _("the record gives no deal number and no piles"),
        Problem.DEAL_AND_PILES: _("a record gives a deal number or twelve piles, not both"),
        Problem.NOT_A_DEAL_NUMBER: _("{text} is not a deal number"),
        Problem.NO_SUCH_DEAL: _("there is no deal {text}: deals run from 1 to {last_deal}"),
        Problem.OTHER_SHUFFLE: _("ms{number} is a different shuffle: ms deals are read below {first_other}"),
        Problem.NOT_A_DEPTH: _("{text} is not a depth from {least_depth} to {full_depth}"),
        Problem.NOT_OPEN: _("cards can only be 'open', not {text}"),
        Problem.NOT_A_TIME: _("{text} is not a time like 12:34 or 1:02:03"),
        Problem.NO_SUCH_PILE: _("a record has no {text}; piles run from 1 to 12"),
        Problem.MISSING_PILE: _("a layout has twelve piles; pile {pile} is missing"),
        Problem.NOT_A_CARD: _("{text} is not a card like AS, 10H or 7♦"),
        Problem.NOT_A_MOVE: _("{text}: moves are written 3-7, 3-A or 3-K"),
        Problem.MOVE_OFF_THE_TABLE: _("{text}: piles run from 1 to 12"),
        Problem.MOVE_FROM_FOUNDATION: _("{text}: a card on a foundation never moves again"),
    }


def _wrong_cards(counts: list[tuple[Card, int]], depth: int) -> str:
    if depth != FULL_DEPTH:
        words = _("{cards} (the cards that start on the foundations at depth {depth} are left out)")
    elif any(card.ends_foundation for card, _count in counts):
        words = _("{cards} (one ace and one king of each suit start on the foundations)")
    else:
        words = "{cards}"
    half = _MOST_CARDS_NAMED // 2
    named = counts if len(counts) <= _MOST_CARDS_NAMED else counts[:half] + counts[-half:]
    return words.format(cards=", ".join(_copies(*pair) for pair in named), depth=depth)


def _copies(card: Card, count: int) -> str:
    few = (_("no {card}"), _("one {card}"), _("two {card}"), _("three {card}"), _("four {card}"))
    return (few[count] if count < len(few) else _("{count} {card}")).format(card=card, count=count)
