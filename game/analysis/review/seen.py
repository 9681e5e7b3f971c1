"""A game as its player saw it, gesture by gesture. The review is given nothing else, so it cannot peek."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.analysis.packed import (
    RANK,
    UNKNOWN,
    Packed,
    Pour,
    legal_moves,
    pack_foundations,
    pack_pile,
    play,
    run_length,
    tethers_showing,
)
from game.play.gestures import gestures
from game.rules import ACES, PILES, Move, Position


class Seen(NamedTuple):
    packed: Packed  # Its face-down cards are UNKNOWN.
    unseen: bytes  # These are the face-down cards in deck order, which anybody can work out by counting.
    tether_gone: bool  # A tether has left its pile, so the deal no longer promises one.

    @property
    def piles(self) -> tuple[bytes, ...]:
        return self.packed[0]

    def tops(self) -> list[int]:
        return [pile[-1] for pile in self.piles if pile and pile[-1] != UNKNOWN]

    def ranks_on_top(self) -> set[int]:
        return {RANK[card] for card in self.tops()}

    def gestures(self) -> Iterator[Pour]:
        """Yield every pour between piles, of each depth, and every play of one card home."""
        for source, target in legal_moves(self.packed):
            most = 1 if target >= ACES else run_length(self.piles[source])
            yield from ((source, target, count) for count in range(1, most + 1))

    def after(self, gesture: Pour) -> "Seen":
        """A card that the gesture turns is still UNKNOWN."""
        source, target, count = gesture
        packed = self.packed
        for _ in range(count):
            packed = play(packed, source, target)
        loses_tether = not packed[0][source] and source in tethers_showing(self.packed)
        return Seen(packed, self.unseen, self.tether_gone or loses_tether)

    def is_for_good(self, gesture: Pour) -> bool:
        """A gesture cannot be taken back if it goes home, or if it moves the whole of a run."""
        source, target, count = gesture
        return target >= ACES or count == run_length(self.piles[source])


def seen_in(position: Position, tether_gone: bool = False) -> Seen:
    piles = tuple(pack_pile(position.face_up(pile), position.face_down[pile]) for pile in PILES)
    unseen = pack_pile(card for pile in PILES for card in position.piles[pile][: position.face_down[pile]])
    return Seen((piles, pack_foundations(position.foundations)), bytes(sorted(unseen)), tether_gone)


class Act(NamedTuple):
    """An act is one gesture of a game, with what the player saw around it."""

    at: int  # This many moves came before it.
    gesture: Pour
    before: Seen
    left: Seen  # This is what the player knew they would be left with, before any card turned.
    after: Seen

    @property
    def moves(self) -> tuple[Move, ...]:
        source, target, count = self.gesture
        return (Move(source, target),) * count

    @property
    def is_for_good(self) -> bool:
        return self.before.is_for_good(self.gesture)

    @property
    def turns_card(self) -> bool:
        return self.left is not self.after


def acts_of(position: Position, moves: Iterable[Move], tether_gone: bool = False) -> Iterator[Act]:
    """The moves must be legal."""
    at, before = 0, seen_in(position, tether_gone)
    for move, count in gestures(position, moves):
        for _ in range(count):
            position = position.play(move)
        left = before.after(gesture := (*move, count))
        turns_card = left.piles[move.source].endswith(bytes([UNKNOWN]))
        after = seen_in(position, left.tether_gone) if turns_card else left
        yield Act(at, gesture, before, left, after)
        at, before = at + count, after
