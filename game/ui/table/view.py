"""A game on the table, as the player sees and hears it. It takes no moves, and changes no game."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import truediv
from typing import NamedTuple

from pygame import Rect

from game.play.slots import FOUNDATIONS, row_and_suit
from game.play.snapshot import Snapshot
from game.rules import CARDS_TO_PLAY, KING, PILES, Outcome
from game.ui import timing
from game.ui.draw.canvas import Canvas, Collage, Piece
from game.ui.draw.effects import Effects
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CREAM
from game.ui.input.actions import Action, Click, Hover, Input
from game.ui.shell.context import Context
from game.ui.table import fan
from game.ui.table.board import Board, Landing
from game.ui.table.layout import Needs, TableLayout, table_layout
from game.ui.table.picture import guides, hud
from game.ui.table.picture.board_picture import BoardPicture
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.kite import TableKite
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompts, press_of, prompt_at, prompt_pieces, prompt_widths
from game.ui.table.picture.sails import ROW_COLOURS
from game.ui.table.picture.scoring import ScoreDisplay
from game.words.language import capitalised
from game.words.table import longest_message


class Display(NamedTuple):
    """What a scene wants shown with the cards."""

    readout: Readout | None = None  # This is the right-hand panel. With one, the left shows the score.
    prompts: Prompts = Prompts()
    marks: Marks = Marks()
    message: Message | None = None  # It shows unless something has just been said.
    covered: bool = False
    extras: Sequence[Piece] = ()
    over: Sequence[Piece] = ()  # These are drawn above the cards.
    banner: Piece | None = None  # It replaces the streak's meter and any message.
    scored: bool = True  # A lesson has no score and no streak.
    banked: int = 0  # Points from earlier tables.
    sky: str = ""  # A sky that is named here replaces the one that the player chose.
    # What a race's pieces show, for a screen reader.
    headline: Sequence[str] = ()
    seconds_left: int | None = None
    kites: int | None = None


class TableView:
    def __init__(
        self, context: Context, shown: Snapshot, invalidate: Callable[[], None], silent: bool = False
    ) -> None:
        self._context, self._silent, self.invalidate = context, silent, invalidate
        self.board = Board(shown)
        self.effects = Effects()
        self.score = ScoreDisplay(shown)
        self.kite = TableKite(truediv(*shown.progress), down=shown.outcome is Outcome.LOST)
        self.display = Display(covered=True)  # This is what was last drawn.
        self.said: Message | None = None
        self._said_for = 0.0
        self._cascade: list[Snapshot] = []  # These positions are still to be shown, the next one last.
        self._cascade_in = 0.0
        self._collage = Collage()
        self._hovered: Action | None = None
        self._device = context.devices.in_hand

    @property
    def layout(self) -> TableLayout:
        return self.board.layout

    @property
    def animating(self) -> bool:
        return self.cards_moving or bool(self.effects) or self.score.animating or self.kite.animating

    @property
    def cards_moving(self) -> bool:
        return bool(self.board.active or self._cascade)

    def arrange(self, *bars: Prompts, message: str = "", header: int = 0, band: int = 0) -> None:
        """Lay out with room for every bar of prompts that the scene may show, and for its longest message."""
        self._theme = theme = self._context.theme
        needs = Needs(
            prompt_widths(theme, self._context.devices, *bars), message or longest_message(), header, band
        )
        self.board.arrange(table_layout(theme, needs))
        self._picture, self._shows_ranks = (
            BoardPicture(theme, self.board),
            theme.settings.guides and not header,
        )
        self._drop_effects()

    def cue(self, sound: str, step: int = 0, at: Rect | None = None) -> None:
        """The sound comes from the side of the table where `at` is."""
        if not self._silent:
            self._context.cue(sound, step, 2 * at.centerx / self._theme.window.width - 1 if at else 0.0)

    def _drop_effects(self) -> None:
        """Skip to the end of whatever was waiting for a card to land."""
        shown = self.board.shown
        self.effects.clear()
        if self.score.shown is not shown:
            self.score.jump(shown)
            self.kite.jump(truediv(*shown.progress), down=shown.outcome is Outcome.LOST)

    def say(self, clause: str, colour: Colour | None = None) -> None:
        self.said, self._said_for = Message(capitalised(clause), colour), 0.0
        self.invalidate()

    def hush(self) -> None:
        self.said = None
        self.invalidate()

    def deal(self) -> None:
        self.cue("deal")
        if self._theme.moves_freely:
            self.board.deal()
            for pile in PILES:  # Draw the faces one at a time now, not all at once as they turn.
                draw_face = partial(self._picture.deck.image, self.board.position.top(pile))
                self.effects.later(timing.DEAL * pile / 16, draw_face)

    def follow(self, now: Snapshot) -> None:
        """Send the sprites after whatever has happened to the game."""
        if self.board.shown is now:
            return
        self.hush()
        if landings := self.board.follow(now):
            # More than a deal's worth at once is a jump through the history, not a play to celebrate.
            for landing in landings if len(landings) <= CARDS_TO_PLAY else landings[-1:]:
                self.effects.later(landing.delay, partial(self._land, landing))
        else:
            self._drop_effects()
            self.cue("undo")

    def jump(self, now: Snapshot) -> None:
        """Show another moment of the game at once."""
        self.board.follow(now)
        self.board.skip_animations()
        self._drop_effects()
        self.hush()

    def cascade(self, end: Snapshot) -> None:
        """Follow a winning line move by move, so that a card which is poured and then sent flies twice."""
        self._cascade = end.line()[: self.board.shown.move_count : -1]
        self._cascade_on()

    def _cascade_on(self) -> None:
        if self._cascade:
            self.follow(self._cascade.pop())
        self._cascade_in = timing.CASCADE_GAP

    def _land(self, landing: Landing) -> None:
        after, before, lively = landing.after, landing.after.parent, self._theme.moves_freely
        assert before and after.move
        card, source = self._top_card(landing.slot), self._top_card(after.move.source)
        if turned := before.position.face_down != after.position.face_down:
            self.cue("flip", at=source)
            if lively:
                self.effects.ripple(source, CREAM, 0.22)
        if landing.slot in FOUNDATIONS:
            self._greet(after, landing.slot)
        else:
            self.cue("place", at=card)
        if (times := after.tally.multiplier) != before.tally.multiplier and self.display.scored:
            self.cue("streak" if after.tally.streak else "streak-break", times - 2)
        if self.score.shown is not before:
            self.score.jump(before)
        self.score.land(after, source if turned and landing.slot not in FOUNDATIONS else card)
        lost = after.outcome is Outcome.LOST and after is self.board.shown
        if not lively:
            self.kite.jump(truediv(*after.progress), down=lost)
        elif landing.slot in FOUNDATIONS or turned:
            self.kite.climb(truediv(*after.progress), times)
        if lost:
            self.kite.fall()
            self.cue("fall")

    def _greet(self, after: Snapshot, slot: int) -> None:
        """Celebrate a card that has come home."""
        (row, suit), card = row_and_suit(slot), self.layout.cells[slot]
        complete = after.position.height(row, suit) == KING
        self.cue("complete" if complete else "foundation", after.tally.streak - 1, card)
        if not self._theme.moves_freely:
            return
        self.effects.ripple(card, ROW_COLOURS[row], 0.7 if complete else 0.3)
        self.effects.sparks(
            card, ROW_COLOURS[row], *((24, 1.5) if complete else (4 + 2 * after.tally.multiplier, 0.8))
        )
        if after.outcome is Outcome.WON:
            for turn, other in enumerate(
                sorted(FOUNDATIONS, key=lambda slot: self.layout.cells[slot].left), 3
            ):
                salute = partial(self.effects.ripple, self.layout.cells[other], CREAM, 0.3)
                self.effects.later(turn * timing.SALUTE_GAP, salute)

    def _top_card(self, slot: int) -> Rect:
        places = fan.places(self.layout, self.board.position, slot)
        return places[-1].rect if places else self.layout.cells[slot]

    def through_prompts(self, event: Input, prompts: Prompts) -> Input | None:
        """A click on a prompt becomes a press of its action. Other events pass."""
        prompt = prompt_at(self.layout, prompts, event.at) if isinstance(event, Hover | Click) else None
        looks = (self._context.devices.in_hand, prompt.action if prompt else None)
        if looks != (self._device, self._hovered):
            self._device, self._hovered = looks
            self.invalidate()
        return press_of(prompt, event) if prompt and isinstance(event, Click) else event

    def update(self, seconds: float) -> None:
        self._said_for += seconds
        if self.said and self._said_for > timing.MESSAGE:
            self.hush()
        if not self.animating:
            self._picture.deck.prepare_a_face()
            return
        seconds *= self._theme.settings.animation_speed / 100
        if self._cascade:
            self._cascade_in -= seconds
            if self._cascade_in <= 0:
                self._cascade_on()
        self.board.update(seconds, self._theme.moves_freely)
        self.effects.update(seconds)
        self.score.update(seconds)
        self.kite.update(seconds)

    def draw(self, canvas: Canvas, blend: float, display: Display) -> None:
        self.display = display
        layout, picture, show = self.layout, self._picture, self.score
        scored = display.readout and display.scored and not self._theme.settings.hide_score
        message = display.message if display.covered else self.said or display.message
        pieces = [
            *picture.ground(display.sky or self._theme.sky_name, self.kite.pieces(self._theme, layout)),
            *display.extras,
        ]
        if display.readout:
            score = hud.score_readout(
                show.shown, display.banked + show.points, show.rolling, self._theme.settings
            )
            pieces += hud.readout_pieces(layout, (score if display.scored else None, display.readout))
        pieces += prompt_pieces(layout, display.prompts, self._context.devices, self._hovered)
        if display.covered:
            pieces += picture.covered()
        else:
            if self._shows_ranks:
                pieces.append(guides.ranks_piece(layout, self.board.position))
            if scored and not (display.banner or message):
                pieces += show.meter(self._theme, layout)
            pieces += picture.cards(display.marks, blend)
            pieces += self.effects.pieces(blend * timing.STEP)
            if scored:
                pieces += show.popup(self._theme, layout)
        if display.banner:
            pieces.append(display.banner)
        elif message:
            pieces.append(hud.message_piece(self._theme, layout.strip, message))
        pieces += display.over
        self._collage.draw(canvas, pieces)
