from game.analysis.coach.coach import SHORT_PLAN_SETTINGS
from game.analysis.coach.planner import Plan, Planner, safest_plan
from game.analysis.coach.value import shipped_evaluator
from game.analysis.coach.view import view_of
from game.play.deals import numbered_deal
from tests.builders import position

GLANCE = Planner(shipped_evaluator(), SHORT_PLAN_SETTINGS)


def turning(source, target, score=0):
    return Plan(((source, target, 1),), value=0, cost=0, turns_card=True, score=score)


def cramped():
    """The 5♥ can cover the 4♦ or the 6♦. Only the 6♦ could then take the 7♠, to turn another card."""
    return view_of(position("JC | 5H", "4D", "6D", "JD | 7S")).packed()


def test_a_plan_that_risks_a_dead_end_gives_way_to_one_that_does_not():
    risky, safe = turning(0, 2, score=10), turning(0, 1)
    assert safest_plan(cramped(), [risky, safe], GLANCE) == safe


def test_a_far_worse_plan_is_not_tried():
    risky, poor = turning(0, 2), turning(0, 1, score=-5000)
    assert safest_plan(cramped(), [risky, poor], GLANCE) == risky


def test_a_roomy_position_takes_no_second_thoughts():
    start = view_of(numbered_deal(1).position()).packed()
    found = GLANCE.plans(start)
    assert safest_plan(start, found, short_planner=None) == found[0]
