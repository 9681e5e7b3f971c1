"""The coach's hints."""

from game.analysis.coach.hints import Hint, Why
from game.rules import Move, Position
from game.words.language import _, ngettext


def describe_hint(position: Position, hint: Hint) -> str:
    """Say in one sentence what to play, and why."""
    gesture = describe_gesture(position, hint.move, hint.count)
    return _("{gesture}: {reason}.").format(gesture=gesture, reason=_reason(position, hint))


def describe_gesture(position: Position, move: Move, count: int = 1) -> str:
    more = count - 1
    if move.goes_home:
        alone = _("Send the {card} home")
        pour = ngettext(
            "Send the {card} and {count} more home", "Send the {card} and {count} more home", more
        )
    else:
        alone = _("{card} onto the {other}")
        pour = ngettext(
            "{card} and {count} more onto the {other}", "{card} and {count} more onto the {other}", more
        )
    covered = None if move.goes_home else position.top(move.target)
    return (pour if more else alone).format(card=position.top(move.source), count=more, other=covered)


def _reason(position: Position, hint: Hint) -> str:
    kind, card, other, pile, rival = hint.reason
    instead = rival[0] if rival else hint.move
    if kind is Why.KEEPS_RANK and instead.goes_home:
        words = _("the {rival} could go home, but is your only {rank} on top")
    elif kind is Why.KEEPS_RANK and instead.source == hint.move.source:
        words = _("going to pile {target} would bury your only {rank} on top")
    else:
        words = _clauses()[kind]
    return words.format(
        card=card,
        rank=card and card.corner,
        other=other,
        pile=(instead.source if pile is None else pile) + 1,
        rival=position.top(instead.source),
        target=instead.target + 1,
    )


def _clauses() -> dict[Why, str]:
    return {
        Why.WINS: _("this wins the game"),
        Why.ONLY_CARD: _("no other pile has a move"),
        Why.FREES: _("this frees the {card} to go home"),
        Why.UNCOVERS_LANDING: _("this uncovers the {card} to take the {other}"),
        Why.MAKES_LANDING: _("this gives the {card} a place to land"),
        Why.TOWARDS_HOME: _("this works towards sending the {card} home"),
        Why.TOWARDS_TURN: _("this works towards turning a card in pile {pile}"),
        Why.KEEPS_TETHER: _("the {rival} stays, as your only tether showing"),
        Why.SPARES_PILE: _("sending the {rival} home would close pile {pile}"),
        Why.KEEPS_LANDING: _("the {rival} waits, so the {card} can land on it"),
        Why.KEEPS_RANK: _("{rival} to pile {target} would bury your only {rank} on top"),
        Why.KEEPS_WANTED: _("going to pile {target} would bury the {card}, which can go home"),
        Why.STAYS_IN_SUIT: _("this stays in suit, and going to pile {target} would not"),
        Why.TURNS_IN_SUIT: _("this turns a card and builds in suit"),
        Why.TURNS_ON_SPARE: _("this turns a card, and another {rank} stays on top"),
        Why.TURNS: _("this turns a card in pile {pile}"),
        Why.SWEEPS_HOME: _("a run in suit goes home in one sweep"),
        Why.SENDS_SPARE_HOME: _("another {rank} stays on top, so this one can go"),
        Why.SHOWS_NEW_RANK: _("this uncovers the {card}, a new rank on top"),
        Why.BUILDS_IN_SUIT: _("this builds in suit"),
        Why.UNCOVERS: _("this uncovers the {card}"),
        Why.GOES_HOME: _("it is the next card there"),
        Why.CLEARS: _("this clears pile {pile}"),
    }
