from itertools import pairwise
from statistics import median

import pytest

from game.analysis.coach.coach import play_out
from game.analysis.review import review as module
from game.analysis.review.chance import Prospect
from game.analysis.review.findings import Curve, Review, Slips
from game.analysis.review.mistakes import marks
from game.analysis.review.review import findings, review
from game.analysis.review.stretches import Comparison, is_irreversible, stretches
from game.analysis.solver.solver import solve
from game.analysis.solver.verdicts import Verdict
from game.play.deals import Record, numbered_deal
from game.rules import Move, Outcome
from tests.analysis.review.games import after, careless, positions, redealt, reviewed_games


def every_mark():
    for record, found in reviewed_games():
        for mark in found.marks.mistakes + found.marks.inaccuracies:
            yield record, found, mark


def test_there_is_a_chance_for_the_deal_and_each_move_and_it_ends_at_the_result():
    for record, found in reviewed_games():
        assert len(found.chances) == len(found.luck) == len(record.moves) + 1
        assert all(0 <= chance <= 1 for chance in found.chances)
        if (outcome := positions(record)[-1].outcome()) is not Outcome.PLAYING:
            assert found.chances[-1] == (outcome is Outcome.WON)


def test_only_a_turned_card_brings_luck():
    for record, found in reviewed_games():
        for (before, now), luck in zip(pairwise(positions(record)), found.luck[1:], strict=True):
            assert not luck or before.face_down != now.face_down
        assert found.summary.luck == pytest.approx(sum(found.luck))
    assert any(luck < -0.2 for _, found in reviewed_games() for luck in found.luck)


def test_a_mark_is_the_move_played_beside_a_legal_other_and_neither_goes_past_a_turned_card():
    for record, _, mark in every_mark():
        here = positions(record)[mark.at]
        assert mark.played == record.moves[mark.at : mark.at + len(mark.played)]
        assert mark.played[0] != mark.better[0]
        for line in mark.played, mark.better:
            assert after(here, line[:-1]).face_down == here.face_down
            assert after(here, line) != here


def test_a_mark_costs_the_part_of_the_drop_that_was_not_luck():
    for _, found, mark in every_mark():
        end = mark.at + len(mark.played)
        chosen = found.chances[end] - found.luck[end]
        assert mark.cost == pytest.approx(found.chances[mark.at] - chosen, abs=1e-6)


def test_mistakes_come_worst_first_and_cost_more_than_any_inaccuracy():
    for _, found in reviewed_games():
        costs = [mark.cost for mark in found.marks.mistakes]
        assert costs == sorted(costs, reverse=True)
        assert all(mark.cost < cost for mark in found.marks.inaccuracies for cost in costs)
    assert sum(bool(found.marks.mistakes) for _, found in reviewed_games()) > len(reviewed_games()) / 2


def test_cards_that_were_never_turned_change_nothing():
    for record, found in reviewed_games()[::4]:
        assert review(redealt(record, len(record.moves), seed=1)) == found


def test_a_mistake_is_the_same_whatever_card_it_turns_and_whatever_comes_later():
    turning = [
        (record, found, mark)
        for record, found, mark in every_mark()
        if mark in found.marks.mistakes[:1] and found.luck[mark.at + len(mark.played)]
    ]
    assert len(turning) > 3
    for record, found, mark in turning[:6]:
        other = review(redealt(record, mark.at, 2)._replace(moves=record.moves[: mark.at + len(mark.played)]))
        assert mark in other.marks.mistakes
        assert other.chances[: mark.at + 1] == found.chances[: mark.at + 1]


def test_the_coach_is_judged_far_more_accurate_than_a_careless_player():
    deal = numbered_deal(3, depth=5)
    found = review(Record(deal, tuple(play_out(deal.position()))))
    assert (found.marks.mistakes, found.chances[-1]) == ((), 1)
    assert found.summary.accuracy > 85
    assert median(other.summary.accuracy for _, other in reviewed_games()) < 65


def test_the_habit_is_the_one_whose_marks_cost_most():
    for _, found in reviewed_games():
        if (mistakes := found.marks.mistakes) and mistakes[0].cost > 0.5 + sum(m.cost for m in mistakes[1:]):
            assert found.summary.habit is mistakes[0].reason.habit


def test_a_game_with_no_moves_has_one_chance_and_nothing_to_blame():
    found = review(Record(numbered_deal(1)))
    assert (len(found.chances), found.marks, found.summary) == (1, ((), ()), (100, 0, None))


@pytest.mark.parametrize("number", [1, 2, 3])
def test_with_open_cards_the_mistake_is_the_move_that_loses_and_nothing_is_luck(number):
    found = review(record := careless(number, depth=3, open_cards=True))
    (mistake,) = found.marks.mistakes
    here = positions(record)[mistake.at]
    assert (mistake.cost, any(found.luck)) == (1, False)
    assert solve(after(here, mistake.better)).verdict is Verdict.WINNABLE
    assert solve(after(here, mistake.played)).verdict is Verdict.UNWINNABLE


def test_the_curve_streams_in_pieces_before_the_marks():
    record, whole = max(reviewed_games(), key=lambda game: len(game[0].moves))
    *curves, last = findings(record)
    assert len(curves) > 2 and all(isinstance(curve, Curve) for curve in curves) and isinstance(last, Slips)
    assert Review().including(curves[0]).chances == whole.chances[: curves[1].at]


def test_moving_to_and_fro_adds_no_searches(monkeypatch):
    record, found = reviewed_games()[-1]
    made, back = next(
        (made, move)
        for made, here in enumerate(positions(record))
        for move in here.legal_moves()
        if not is_irreversible(here, move)
    )
    searches, prospect = [], module.prospect
    monkeypatch.setattr(module, "prospect", lambda *args: searches.append(args) or prospect(*args))
    longer = review(record._replace(moves=record.moves[:made] + (back, Move(*back[::-1])) * 2000))
    assert longer.chances[made:] == (found.chances[made],) * 4001
    assert len(searches) <= made + 1


def test_following_the_hint_is_never_marked_however_bad_the_model_thinks_it():
    start = numbered_deal(1).position()
    hinted = next(stretches(start, play_out(start)))
    others = [(move,) for move in start.legal_moves() if move != hinted.moves[0]]
    best, awful = Prospect(0.9, others[0]), Prospect(0.1)
    assert marks([Comparison(hinted, False, best, awful)]) == ((), ())
    assert marks([Comparison(next(stretches(start, others[1])), False, best, awful)]).mistakes
