"""What differs between the timed modes: what each shows, what follows a table, and its result."""

from typing import NamedTuple

from game.play.ascent import Climb, Ending, Game
from game.play.deals import DEPTHS
from game.play.session import Session
from game.rules import CARDS_TO_PLAY, Outcome
from game.ui.art.sky import HEIGHTS
from game.ui.draw.theme import CORAL, CYAN, MINT, Theme
from game.ui.shell.transitions import Destination, ToPause, ToResult, ToWin
from game.ui.table.picture.hud import Readout
from game.ui.table.timed.bar import Banner
from game.ui.table.timed.race import Race
from game.ui.table.view import Display
from game.words import arcade, figures
from game.words.games import climb_name, game_name, side_by_side
from game.words.ladder import depth_name
from game.words.language import _
from game.words.table import beat_the_clock


def sky_at(depth: int) -> str:
    return HEIGHTS[DEPTHS.index(depth)]


def _to_go(table: Session) -> str:
    return arcade.cards_to_go(sum(map(len, table.position.piles)))


class Result(NamedTuple):
    """What the result screen says of a timed game that has ended."""

    title: str
    name: str
    facts: dict[str, str]  # Each figure, by its caption.
    stretches: range  # What the parts of the line that shows how far it got are called.
    reached: float  # How many of them it covered.
    sky: str = ""
    is_summit: bool = False
    session: Session | None = None  # It has one if it can be retried and reviewed.


class TimeAttack:
    retired = False
    loss_sound = "loss"

    def __init__(self, session: Session) -> None:
        self.table, self.pause = session, ToPause(session)

    def summed_up(self) -> Result:
        table, home = self.table, self.table.cards_home
        facts = {_("time"): figures.clock(table.seconds), _("cards home"): str(home)}
        dozens = range(12, CARDS_TO_PLAY + 1, 12)
        return Result(arcade.name_loss(table), game_name(table), facts, dozens, home / 12, session=table)

    def result(self) -> Destination | None:
        """Where it leads, once it is over."""
        endings: dict[Outcome, Destination] = {
            Outcome.WON: ToWin(self.table),
            Outcome.LOST: ToResult(self.table),
        }
        return endings.get(self.table.outcome)

    def deal_next(self) -> Banner:
        raise AssertionError("Time Attack has one table")

    def advice(self) -> str:
        """For a player who has not yet found out how it works."""
        countdown = self.table.mode.terms.countdown
        return beat_the_clock(countdown) if countdown and not self.table.cards_home else ""

    def dress(self, theme: Theme, display: Display, race: Race, landed: bool) -> Display:
        table = self.table
        readout = Readout(_("Moves"), figures.number(table.now.move_count), _to_go(table))
        lost = (
            Banner(arcade.name_loss(table), colour=CORAL)
            if landed and table.outcome is Outcome.LOST
            else None
        )
        return race.dress(theme, display._replace(readout=readout), lost)


class Ascent:
    def __init__(self, climb: Climb) -> None:
        self.climb = climb

    @property
    def table(self) -> Session:
        return self.climb.table

    @property
    def pause(self) -> ToPause:
        return ToPause(self.table, self.climb)

    @property
    def retired(self) -> bool:
        return self.climb.retired

    @property
    def loss_sound(self) -> str:
        return "loss" if self.table.out_of_time else "kite-lost"

    def summed_up(self) -> Result:
        climb, total, (home, dealt) = self.climb, self.climb.total, self.table.now.progress
        assert climb.ending
        facts = {
            _("time"): figures.clock(total.seconds),
            _("cards home"): str(total.cards),
            _("bonus"): figures.number(total.bonus),
        }
        title, reached = arcade.describe_ending(climb.ending), DEPTHS.index(climb.depth) + home / dealt
        is_summit = climb.ending is Ending.SUMMIT
        return Result(title, climb_name(climb), facts, DEPTHS, reached, sky_at(climb.depth), is_summit)

    def result(self) -> Destination | None:
        return ToResult(self.climb) if self.climb.ending else None

    def advice(self) -> str:
        return (
            ""
            if self.climb.total.cards
            else _("Clear the table to climb. Cards home add time, streaks more.")
        )

    def deal_next(self) -> Banner:
        """Gives the new table's opening."""
        climb, seconds = self.climb, self.climb.table_seconds
        climb.deal_next()
        return Banner(depth_name(climb.depth), arcade.height_name(climb.depth), CYAN, seconds)

    def dress(self, theme: Theme, display: Display, race: Race, landed: bool) -> Display:
        """A table's verdict, and what it wins or costs, wait for its last card to land."""
        climb = self.climb
        so_far = climb.total if landed else climb.banked
        depth = f"{climb.depth}/{DEPTHS[-1]}"
        display = display._replace(
            readout=display.readout or Readout(_("Depth"), depth, _to_go(climb.table)),
            banked=climb.banked.points + so_far.bonus,
            sky=sky_at(climb.depth),
        )
        return race.dress(theme, display, self._verdict() if landed else None, so_far.kites)

    def _verdict(self) -> Banner | None:
        climb = self.climb
        if climb.cleared:
            bonus = _("Bonus {points}").format(points=figures.number(climb.table_bonus))
            time = "" if climb.ending else arcade.seconds_added(climb.table_seconds)
            return Banner(_("Cleared!"), side_by_side(bonus, time), MINT)
        if climb.ending is Ending.OUT_OF_TIME:
            return Banner(arcade.describe_ending(climb.ending), colour=CORAL)
        if climb.table.outcome is Outcome.LOST:
            return Banner(_("Kite lost"), arcade.describe_dead_table(climb.table), CORAL)
        return None


def kind_of(game: Game) -> TimeAttack | Ascent:
    return Ascent(game) if isinstance(game, Climb) else TimeAttack(game)
