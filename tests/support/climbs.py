"""Climbs at chosen moments."""

from functools import cache
from random import Random

from game.analysis.solver.solver import solve
from game.play.ascent import KITES, Banked, Climb, Table
from game.play.catalogue import deals_of
from game.play.deals import Deal, numbered_deal
from game.play.ladder import Rung
from game.play.modes import Mode
from game.rules import Move, Outcome


def first_deal(depth: int) -> Deal:
    return numbered_deal(deals_of(Rung.at_depth(depth))[0], depth=depth)


@cache
def line_of(deal: Deal) -> tuple[Move, ...]:
    return solve(deal.position()).moves


def climb_at(depth: int, clock: float = 60, kites: int = KITES, mode: Mode = Mode.ASCENT) -> Climb:
    """With a fresh table, and as much banked as the tables below it might have left."""
    below = depth - 2
    banked = Banked(9_150 * below, 2_240 * below, 6 * depth * (depth - 1) - 12, 140.0 * below, kites)
    return Climb(Table(first_deal(depth), mode, clock), banked, first_deal)


def advanced(climb: Climb, moves: int | None = None, made: int = 0) -> Climb:
    """Play its table's winning line up to so many moves, of which some are `made` already."""
    for move in line_of(climb.table.deal)[made:moves]:
        climb.table.play(move)
    return climb


def fatal_line(deal: Deal) -> tuple[Move, ...]:
    """Careless moves that leave the table dead."""
    random = Random(0)
    while True:
        table = Table(deal, Mode.ASCENT, 1)
        while table.outcome is Outcome.PLAYING:
            table.play(random.choice(table.position.legal_moves()))
        if table.outcome is Outcome.LOST:
            return table.now.moves()
