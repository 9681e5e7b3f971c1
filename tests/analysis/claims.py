"""Checks what a hint claims, with the rules alone."""

from game.analysis.coach.hints import Gain, Tip
from game.play.gestures import can_pour, gives_up_tether
from game.rules import PILES


def after(here, move, count):
    assert can_pour(here, move, count)
    for _ in range(count):
        here = here.play(move)
    return here


def turns(here, move, count):
    return 0 < here.face_down[move.source] == len(here.piles[move.source]) - count


def seen_tops(here, start):
    """Return, by pile, the top cards that were already face up at the start."""
    return {pile: here.top(pile) for pile in PILES if len(here.piles[pile]) > start.face_down[pile]}


def ranks(here, start):
    return [card.rank for card in seen_tops(here, start).values()]


def landings(here, card, other):
    """Return the legal moves that put one card on another."""
    moves = [move for move in here.legal_moves() if not move.goes_home]
    return {move for move in moves if (here.top(move.source), here.top(move.target)) == (card, other)}


def plays_home(here, card):
    return {move for move in here.legal_moves() if move.goes_home and here.top(move.source) == card}


def holds(here, hint):
    return gain_holds(here, hint) and (hint.tip is None or tip_holds(here, hint))


def gain_holds(here, hint):
    move, count, (kind, card, other), _ = hint
    then = after(here, move, count)
    if turns(here, move, count):
        return kind is Gain.TURNS
    left = then.face_up(move.source)
    match kind:
        case Gain.WINS:
            return not any(then.piles)
        case Gain.PREPARES_TURN:
            return any(
                turns(then, new, 1) for new in landings(then, card, other) - landings(here, card, other)
            )
        case Gain.PREPARES_HOME:
            return bool(plays_home(then, card))
        case Gain.AIMS_TO_TURN:
            return any(here.face_down[pile] and here.face_up(pile)[0] == card for pile in PILES)
        case Gain.AIMS_HOME:
            return any(card in then.face_up(pile) for pile in PILES)
        case Gain.UNCOVERS:
            return left[-1] == card
        case Gain.EMPTIES_PILE:
            return not then.piles[move.source]
    return False


def tip_holds(here, hint):
    move, count, _, (kind, card, other) = hint
    then, moved = after(here, move, count), here.piles[move.source][-count:]
    covered = None if move.goes_home else here.top(move.target)
    passed_up = [play for play in plays_home(here, card) if play.source != move.source]
    match kind:
        case Tip.KEEP_TETHER:
            return any(gives_up_tether(here, [play]) for play in passed_up)
        case Tip.KEEP_PILE:
            return any(not here.play(play).piles[play.source] for play in passed_up)
        case Tip.KEEP_LANDING:
            targets = [each.target for each in here.legal_moves() if each.source == move.source]
            only_landing = [target for target in targets if target in PILES] == [move.target]
            return only_landing and move.target in [play.source for play in passed_up] and moved[-1] == other
        case Tip.KEEP_RANK:
            stays = any(then.top(play.source) == card for play in passed_up)
            return stays and ranks(here, here).count(card.rank) == ranks(then, here).count(card.rank) == 1
        case Tip.KEEP_IN_PLAY:
            return bool(covered and plays_home(here, card)) and then.top(move.target) == card
        case Tip.BUILD_IN_SUIT:
            run = sorted((*moved, covered))
            return run == [run[0]._replace(rank=run[0].rank + step) for step in range(count + 1)]
        case Tip.SWEEP_HOME:
            return move.goes_home and count > 1 and len({each.suit for each in moved}) == 1
        case Tip.NEW_RANK:
            more = len({*ranks(then, here)}) > len({*ranks(here, here)})
            return more and then.top(move.source) == card and card.rank not in ranks(here, here)
        case Tip.SPARE_RANK:
            return card == (covered or moved[-1]) and card.rank in ranks(then, here)
        case Tip.TRADE_RANK:
            return turns(here, move, count) and card == covered and card.rank not in ranks(then, here)
        case Tip.HOME_FOR_A_CARD:
            return turns(here, move, count) and move.goes_home
        case Tip.ALL_FACE_UP:
            return not any(here.face_down) and not then.piles[move.source]
    return False
