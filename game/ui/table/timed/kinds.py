"""What differs between the timed modes: how each is stored, what it shows, and what follows a table."""

from game.play.ascent import Ending, Run
from game.play.deals import DEPTHS
from game.play.session import Session
from game.rules import Outcome
from game.storage import runs
from game.storage.store import Store
from game.ui.art.sky import HEIGHTS
from game.ui.draw.theme import CORAL, CYAN, MINT, Theme
from game.ui.shell.transitions import Destination, ToPause, ToResult, ToWin
from game.ui.table.picture.hud import Readout
from game.ui.table.timed.bar import Banner
from game.ui.table.timed.race import Race
from game.ui.table.view import Display
from game.words import arcade, figures
from game.words.games import side_by_side
from game.words.ladder import depth_name
from game.words.language import _
from game.words.table import beat_the_clock


def sky_at(depth: int) -> str:
    return HEIGHTS[DEPTHS.index(depth)]


def _to_go(table: Session) -> str:
    return arcade.cards_to_go(sum(map(len, table.position.piles)))


class TimeAttack:
    def __init__(self, session: Session) -> None:
        self.table, self.pause = session, ToPause(session)

    def save(self, store: Store, ahead: float) -> None:
        store.save(self.table)

    def result(self) -> Destination | None:
        """Where it leads, once it is over."""
        endings: dict[Outcome, Destination] = {
            Outcome.WON: ToWin(self.table),
            Outcome.LOST: ToResult(self.table),
        }
        return endings.get(self.table.outcome)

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
    def __init__(self, run: Run) -> None:
        self.run = run

    @property
    def table(self) -> Session:
        return self.run.table

    @property
    def pause(self) -> ToPause:
        return ToPause(self.table, self.run)

    def save(self, store: Store, ahead: float) -> None:
        runs.save(store, self.run, ahead)

    def result(self) -> Destination | None:
        return ToResult(self.run) if self.run.ending else None

    def advice(self) -> str:
        return (
            "" if self.run.total.cards else _("Clear the table to climb. Cards home add time, streaks more.")
        )

    def deal_next(self) -> Banner:
        """Gives the new table's opening."""
        run, seconds = self.run, self.run.table_seconds
        run.deal_next()
        return Banner(depth_name(run.depth), arcade.height_name(run.depth), CYAN, seconds)

    def dress(self, theme: Theme, display: Display, race: Race, landed: bool) -> Display:
        """A table's verdict, and what it wins or costs, wait for its last card to land."""
        run = self.run
        so_far = run.total if landed else run.banked
        depth = f"{run.depth}/{DEPTHS[-1]}"
        display = display._replace(
            readout=display.readout or Readout(_("Depth"), depth, _to_go(run.table)),
            banked=run.banked.points + so_far.bonus,
            sky=sky_at(run.depth),
        )
        return race.dress(theme, display, self._verdict() if landed else None, so_far.kites)

    def _verdict(self) -> Banner | None:
        run = self.run
        if run.cleared:
            bonus = _("Bonus {points}").format(points=figures.number(run.table_bonus))
            time = "" if run.ending else arcade.seconds_added(run.table_seconds)
            return Banner(_("Cleared!"), side_by_side(bonus, time), MINT)
        if run.ending is Ending.OUT_OF_TIME:
            return Banner(arcade.describe_ending(run.ending), colour=CORAL)
        if run.table.outcome is Outcome.LOST:
            return Banner(_("Kite lost"), arcade.describe_dead_table(run.table), CORAL)
        return None
