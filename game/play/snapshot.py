"""A position and the way there. Snapshots share their past, so a long history stays small."""

from game.play.scoring import WIN, Tally
from game.play.slots import wanted_cards
from game.rules import PILES, Move, Outcome, Position


class Snapshot:
    __slots__ = ("_dealt", "_outcome", "move", "move_count", "parent", "position", "tally")

    def __init__(
        self, position: Position, tally: Tally, parent: "Snapshot | None" = None, move: Move | None = None
    ) -> None:
        self.position, self.tally, self.parent, self.move = position, tally, parent, move
        self.move_count: int = parent.move_count + 1 if parent else 0
        self._dealt: int = parent._dealt if parent else sum(map(len, position.piles))
        self._outcome: Outcome | None = None

    @property
    def outcome(self) -> Outcome:
        """A dead end counts as lost, even though cards can still move."""
        if self._outcome is None:
            won = not any(self.position.piles)
            self._outcome = (
                Outcome.WON if won else Outcome.LOST if is_dead_end(self.position) else Outcome.PLAYING
            )
        return self._outcome

    @property
    def progress(self) -> tuple[int, int]:
        """Return how many cards have gone home, and how many the game began with."""
        return self._dealt - sum(map(len, self.position.piles)), self._dealt

    @property
    def table_points(self) -> int:
        """Return the points without the bonus for winning, which the win's screen counts up separately."""
        return self.tally.points - (0 if any(self.position.piles) else WIN)

    def after(self, move: Move) -> "Snapshot":
        position = self.position.play(move)
        return Snapshot(position, self.tally.after(self.position, move, position), self, move)

    def back_to(self, move_count: int) -> "Snapshot":
        snapshot = self
        while snapshot.parent and snapshot.move_count > move_count:
            snapshot = snapshot.parent
        return snapshot

    def line(self) -> list["Snapshot"]:
        """Return every snapshot from the deal to this one."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line[::-1]

    def moves(self) -> tuple[Move, ...]:
        return tuple(snapshot.move for snapshot in self.line() if snapshot.move)


def is_dead_end(position: Position) -> bool:
    """Say whether the face-up cards prove that no card can ever be turned or go home again.

    It lifts every card that has a neighbour among those uncovered so far, as if none were ever covered
    again. That is generous to the player, so what it cannot reach nobody can.
    """
    left = [list(position.face_up(pile)) for pile in PILES]
    uncovered = {cards[-1] for cards in left if cards}
    wanted = {card for card, _ in wanted_cards(position.foundations)}
    while wanted.isdisjoint(uncovered):
        free = (pile for pile in PILES if left[pile] and any(map(left[pile][-1].neighbours, uncovered)))
        if (pile := next(free, None)) is None:
            return True
        left[pile].pop()
        if left[pile]:
            uncovered.add(left[pile][-1])
        elif position.face_down[pile]:
            break
    return False
