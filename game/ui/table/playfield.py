"""A table that can be played on: a view and a selection, kept in step."""

from game.play.gestures import pours_from, sending
from game.play.snapshot import Snapshot
from game.rules import PILES
from game.ui.draw.theme import CORAL
from game.ui.input.actions import Action, Device, Input, Press
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Role
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.selection import Hand, PickedUp, Play, Refused, Selection
from game.ui.table.view import TableView
from game.words import refusals
from game.words import table as words
from game.words.language import _


class Playfield:
    def __init__(self, context: Context, view: TableView) -> None:
        self._context, self._view = context, view
        self._selection = Selection(view.board.position)
        self.hand = self._selection.hand

    def arrange(self, *bars: Prompts, message: str = "", header: int = 0, band: int = 0) -> None:
        """The scene's own bars of prompts. Room is made for the cards' too."""
        self.hand.put_back()
        self._view.board.raised = None
        cards = (
            _empty_handed(self.hand),
            _holding(self.hand),
            Prompts(fewer=Prompt(Action.FEWER, _("Fewer"))),
        )
        self._view.arrange(*bars, *cards, message=message, header=header, band=band)
        self._selection.arrange(self._view.layout, self._context.settings.one_click)

    def follow(self, now: Snapshot) -> None:
        if self._view.board.shown is not now:
            self._selection.follow(now.position)
            self._view.follow(now)

    def drop(self) -> None:
        self._selection.drop()
        self._show_selection()

    def let_go(self) -> None:
        """The pointer's button may never be released."""
        self._selection.pointer.reset()
        self._show_selection()

    def handle(self, event: Input, prompts: Prompts) -> Play | Press | None:
        """Gives back what is the scene's to decide: moves to make, or a press that is not about the cards."""
        taken = self._view.through_prompts(event, prompts)
        if taken is None or (isinstance(taken, Press) and not self._selection.takes(taken)):
            return taken
        before = self.marks(), self._selection.pointer.drag
        intent = self._selection.handle(taken)
        if (self.marks(), self._selection.pointer.drag) != before and not isinstance(intent, Play):
            self._show_selection()
        if isinstance(intent, Refused):
            self._refuse(intent)
        elif isinstance(intent, PickedUp):
            self._context.cue("pick")
            self._view.hush()
            if intent.must_choose:
                self._view.say(_("both foundations take it: choose one"))
        return intent if isinstance(intent, Play) else None

    def _show_selection(self) -> None:
        self._view.board.hold(self.hand.held, self._selection.pointer.drag)
        self._view.invalidate()

    def _refuse(self, refused: Refused) -> None:
        position, (cards, onto, homeward) = self.hand.position, refused
        if homeward:
            why = refusals.not_home(position, cards.slot)
        else:
            why = (
                refusals.stuck(position, *cards)
                if onto is None
                else refusals.not_onto(position, *cards, onto)
            )
        if self._context.theme.moves_freely:
            self._view.board.shake(cards)
        self._context.cue("refuse")
        self._view.say(
            why, CORAL, [cards.slot] if cards.slot in PILES and not position.piles[cards.slot] else []
        )

    def marks(self) -> Marks:
        pointing_elsewhere = (
            self._context.devices.in_hand is Device.MOUSE and not self._selection.pointer.on_cards
        )
        return Marks(None if pointing_elsewhere else self.hand.focus, self.hand.held, self.hand.targets)

    def message(self) -> Message | None:
        hand, settings = self.hand, self._context.settings
        if hand.held and hand.held.depth > 1:
            return Message(words.describe_pour(hand.position, *hand.held))
        if settings.status_line:
            held = hand.position.top(hand.held.slot) if hand.held else None
            return Message(words.status(self._view.board.shown, held, hand.focus.slot), piles=PILES)
        return None

    def focus(self) -> Focus:
        slot = self.hand.focus.slot
        return Focus(Role.PILE, words.slot_name(slot), words.slot_contents(self.hand.position, slot))

    @property
    def menu_action(self) -> Action:
        """Escape opens the menu too, once there is nothing left for it to put back."""
        by_keys = self._context.devices.in_hand is Device.KEYS
        return Action.BACK if by_keys and not self.hand.held else Action.PAUSE

    def prompts(self) -> Prompts:
        """A pointer handles the cards themselves, and needs none of these."""
        if self._context.devices.in_hand is Device.MOUSE:
            return Prompts()
        return _holding(self.hand) if self.hand.held else _empty_handed(self.hand)


def _empty_handed(hand: Hand) -> Prompts:
    position, pile = hand.position, hand.focus.slot
    goes_home = any(move.goes_home for move in position.moves_from(pile))
    return Prompts(
        aside=Prompt(Action.SEND_ALL, _("Send all"), goes_home and len(sending(position, pile, 2)) > 1),
        fewer=Prompt(Action.FEWER, _("Take all"), bool(pours_from(position, pile, 2))),
        more=Prompt(Action.SEND, _("Send"), goes_home),
        confirm=Prompt(Action.CONFIRM, _("Pick up")),
    )


def _holding(hand: Hand) -> Prompts:
    pile, depth = hand.held or hand.focus
    pours = bool(pours_from(hand.position, pile, 2))
    return Prompts(
        aside=Prompt(Action.BACK, _("Put back")),
        fewer=Prompt(Action.FEWER, _("Fewer") if depth > 1 else _("Take all"), pours),
        more=Prompt(Action.POUR, _("More"), pours),
        confirm=Prompt(Action.CONFIRM, _("Place")),
    )
