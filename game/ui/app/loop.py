"""The main loop: events, then fixed steps, then a frame if anything changed."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui import timing
from game.ui.app.stage import Stage
from game.ui.input.actions import Action, Device, Input, Press
from game.ui.input.pads import Unplugged
from game.ui.shell import sharing
from game.ui.shell.context import Context
from game.ui.shell.transitions import QUIT, Transition, ask
from game.ui.system.window import PlacementMemory
from game.words.controls import unknown_pad
from game.words.language import _

if TYPE_CHECKING:
    from game.ui.access.aids import Aids

_WINDOW_EVENTS = range(pygame.WINDOWSHOWN, pygame.WINDOWDISPLAYCHANGED + 1)

# Waking up is most of what a still table costs, and pygame's own wait for an event wakes every millisecond.
# So once nothing has happened for a while the loop naps, looking for events a few times in each nap.
_STILL_PERIOD = 1 / 60
_NAP_AFTER, _NAP, _LOOKS = 3.0, 0.2, 5

# A pad does not keep the screensaver away by itself, so the loop does, for this long after the last input.
_PAD_KEEPS_AWAKE = 180.0


class Loop:
    def __init__(self, context: Context, first: Transition) -> None:
        self.context = context
        self.stage = Stage(context)
        self._unspent = 0.0
        self._quiet = 0.0  # Seconds since the last event or animation.
        self._untouched = 0.0  # Seconds since the player last did anything.
        self._placement = PlacementMemory(context.window, context.remember)
        self.aids: Aids | None = None  # This is None unless a screen reader or scanning is on.
        self.stage.follow(first)

    def close(self) -> None:
        if self.running:
            self.stage.follow(QUIT)
        self._placement.update(timing.LASTING_SIZE)

    @property
    def running(self) -> bool:
        return bool(self.stage.scenes)

    @property
    def blend(self) -> float:
        """Say how far the present lies between one fixed step and the next, from 0 to 1."""
        return self._unspent / timing.STEP

    def run(self, frames_per_second: int) -> None:
        # pygame's Clock rounds to milliseconds, which turns 144 frames a second into 164.
        frame_period = 1 / frames_per_second
        last = due = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            drew = self.frame(now - last)
            last = now
            if self._quiet > _NAP_AFTER:
                due = _nap(due, _LOOKS if self.context.window.attended else 1)
            else:
                due = _sleep_until(due + (frame_period if drew else _STILL_PERIOD))

    def frame(self, elapsed: float) -> bool:
        """Make one pass, `elapsed` seconds after the one before. Return whether it drew."""
        context, stage = self.context, self.stage
        if elapsed > timing.LONGEST_CATCH_UP:
            stage.lose_time(elapsed - timing.LONGEST_CATCH_UP)
        self._untouched += elapsed
        elapsed = min(max(elapsed, 0.0), timing.LONGEST_CATCH_UP)
        context.devices.advance(elapsed)
        events = pygame.event.get()
        busy = events or (stage.animating and not context.window.minimised)
        self._quiet = 0.0 if busy else self._quiet + elapsed
        if events:
            context.follow_window()
            stage.rearrange_if_needed()
        for event in events:
            if self.running:
                self._take(event)
        self._run_aids(elapsed)
        self._placement.update(elapsed)
        context.audio.update()
        in_use = context.devices.in_hand is Device.PAD and self._untouched < _PAD_KEEPS_AWAKE
        pygame.display.set_allow_screensaver(not in_use)
        if self.running and (repeat := context.devices.repeat()):
            self._dispatch(repeat)
        self._unspent += elapsed
        # With nothing moving there are only timers to keep, and one long step keeps them as well as many.
        step = timing.STEP * max(self._unspent // timing.STEP if self._quiet > _NAP_AFTER else 1, 1)
        while self._unspent >= step:
            self._unspent -= step
            stage.update(step)
        if not self.running:
            return False
        if notice := context.store.take_notice():
            from game.words.storage import describe_notice

            stage.follow(ask(_("About your saved games"), describe_notice(notice)))
        if context.devices.pads.unknown:
            self._mention_unknown_pad()
        drew = not context.window.minimised and stage.draw(self.blend)
        if self.aids:
            self.aids.after_frame(stage.in_view, elapsed, drew)
        if drew:
            context.window.show(None if self.aids else stage.changed)  # Scanning draws over the scene.
        return drew

    def _run_aids(self, elapsed: float) -> None:
        context, stage = self.context, self.stage
        requests = context.window.reader.take_requests()
        wanted = self.running and bool(context.window.reader.active or context.settings.scanning)
        if self.running and wanted != bool(self.aids):
            from game.ui.access.aids import Aids

            self.aids, stage.allows_demo = Aids(context, stage) if wanted else None, not wanted
            stage.redraw()
        if wanted and self.aids and self.aids.update(requests, elapsed):
            self._quiet = 0.0

    def _take(self, event: pygame.Event) -> None:
        context, stage = self.context, self.stage
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            stage.follow(QUIT)
        elif event.type in _WINDOW_EVENTS:
            self._window_changed(event)
        elif event.type == pygame.DROPFILE:
            stage.follow(sharing.open_file(Path(event.file)))
        else:
            for happened in context.devices.translate(event):
                if not self.running:
                    return
                if not isinstance(happened, Unplugged):
                    self._untouched = 0.0
                    self._dispatch(happened)
                elif happened.was_in_use:
                    stage.follow(stage.top.interrupt(unplugged=True))

    def _dispatch(self, event: Input) -> None:
        action = event.action if isinstance(event, Press) else None
        if self.aids and self.aids.takes(event):
            return
        if action is Action.FULLSCREEN:
            self.context.change(fullscreen=not self.context.settings.fullscreen)
        elif action is Action.PASTE:
            self.stage.follow(sharing.paste())
        elif action is Action.NEW_GAME:
            from game.ui.shell.dealer import new_game

            self.stage.follow(new_game(self.context))
        elif action is Action.QUIT:
            self.stage.follow(QUIT)
        else:
            self.stage.handle(event)

    def _mention_unknown_pad(self) -> None:
        """Each model is mentioned once, at the title screen, where a notice interrupts no game."""
        from game.ui.scenes.menu import MenuScene

        if isinstance(self.stage.top, MenuScene):
            pad = self.context.devices.pads.unknown.pop()
            if pad.model not in (told := self.context.settings.unknown_pads.split()):
                self.context.remember(unknown_pads=" ".join([*told, pad.model]))
                self.stage.follow(ask(*unknown_pad(pad.name)))

    def _window_changed(self, event: pygame.Event) -> None:
        context, stage = self.context, self.stage
        was_attended = context.window.attended
        context.window.notice(event)
        context.audio.set_awake(context.window.attended)
        if event.type not in (pygame.WINDOWENTER, pygame.WINDOWLEAVE, pygame.WINDOWMOVED):
            stage.redraw()
        if was_attended and not context.window.attended:
            context.devices.let_go()
            stage.follow(stage.top.interrupt(unplugged=False))


def _sleep_until(due: float) -> float:
    """Return the time to count the next wait from, which is `due` unless that had passed already."""
    now = time.perf_counter()
    time.sleep(max(due - now, 0))
    return max(due, now)


def _nap(since: float, looks: int) -> float:
    for _look in range(looks):
        since = _sleep_until(since + _NAP / looks)
        if pygame.event.peek():
            break
    return since
