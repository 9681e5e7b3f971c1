"""Checks what a hint's reason claims, with the rules alone."""

from game.analysis.coach.hints import Why
from game.play.gestures import can_pour, gives_up_tether, pours_from
from game.rules import PILES, ROWS


def after(here, move, count):
    assert can_pour(here, move, count)
    for _ in range(count):
        here = here.play(move)
    return here


def turns(here, move, count):
    return 0 < here.face_down[move.source] == len(here.piles[move.source]) - count


def can_go_home(here, card):
    return any(card == here.wanted(row, card.suit) for row in ROWS)


def tops(here, start):
    """The top cards that were already face up at the start."""
    return [here.top(pile) for pile in PILES if len(here.piles[pile]) > start.face_down[pile]]


def ranks(here, start):
    return [card.rank for card in tops(here, start)]


def walk(here, gestures):
    """Each gesture, with the position it is made in."""
    for move, count in gestures:
        yield here, move, count
        here = after(here, move, count)


def needing_the_hint(here, hint):
    """The steps of the plan that cannot be made, with the same cards, if the hinted one is left out."""
    for planned, move, count in walk(after(here, hint.move, hint.count), hint.plan):
        same = here.piles[move.source][-count:] == planned.piles[move.source][-count:]
        if same and can_pour(here, move, count):
            here = after(here, move, count)
        else:
            yield planned, move, count


def next_use(pile, here, gestures):
    """The first move that touches a pile, and the card it moves."""
    return next((move, at.top(move.source)) for at, move, _ in walk(here, gestures) if pile in move)


def is_natural(here, hint, move, count):
    """Whether a newcomer might play it: home, else a turn, or the hinted cards to another place."""
    no_home = not any(each.goes_home for each in here.legal_moves())
    same_cards = (move.source, count) == (hint.move.source, hint.count)
    return move != hint.move and (move.goes_home or same_cards or (no_home and turns(here, move, count)))


def holds(here, hint):
    return (_beats_rival if hint.reason.rival else _does_as_it_says)(here, hint)


def _beats_rival(here, hint):
    (kind, card, _, _, (rival, size)), ours = hint.reason, after(here, hint.move, hint.count)
    theirs, landing = after(here, rival, size), here.top(hint.move.target % len(PILES))
    assert is_natural(here, hint, rival, size)
    match kind:
        case Why.KEEPS_TETHER:
            return (
                rival.goes_home and gives_up_tether(here, [rival] * size) and rival.source in ours.tethers()
            )
        case Why.SPARES_PILE:
            return rival.goes_home and not theirs.piles[rival.source] and ours.piles[rival.source]
        case Why.KEEPS_LANDING:
            move, moved = next_use(rival.source, here, [(hint.move, hint.count), *hint.plan])
            return rival.goes_home and (move.target, moved) == (rival.source, card)
        case Why.KEEPS_RANK:
            lost = here.top(rival.source) == card if rival.goes_home else card in tops(here, here)
            only = ranks(here, here).count(card.rank) == 1
            kept, left = set(ranks(ours, here)), set(ranks(theirs, here))
            return lost and only and card.rank in kept - left and len(kept) > len(left)
        case Why.KEEPS_WANTED:
            return here.top(rival.target) == ours.top(rival.target) == card and can_go_home(here, card)
        case Why.STAYS_IN_SUIT:
            suit = here.top(hint.move.source).suit
            return not hint.move.goes_home and landing.suit == suit != here.top(rival.target).suit
    raise AssertionError(f"{kind} has no rival")


def _does_as_it_says(here, hint):
    (move, count, (kind, card, other, pile, _), plan), ours = hint, after(here, hint.move, hint.count)
    turned, moved = turns(here, move, count), here.top(move.source)
    uncovered = None if turned else ours.top(move.source)
    in_suit = not move.goes_home and here.top(move.target).suit == moved.suit
    elsewhere = [ours.top(each).rank for each in PILES if each not in move and ours.piles[each]]
    match kind:
        case Why.WINS:
            return not any(ours.piles)
        case Why.ONLY_CARD:
            return {each.source for each in here.legal_moves()} == {move.source}
        case Why.FREES:
            return uncovered == card and next_use(move.source, ours, plan)[0].goes_home
        case Why.UNCOVERS_LANDING:
            use, lander = next_use(move.source, ours, plan)
            return (uncovered, use.target, lander) == (card, move.source, other)
        case Why.MAKES_LANDING:
            use, lander = next_use(move.target, ours, plan)
            return (use.target, lander) == (move.target, card) and not any(
                map(card.neighbours, tops(here, here))
            )
        case Why.TOWARDS_HOME:
            sent = [at.top(later.source) for at, later, _ in needing_the_hint(here, hint) if later.goes_home]
            return card in sent and not (card in tops(here, here) and can_go_home(here, card))
        case Why.TOWARDS_TURN:
            turning = [step[1].source for step in needing_the_hint(here, hint) if turns(*step)]
            direct = [each for each in pours_from(here, pile, len(here.face_up(pile))) if not each.goes_home]
            return pile in turning and not direct
        case Why.TURNS_IN_SUIT:
            return turned and in_suit
        case Why.TURNS_ON_SPARE:
            return turned and here.top(move.target) == card and card.rank in elsewhere
        case Why.TURNS:
            return turned
        case Why.SWEEPS_HOME:
            return move.goes_home and count > 1
        case Why.SENDS_SPARE_HOME:
            return move.goes_home and moved == card and card.rank in elsewhere
        case Why.SHOWS_NEW_RANK:
            return uncovered == card and card.rank not in ranks(here, here)
        case Why.BUILDS_IN_SUIT:
            return in_suit
        case Why.UNCOVERS:
            return uncovered == card
        case Why.GOES_HOME:
            return move.goes_home
        case Why.CLEARS:
            return not ours.piles[move.source]
    raise AssertionError(f"{kind} needs a rival")
