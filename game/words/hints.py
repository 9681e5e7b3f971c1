"""The coach's hints."""

from game.analysis.coach.hints import Gain, Hint, HintReason, Tip
from game.rules import Move, Position
from game.words.language import _, ngettext


def describe_hint(position: Position, hint: Hint) -> str:
    """Say what to play and what that achieves, and then which habit it keeps."""
    gesture = describe_gesture(position, hint.move, hint.count)
    advice = _("{gesture}: {reason}.").format(gesture=gesture, reason=_describe_reason(hint.gain))
    return f"{advice} {_describe_reason(hint.tip)}" if hint.tip else advice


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


def _describe_reason(reason: HintReason) -> str:
    """A gain is a clause, and a tip is a whole sentence."""
    kind, card, other = reason
    words = {
        Gain.WINS: _("it wins the game"),
        Gain.TURNS: _("it turns up a card"),
        Gain.PREPARES_TURN: _("next, {card} onto {other} turns a card"),
        Gain.PREPARES_HOME: _("the {card} can then go home"),
        Gain.AIMS_TO_TURN: _("the aim is the card under the {card}"),
        Gain.AIMS_HOME: _("the aim is to send the {card} home"),
        Gain.UNCOVERS: _("it uncovers the {card}"),
        Gain.EMPTIES_PILE: _("it clears a pile"),
        Tip.KEEP_TETHER: _("Keep the {card}: a win ends on a bottom ace or king."),
        Tip.KEEP_PILE: _("Don't send the {card} home yet: its pile would close."),
        Tip.KEEP_LANDING: _("Don't send the {card} home yet: the {other} needs it."),
        Tip.KEEP_RANK: _("Send the {card} home later: it's your only {rank} to land on."),
        Tip.KEEP_IN_PLAY: _("Send it home later: until then, cards can land on it."),
        Tip.BUILD_IN_SUIT: _("Build in suit, so the cards can go home together."),
        Tip.SWEEP_HOME: _("Cards built in suit go home together."),
        Tip.NEW_RANK: _("The {card} adds a rank on top: more ranks, more moves."),
        Tip.SPARE_RANK: _("Keep many ranks on top: another {rank} is left to land on."),
        Tip.TRADE_RANK: _("It covers your only {rank}, but a new card is worth that."),
        Tip.HOME_FOR_A_CARD: _("Going home is worth it when it turns up a card."),
        Tip.ALL_FACE_UP: _("With no card face down, you need fewer piles."),
    }[kind]
    return words.format(card=card, rank=card and card.corner, other=other)
