"""A scene that shows a session on the table. It takes no moves itself."""

from functools import partial
from math import ceil, inf

from pygame import Rect

from game.play.session import Session
from game.play.slots import FOUNDATIONS, landing_slot, row_and_suit
from game.rules import CARDS_TO_PLAY, KING, PILES, Move
from game.ui import timing, wording
from game.ui.draw.canvas import Canvas
from game.ui.draw.collage import Collage
from game.ui.draw.theme import CORAL, GOLD
from game.ui.effects.effects import Effects
from game.ui.input.actions import Action, Click, Hover, Input, Point, Press
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import Transition
from game.ui.table import hud
from game.ui.table.board import Board, Landing
from game.ui.table.board_picture import BoardPicture
from game.ui.table.fan import Hit
from game.ui.table.hud import Message, Prompt, Readout
from game.ui.table.layout import Needs, table_layout
from game.ui.table.marks import Marks, Pointing
from game.ui.table.sails import ROW_COLOURS

# How many clicks of a multi-click these take. Others take one, or they would play the uncovered card.
_CLICKS_TAKEN = {Action.UNDO: inf, Action.REDO: inf, Action.POUR: inf, Action.HINT: 2}


class BoardScene(Scene):
    fades_in = False  # The table takes input from its first frame.
    silent = False
    longest_message = "10♥ to the king foundation, 10♣ turned up. Pile 12: queen of diamonds, 4 face down"

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.board = Board(session.now)
        self.effects = Effects()
        self._collage = Collage()
        self._flash: tuple[Message, float] | None = None  # And until what age it stays.
        self._hovered: Action | None = None
        self._device = context.devices.in_hand

    def prompts(self) -> list[Prompt | None]:
        """One for each of the layout's eight places."""
        raise NotImplementedError

    def act(self, action: Action) -> Transition | None:
        """A key, a pad button or a prompt was pressed."""
        return None

    def marks(self) -> Marks:
        return Marks()

    def standing_message(self) -> Message | None:
        """What the message line says when nothing has just happened."""
        return None

    def message(self) -> Message | None:
        return self._flash[0] if self._flash else self.standing_message()

    @property
    def hides_cards(self) -> bool:
        return False

    def arrange(self) -> None:
        readable = 8 if self.session.deal.open_cards else 4
        needs = Needs(hud.prompt_width(self.theme, self.context.devices), readable, self.longest_message)
        self.board.arrange(table_layout(self.theme, needs))
        self._picture = BoardPicture(self.theme, self.board)
        self.effects.clear()

    def cue(self, sound: str, step: int = 0) -> None:
        if not self.silent:
            self.context.cue(sound, step)

    def deal(self) -> None:
        self.cue("deal")
        if self.theme.moves_freely:
            self.board.deal()
            deck = self._picture.deck
            for pile in PILES:  # Draw the faces one at a time now, not all at once as they turn.
                self.effects.later(
                    timing.DEAL * pile / 16, partial(deck.image, self.session.position.top(pile))
                )

    def say(self, words: str, colour: tuple[int, int, int] | None = None) -> None:
        self._flash = (Message(wording.sentence(words), colour), self.age + timing.MESSAGE)
        self.invalidate()

    def forget_message(self) -> None:
        self._flash = None
        self.invalidate()

    def pointing(self, move: Move, count: int) -> Pointing:
        return Pointing(Hit(move.source, count), landing_slot(self.session.position, move))

    def catch_up(self) -> None:
        """Send the sprites after whatever has happened to the session."""
        if self.board.shown is self.session.now:
            return
        self.forget_message()
        if landings := self.board.follow(self.session.now):
            # More than a deal's worth at once is a jump through the history, not a play to celebrate.
            for landing in landings if len(landings) <= CARDS_TO_PLAY else landings[-1:]:
                self.effects.later(landing.delay, partial(self._land, landing))
        else:
            self.effects.clear()
            self.cue("undo")

    def _land(self, landing: Landing) -> None:
        after, before = landing.after, landing.after.parent
        assert before
        if before.position.face_down != after.position.face_down:
            self.cue("flip")
        if landing.slot not in FOUNDATIONS:
            self.cue("place")
            return
        row, suit = row_and_suit(landing.slot)
        card, complete = self.board.layout.cells[landing.slot], after.position.height(row, suit) == KING
        self.cue("complete" if complete else "foundation", after.tally.streak - 1)
        if self.theme.moves_freely:
            self.effects.ripple(card, ROW_COLOURS[row], 1.6 if complete else 0.3)
            self.effects.sparks(
                card, ROW_COLOURS[row], *((36, 2.4) if complete else (6 + 3 * after.tally.multiplier, 1.0))
            )
        if not self.theme.settings.hide_score:
            self.effects.points(self.theme, card, f"+{after.tally.points - before.tally.points:,}")

    def prompt_at(self, at: Point) -> Prompt | None:
        place = Rect(at, (1, 1)).collidelist(self.board.layout.prompts)
        return self.prompts()[place] if place >= 0 else None

    def handle(self, event: Input) -> Transition | None:
        if self._device is not self.context.devices.in_hand:
            self._device = self.context.devices.in_hand
            self.invalidate()
        match event:
            case Press(action=Action() as action):
                return self.act(action)
            case Click(at, False, nth) if prompt := self.prompt_at(at):
                if nth <= _CLICKS_TAKEN.get(prompt.action, 1):
                    return self.act(prompt.action)
            case Hover(at):
                prompt = self.prompt_at(at)
                if self._hovered != (hovered := prompt.action if prompt else None):
                    self._hovered = hovered
                    self.invalidate()
        return None

    def leave(self) -> None:
        self._hovered = None

    def update(self, seconds: float) -> Transition | None:
        if self.animating:
            seconds *= self.theme.settings.animation_speed / 100
            self.board.update(seconds, self.theme.moves_freely)
            self.effects.update(seconds)
        else:
            self._picture.deck.prepare_a_face()
        if self._flash and self.age > self._flash[1]:
            self.forget_message()
        return None

    @property
    def animating(self) -> bool:
        return bool(self.board.active or self.effects)

    def readouts(self) -> tuple[Readout, Readout]:
        session, settings, tally = self.session, self.theme.settings, self.session.now.tally
        home = session.position.cards_home
        if settings.hide_score:
            score = Readout("Home", str(home), f"of {CARDS_TO_PLAY}")
        elif tally.multiplier > 1:
            score = Readout("Score", f"{session.score:,}", f"Streak ×{tally.multiplier}", note_colour=GOLD)
        else:
            score = Readout("Score", f"{session.score:,}", f"{home} home")
        name = wording.deal_name(session.deal.number, session.day, brief=True)
        moves = wording.counted(session.now.move_count, "move") + "*" * session.assisted
        if session.mode.terms.countdown:
            urgent = CORAL if session.seconds_left <= timing.LOW_TIME else GOLD
            return score, Readout("Time left", wording.clock(ceil(session.seconds_left)), moves, urgent)
        if settings.hide_clock:
            return score, Readout(name, f"{session.now.move_count:,}", moves.partition(" ")[2])
        return score, Readout(name, wording.clock(session.seconds), moves)

    def draw(self, canvas: Canvas, blend: float) -> None:
        theme, layout, picture = self.theme, self.board.layout, self._picture
        pieces = [*picture.ground(), *hud.readout_pieces(layout, self.readouts())]
        if self.on_top:
            pieces += hud.prompt_pieces(layout, self.prompts(), self.context.devices, self._hovered)
        if self.session.mode.terms.countdown:
            pieces.append(hud.fuse_piece(theme, layout, ceil(self.session.seconds_left)))
        if not self.hides_cards:
            pieces += picture.cards(self.marks() if self.on_top else Marks(), blend)
            pieces += self.effects.pieces(blend * timing.STEP)
        if self.on_top and (message := self.message()):
            pieces.append(hud.message_piece(theme, layout.strip, message))
        self._collage.draw(canvas, pieces)
