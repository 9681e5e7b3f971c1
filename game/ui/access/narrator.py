"""Says what has changed from one outline to the next, and answers the reading keys."""

from collections.abc import Iterator
from typing import NamedTuple

from game.play.slots import top_of
from game.play.snapshot import Snapshot
from game.rules import PILES
from game.ui import timing
from game.ui.access.outline import Outline
from game.ui.input.actions import Action
from game.ui.panels.panel import PanelScene
from game.ui.shell.scene import Role, Scene
from game.ui.table.fan import Hit
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Arrow
from game.ui.table.view import TableView
from game.words import speech
from game.words.language import _

_SCRAP = 2  # A text of no more characters than this is not read out when a scene opens.
_WARNINGS = (5, 10, 30)  # Seconds left on a countdown.


class _Moment(NamedTuple):
    """A change to any of these is worth announcing."""

    scene: Scene | None = None
    texts: tuple[str, ...] = ()
    table: TableView | None = None
    shown: Snapshot | None = None
    held: Hit | None = None
    hint: Arrow | None = None
    said: Message | None = None


def _moment(outline: Outline) -> _Moment:
    scene, table = outline.scene, outline.table
    if isinstance(scene, PanelScene) or not table:
        return _Moment(scene, tuple(outline.texts()))
    message, marks = table.display.message, table.display.marks
    is_news = message and not message.is_status
    texts = (*table.display.headline, message.words if message and is_news else "")
    return _Moment(
        scene, tuple(filter(None, texts)), table, table.board.shown, marks.held, marks.hint, table.said
    )


class Narrator:
    def __init__(self) -> None:
        self._told = self._seen = _Moment()
        self._still_for = 0.0
        self._seconds_left: int | None = None
        self._has_helped = False

    @property
    def waiting(self) -> bool:
        return self._told is not self._seen

    def news(self, outline: Outline, seconds: float) -> list[str]:
        """News waits for a moment's stillness, so that a cascade or a count is told once, at its end."""
        now = _moment(outline)
        if now != self._seen or now.said is not self._seen.said:
            self._seen, self._still_for = now, 0.0
        else:
            self._still_for += seconds
        words = list(self._warning(outline.table.display.seconds_left if outline.table else None))
        if self.waiting and self._still_for >= timing.SETTLED:
            words += self._changes(self._told, self._seen, outline)
            self._told = self._seen
        return words

    def _warning(self, left: int | None) -> Iterator[str]:
        before, self._seconds_left = self._seconds_left, left
        if before and left and any(left <= mark < before for mark in _WARNINGS):
            yield speech.seconds_left(left)

    def _changes(self, before: _Moment, now: _Moment, outline: Outline) -> Iterator[str]:
        if now.scene is not before.scene or now.table is not before.table:
            # A calendar's letters and numbers, read straight through, are only noise.
            before = _Moment(texts=tuple(words for words in now.texts if len(words) <= _SCRAP))
        if now.shown and now.shown is not before.shown:
            if place := outline.scene.place_in_game():
                yield from place[:-1] if before.shown else place
            elif before.shown:
                yield from speech.changes(before.shown, now.shown)
            else:
                yield from (item.name for item in outline.items if item.key.startswith("readout"))
        if now.shown and now.held != before.held:
            if now.held:
                yield speech.holding(top_of(now.shown.position, now.held.slot))
            elif now.shown is before.shown:
                yield _("Put back")
        if now.said and now.said is not before.said:
            yield now.said.words
        yield from (words for words in now.texts if words not in before.texts)
        if now.hint and now.hint != before.hint:
            yield speech.arrow(now.hint.cards.slot, now.hint.target)
        if now.table and not self._has_helped:
            self._has_helped = True
            yield speech.first_help()


def reading(action: Action, outline: Outline) -> list[str]:
    """Answer one of the keys that read the screen or the cards aloud."""
    focus = outline.find(outline.focus)
    if action is Action.READ_SCREEN:
        on_table = not isinstance(outline.scene, PanelScene)
        buttons = [item for item in outline.items if on_table and item.role is Role.BUTTON and item.enabled]
        return [
            *outline.texts(),
            *(speech.labelled(item.name, item.value) for item in (focus, *buttons) if item),
            *(speech.reading_keys() if outline.table else ()),
        ]
    if not outline.table:
        return [_("No cards are showing")]
    position = outline.table.board.position
    match action:
        case Action.READ_TOPS:
            return speech.top_cards(position)
        case Action.READ_WANTED:
            return speech.wanted_cards(position)
        case Action.READ_CARDS:
            return speech.top_cards(position) + speech.wanted_cards(position)
        case Action.READ_MOVES:
            return speech.legal_moves(position)
    slots = [focus.target] if focus and isinstance(focus.target, int) else PILES
    return [words for slot in slots for words in speech.whole_pile(position, slot)]
