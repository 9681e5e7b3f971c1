"""Turns SDL's events into inputs, and knows which device the player has in hand."""

from collections.abc import Callable, Iterator
from math import dist, inf

import pygame

from game.settings import Settings
from game.ui import timing
from game.ui.input import bindings, pads
from game.ui.input.actions import (
    REPEATING,
    Action,
    Aim,
    Click,
    Device,
    Hover,
    Input,
    Jump,
    Point,
    Press,
    Release,
    Typed,
    Wheel,
)
from game.ui.input.bindings import Bindings

_LETTER_SCANCODES = range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)
_SHORTCUTS = {
    "z": Action.UNDO,
    "y": Action.REDO,
    "c": Action.COPY,
    "v": Action.PASTE,
    "n": Action.NEW_GAME,
    "q": Action.QUIT,
    "r": Action.READ_SCREEN,
    "t": Action.READ_TOPS,
    "f": Action.READ_WANTED,
    "l": Action.READ_MOVES,
    "d": Action.READ_PILE,
}
_NUMBER_ROW = (*range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), pygame.KSCAN_MINUS, pygame.KSCAN_EQUALS)
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_CLICKING_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_RIGHT_ALT = pygame.KMOD_RALT | pygame.KMOD_MODE
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "command", "option", "windows")

_FLICK_GAP = 0.3  # Seconds without scrolling that end a flick. It is more than a stalled frame counts for.
_FINEST_NOTCH = 1 / 8  # A high-resolution wheel reports a notch in parts. A trackpad reports any amount.

_SAME_SPOT = 8  # A pointer that stays within this many of the window's own pixels has not moved.
_SAME_CLICK = 16  # Two taps of one finger land further apart than that.


def key_code(event: pygame.Event) -> str:
    """A Latin letter is what its keycap says. Other alphabets' letters go by their place on a US keyboard."""
    name = pygame.key.name(event.key, use_compat=True).lower()
    if not (name and name.isascii()) and event.scancode in _LETTER_SCANCODES:
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    return name or pygame.key.name(event.key, use_compat=False).lower()


def _is_modifier(code: str) -> bool:
    return code.endswith(_MODIFIERS)


def _is_chord(event: pygame.Event) -> bool:
    """Right Alt is AltGr on many layouts, where it types letters, and Windows may report Ctrl with it."""
    if event.mod & _RIGHT_ALT:
        return event.key in _ENTER
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT))


def _chord_action(event: pygame.Event, code: str) -> Action | None:
    """Only the listed shortcuts are taken. Other chords are left to the desktop."""
    if event.mod & (pygame.KMOD_LALT | _RIGHT_ALT):
        return Action.FULLSCREEN if event.key in _ENTER else None
    return Action.REDO if code == "z" and event.mod & pygame.KMOD_SHIFT else _SHORTCUTS.get(code)


def _chord_pile(event: pygame.Event) -> int | None:
    """The twelve keys of the number row are the twelve piles, whatever a layout prints on them."""
    on_row = event.scancode in _NUMBER_ROW and not event.mod & pygame.KMOD_ALT
    return _NUMBER_ROW.index(event.scancode) if on_row else None


class _Scrolling:
    """Each notch of a wheel turns a page, but a whole flick of a trackpad turns only one."""

    def __init__(self) -> None:
        self._last_at = -inf
        self._down = self._gliding = self._turned = False

    def turns_page(self, notches: int, distance: float, now: float) -> bool:
        """`notches` is how many whole ones SDL has added up, with this event's `distance`."""
        if now - self._last_at > _FLICK_GAP or (distance and self._down != (distance < 0)):
            self._down, self._gliding, self._turned = distance < 0, False, False
        self._last_at = now
        self._gliding |= distance % _FINEST_NOTCH != 0
        if not notches or (self._gliding and self._turned):
            return False
        self._turned = True
        return True


class Devices:
    def __init__(self, to_surface: Callable[[Point], Point], settings: Settings) -> None:
        self.read_bindings(settings)
        self.in_hand = Device.MOUSE
        self.pads = pads.Pads()
        self._to_surface = to_surface
        self._typing = False
        self._now = 0.0
        self._held: tuple[object, Press] | None = None
        self._repeat_at = 0.0
        self._pointer: Point = (-_SAME_SPOT, -_SAME_SPOT)
        self._last_click = (-timing.MULTI_CLICK, self._pointer, 0)  # When, where, which button.
        self._clicks, self._first_click_at = 0, 0.0
        self._scrolling = _Scrolling()
        pygame.key.stop_text_input()  # Otherwise an input method would take the letter shortcuts.

    def read_bindings(self, settings: Settings) -> None:
        self.bindings = {
            Device.KEYS: Bindings(Device.KEYS, settings.key_bindings),
            Device.PAD: Bindings(Device.PAD, settings.pad_bindings),
        }

    def label(self, action: Action, device: Device | None = None) -> bindings.Label:
        device = device or self.in_hand
        if device is Device.MOUSE:
            return bindings.mouse_label(action)
        code = self.bindings[device].code(action)
        return bindings.pad_label(code, self.pads.style) if device is Device.PAD else bindings.key_label(code)

    def set_typing(self, typing: bool) -> None:
        """While typing, letters and digits are text, not shortcuts."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def let_go(self) -> None:
        """Stop repeating whatever is held."""
        self._held = None

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def repeat(self) -> Press | None:
        """Return the held button's press, if it is time for it to act again."""
        if not self._held or self._now < self._repeat_at:
            return None
        self._repeat_at = self._now + timing.REPEAT_GAP
        return self._held[1]._replace(repeated=True)

    def translate(self, event: pygame.Event) -> Iterator[Input | pads.Unplugged]:
        if event.type in pads.EVENTS:
            yield from self._from_pad(event)
        elif event.type == pygame.KEYDOWN:
            yield from self._from_key(event)
        elif event.type == pygame.KEYUP:
            self._released(event.scancode)
        elif event.type == pygame.TEXTINPUT and self._typing:
            yield Typed(event.text)
        else:
            yield from self._from_pointer(event)

    def _from_key(self, event: pygame.Event) -> Iterator[Input]:
        code = key_code(event)
        if _is_modifier(code):
            return
        if _is_chord(event):
            if action := _chord_action(event, code):
                yield self._pressed(event.scancode, Press(action, Device.KEYS))
            elif (pile := _chord_pile(event)) is not None:
                self.in_hand = Device.KEYS
                yield Jump(pile)
        elif not (self._typing and len(code.strip("[]")) == 1):
            action = self.bindings[Device.KEYS].action(code)
            yield self._pressed(event.scancode, Press(action, Device.KEYS, code))

    def _from_pad(self, event: pygame.Event) -> Iterator[Input | pads.Unplugged]:
        for change in self.pads.translate(event, self._now):
            if isinstance(change, pads.Unplugged):
                self.let_go()
                yield pads.Unplugged(change.was_in_use and self.in_hand is Device.PAD)
            elif isinstance(change, Aim):
                self.in_hand = Device.PAD
                yield change
            elif not change.down:
                self._released(change[:2])
            elif change.code.startswith(pads.STICK):
                direction = Action(change.code.removeprefix(pads.STICK))
                yield self._pressed(change[:2], Press(direction, Device.PAD))
            else:
                action = self.bindings[Device.PAD].action(change.code)
                yield self._pressed(change[:2], Press(action, Device.PAD, change.code))

    def _from_pointer(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.MOUSEMOTION:
            # A nudged desk must not take the focus from the keys or the pad.
            if self.in_hand is Device.MOUSE or dist(event.pos, self._pointer) > _SAME_SPOT:
                self.in_hand, self._pointer = Device.MOUSE, event.pos
                yield Hover(self._to_surface(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _CLICKING_BUTTONS:
            self._count_click(event)
            self.in_hand, self._pointer = Device.MOUSE, event.pos
            yield Click(self._to_surface(event.pos), event.button == pygame.BUTTON_RIGHT, self._clicks)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            yield Release(self._to_surface(event.pos))
        elif event.type == pygame.MOUSEWHEEL and self._scrolling.turns_page(
            event.y, event.precise_y, self._now
        ):
            yield Wheel(event.y < 0)

    def _count_click(self, event: pygame.Event) -> None:
        """Steady clicking starts a new count now and then, so it is not ignored for ever."""
        when, where, button = self._last_click
        soon = (
            self._now - when < timing.MULTI_CLICK
            and self._now - self._first_click_at < timing.LONGEST_MULTI_CLICK
        )
        if not (soon and button == event.button and dist(event.pos, where) <= _SAME_CLICK):
            self._clicks, self._first_click_at = 0, self._now
        self._clicks += 1
        self._last_click = (self._now, event.pos, event.button)

    def _pressed(self, button: object, press: Press) -> Press:
        self.in_hand = press.device
        self._held = (button, press) if press.action in REPEATING else None
        self._repeat_at = self._now + timing.REPEAT_DELAY
        return press

    def _released(self, button: object) -> None:
        if self._held and self._held[0] == button:
            self.let_go()
