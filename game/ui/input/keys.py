"""Naming keys, on any keyboard layout."""

import pygame

from game.ui.input.actions import Action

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
_RIGHT_ALT = pygame.KMOD_RALT | pygame.KMOD_MODE
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "command", "option", "windows")


def key_code(event: pygame.Event) -> str:
    """A Latin letter is what its keycap says. Other alphabets' letters go by their place on a US keyboard."""
    name = pygame.key.name(event.key, use_compat=True).lower()
    if not (name and name.isascii()) and event.scancode in _LETTER_SCANCODES:
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    return name or pygame.key.name(event.key, use_compat=False).lower()


def is_modifier(code: str) -> bool:
    return code.endswith(_MODIFIERS)


def is_chord(event: pygame.Event) -> bool:
    """Right Alt is AltGr on many layouts, where it types letters, and Windows may report Ctrl with it."""
    if event.mod & _RIGHT_ALT:
        return event.key in _ENTER
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT))


def chord_action(event: pygame.Event, code: str) -> Action | None:
    """The shortcuts that every desktop program has. Other chords are left to the desktop."""
    if event.mod & (pygame.KMOD_LALT | _RIGHT_ALT):
        return Action.FULLSCREEN if event.key in _ENTER else None
    return Action.REDO if code == "z" and event.mod & pygame.KMOD_SHIFT else _SHORTCUTS.get(code)


def chord_pile(event: pygame.Event) -> int | None:
    """The twelve keys of the number row are the twelve piles, whatever a layout prints on them."""
    on_row = event.scancode in _NUMBER_ROW and not event.mod & pygame.KMOD_ALT
    return _NUMBER_ROW.index(event.scancode) if on_row else None
