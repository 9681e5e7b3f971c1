"""Each claim is checked with the rules alone."""

from collections import Counter
from itertools import accumulate, permutations

from game.analysis.coach.view import view_of
from game.analysis.review.findings import Flaw
from game.analysis.review.reasons import reason
from game.analysis.review.stretches import stretches
from game.rules import PILES, ROWS, Position
from game.words.review import describe_reason
from tests.analysis.review.games import after, positions, reviewed_games


def known(here, line):
    """The position after a line, without the pile whose card it turns."""
    end = after(here, line)
    piles = tuple(end.piles[pile] if end.face_down[pile] == here.face_down[pile] else () for pile in PILES)
    return end._replace(piles=piles)


def tops(here):
    return [card for pile in PILES if (card := here.top(pile))]


def ranks(here):
    return Counter(card.rank for card in tops(here))


def placings(here, line):
    """Each card moved, and the card it landed on, or None if it went home."""
    return [
        (before.top(move.source), None if move.goes_home else before.top(move.target))
        for before, move in zip(accumulate(line, Position.play, initial=here), line, strict=False)
    ]


def holds(here, played, better, why):
    flaw, pile, card, other, number = why
    bad, good = known(here, played), known(here, better)
    did, could = placings(here, played), placings(here, better)
    only_one_lost = card and card in tops(here) and ranks(here)[card.rank] == 1 and not ranks(bad)[card.rank]
    sent_home = (card, None) in did and (card, None) not in could
    emptied = pile is not None and not after(here, played).piles[pile] and after(here, better).piles[pile]
    match flaw:
        case Flaw.GAVE_UP_TETHER:
            return emptied and here.tethers_showing() == [pile] and here.piles[pile][0] == card
        case Flaw.GAVE_UP_PILE:
            return emptied and here.piles[pile]
        case Flaw.WRONG_FOUNDATION:
            waiting = [
                [row for row in ROWS if end.wanted(row, card.suit) == card] for end in (here, bad, good)
            ]
            return (card, None) in did and sorted(waiting[1] + waiting[2]) == waiting[0] == list(ROWS)
        case Flaw.LOST_LANDING:
            stranded = (
                other in tops(here) and other in tops(bad) and not any(map(other.neighbours, tops(bad)))
            )
            return sent_home and only_one_lost and card.neighbours(other) and stranded
        case Flaw.HOME_EARLY:
            carries = any(card.neighbours(left) for cards in after(here, played).piles for left in cards)
            return sent_home and only_one_lost and carries
        case Flaw.COVERED_RANK:
            covered = here.top(pile) == card and card in bad.piles[pile][:-1]
            return covered and only_one_lost and ranks(good)[card.rank] and number == len(bad.legal_moves())
        case Flaw.FEW_MOVES:
            return number == len(bad.legal_moves()) < len(good.legal_moves())
        case Flaw.BURIED_WANTED:
            wanted = card in [here.wanted(row, card.suit) for row in ROWS]
            return wanted and (other, card) in did and (card, None) in could and card not in tops(bad)
        case Flaw.LONG_RUN:
            return bad.face_down[pile] and number == len(bad.face_up(pile)) > len(here.face_up(pile))
        case Flaw.OUT_OF_SUIT:
            in_suit = any(under and top.suit == under.suit for top, under in could)
            return (card, other) in did and card.suit != other.suit and in_suit
    return flaw is Flaw.HARDER


def test_every_marks_reason_is_true():
    for record, found in reviewed_games():
        for at, played, better, _, why, _ in found.marks.mistakes + found.marks.inaccuracies:
            assert holds(positions(record)[at], played, better, why), (record, at)


def test_the_reason_is_true_whichever_two_pours_are_compared_and_each_kind_has_words():
    seen = {}
    for record, _ in reviewed_games():
        for stretch in list(stretches(record.deal.position(), record.moves))[::2]:
            here = stretch.before
            pours = [
                (move,) * (1 if move.goes_home else len(here.run(move.source))) for move in here.legal_moves()
            ]
            for played, better in permutations(pours[:4], 2):
                why = reason(view_of(here).packed(), played, better)
                assert holds(here, played, better, why), (here, played, better, why)
                seen[why.flaw] = describe_reason(why)
    assert set(seen) == set(Flaw)
    assert len(set(seen.values())) == len(Flaw) and not any("None" in words for words in seen.values())
