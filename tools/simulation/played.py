"""Reads the games that `boxkite coach --json` printed, so that they need not be played again."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.play.deals import Record, numbered_deal
from game.play.notation.terms import read_move


def played_games(path: Path) -> Iterator[Record]:
    """Games whose deal has no tether are left out."""
    with path.open("rb") as lines:
        for game in map(json.loads, lines):
            if (deal := numbered_deal(int(game["deal"]), depth=game["depth"])).has_tether:
                yield Record(deal, tuple(map(read_move, game["moves"])))
