"""A table against the clock: the count to the start, time earned and running out, and each timed mode."""

from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.play.ascent import Climb, Ending, Game
from game.play.clock import Clock
from game.play.deals import DEPTHS
from game.play.session import Session
from game.rules import CARDS_TO_PLAY, Outcome
from game.settings import Settings
from game.ui import timing
from game.ui.art.sky import HEIGHTS
from game.ui.draw.theme import CORAL, CYAN, MINT, Theme
from game.ui.shell.context import Context
from game.ui.shell.transitions import Destination, ToPause, ToResult, ToWin, Transition
from game.ui.table.picture import countdown
from game.ui.table.picture.countdown import Banner
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.scene import TableScene
from game.ui.table.view import Display, TableView
from game.words import arcade, figures
from game.words.games import climb_name, depth_name, game_name, side_by_side
from game.words.language import _
from game.words.table import beat_the_clock

_BEATS = 3


def _lead_in(settings: Settings, counted: bool = True) -> float:
    """Gives the seconds before the clock starts, which are enough for the deal at any animation speed."""
    deal = (timing.DEAL + timing.FLIGHT + timing.FLIP) * 100 / settings.animation_speed
    return max(deal, _BEATS * timing.BEAT if counted else timing.NEXT_TABLE)


class Race:
    def __init__(
        self, view: TableView, session: Session, clock: Clock, opening: Banner | None = None
    ) -> None:
        """An `opening` takes the place of the count."""
        assert session.mode.terms.countdown
        self._view, self._session, self._clock, self._opening = view, session, clock, opening
        self._speed, self._beat = session.mode.terms.countdown.speed, clock.lead_in / _BEATS
        self._now, self._count, self._go_until = 0.0, 0, 0.0
        self._allowed, self._seconds = self._allowance(), self.seconds
        self._earned, self._earned_until = 0, 0.0  # These seconds are new, and are shown beside the clock.
        if opening and opening.seconds:
            self._refill(opening.seconds)

    @property
    def seconds(self) -> int:
        """Gives the seconds that the clock shows."""
        return ceil(self._session.seconds_left * self._speed)

    def _allowance(self) -> float:
        return (self._session.seconds_left + self._session.seconds) * self._speed

    def _refill(self, seconds: int) -> None:
        self._earned, self._earned_until = self._earned + seconds, self._now + timing.TIME_EARNED
        self._view.cue("refill")

    def update(self, seconds: float) -> None:
        before = self._looks()
        self._now += seconds
        self._count_in()
        self._follow_refills()
        if self.seconds < self._seconds and self.seconds:
            if self.seconds <= timing.LOW_TIME:
                self._view.cue("heartbeat")
            elif self.seconds == timing.SHORT_TIME:
                self._view.cue("warning")
        self._seconds = self.seconds
        if self._looks() != before:
            self._view.invalidate()

    def _looks(self) -> tuple[object, ...]:
        return self._seconds, self._count, self._earned, self._now < self._go_until

    def _count_in(self) -> None:
        count = min(ceil(self._clock.lead_in / self._beat), _BEATS) if self._clock.lead_in else 0
        if count != self._count and not (count and self._opening):
            self._view.cue("countdown" if count else "go")
            self._go_until = 0.0 if count else self._now + timing.BEAT
        self._count = count

    def _follow_refills(self) -> None:
        if self._now >= self._earned_until:
            self._earned = 0
        if earned := round(self._allowance() - self._allowed):
            self._allowed = self._allowance()
            self._refill(earned)

    def added_to(
        self, theme: Theme, display: Display, banner: Banner | None, kites: int | None = None
    ) -> Display:
        """Add the race to what a scene shows."""
        layout, seconds = self._view.layout, self.seconds
        line, fresh = countdown.Bar(theme, layout, kites), self._earned
        racing = self._session.outcome is Outcome.PLAYING and not display.covered
        message = display.message
        over = (
            [countdown.label_piece(theme, arcade.seconds_added(fresh), line.label_place(seconds))]
            if fresh
            else []
        )
        if racing and self._clock.lead_in:
            banner = self._opening or Banner(str(self._count or _BEATS))
        elif racing and self._now < self._go_until:
            message = Message(_("Go!"), MINT)
        elif racing and seconds <= timing.LOW_TIME and not (message or self._view.said):
            over += countdown.last_seconds(theme, layout, seconds)
        danger = countdown.danger_pieces(theme, layout, seconds) if racing or not seconds else ()
        extras = [*danger, *line.pieces(seconds, fresh)]
        return display._replace(
            message=message,
            extras=extras,
            over=over,
            banner=banner and countdown.banner_piece(theme, layout, banner),
            headline=(banner.title, banner.note) if banner else (),
            seconds_left=seconds,
            kites=kites,
        )


def sky_at(depth: int) -> str:
    return HEIGHTS[DEPTHS.index(depth)]


def _to_go(table: Session) -> str:
    return arcade.cards_to_go(sum(map(len, table.position.piles)))


class Result(NamedTuple):
    """What the result screen says of a timed game that has ended."""

    title: str
    name: str
    facts: dict[str, str]  # Each figure, by its caption.
    stretches: range  # A line shows how far the game got, and these label its parts.
    reached: float  # The game covered this many of those parts.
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

    def result(self, foundations: Rect | None = None) -> Destination | None:
        """Gives the scene that follows, once the game is over."""
        endings: dict[Outcome, Destination] = {
            Outcome.WON: ToWin(self.table, foundations),
            Outcome.LOST: ToResult(self.table),
        }
        return endings.get(self.table.outcome)

    def deal_next(self) -> Banner:
        raise AssertionError("Time Attack has one table")

    def advice(self) -> str:
        """Explains the clock, until the player has sent a card home."""
        countdown = self.table.mode.terms.countdown
        return beat_the_clock(countdown) if countdown and not self.table.cards_home else ""

    def added_to(self, theme: Theme, display: Display, race: Race, landed: bool) -> Display:
        table = self.table
        readout = Readout(_("Moves"), figures.number(table.now.move_count), _to_go(table))
        lost = (
            Banner(arcade.name_loss(table), colour=CORAL)
            if landed and table.outcome is Outcome.LOST
            else None
        )
        return race.added_to(theme, display._replace(readout=readout), lost)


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

    def result(self, foundations: Rect | None = None) -> Destination | None:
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

    def added_to(self, theme: Theme, display: Display, race: Race, landed: bool) -> Display:
        """A table's verdict, and what it wins or costs, wait for its last card to land."""
        climb = self.climb
        so_far = climb.total if landed else climb.banked
        depth = f"{climb.depth}/{DEPTHS[-1]}"
        display = display._replace(
            readout=display.readout or Readout(_("Depth"), depth, _to_go(climb.table)),
            banked=climb.banked.points + so_far.bonus,
            sky=sky_at(climb.depth),
        )
        return race.added_to(theme, display, self._verdict() if landed else None, so_far.kites)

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


class RaceScene(TableScene):
    """A table with a countdown above it, and in a climb the tables that follow."""

    def __init__(self, context: Context, game: Game, is_saved: bool, opening: Banner | None = None) -> None:
        self.game, self.kind = game, kind_of(game)
        clock = Clock(self.kind.table, _lead_in(context.settings))
        super().__init__(context, self.kind.table, clock, game if is_saved else None)
        self.race = Race(self.view, self.session, clock, opening)

    def deal_next(self) -> Transition | None:
        opening = self.kind.deal_next()
        self.lay(
            self.kind.table, clock := Clock(self.kind.table, _lead_in(self.context.settings, counted=False))
        )
        self.race = Race(self.view, self.session, clock, opening)
        self.arrange()
        self.invalidate()
        return self.enter()

    def update(self, seconds: float) -> Transition | None:
        had_ended = self.ended_for > 0
        transition = super().update(seconds)
        self.race.update(seconds)
        if self.ended_for and not had_ended:
            self._give_verdict()
        return transition

    def _give_verdict(self) -> None:
        self.put_back()
        self.view.hush()
        self.save()
        self.view.cue("cleared" if self.session.outcome is Outcome.WON else self.kind.loss_sound)
        if self.session.outcome is Outcome.LOST and self.theme.moves_freely:
            self.view.kite.fall()

    def display(self) -> Display:
        return self.kind.added_to(self.theme, super().display(), self.race, landed=self.ended_for > 0)
