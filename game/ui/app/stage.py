"""The stack of open scenes: transitions between them, and drawing those in view."""

from pygame import Rect, Surface

from game.ui import timing
from game.ui.app.routes import scene_for
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Click, Input, is_deliberate
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import Closing, Page, Transition
from game.ui.timing import ease_out


class Stage:
    """The stage holds the open scenes, the newest last. It is empty once the player has quit."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.scenes: list[Scene] = []
        self.in_view: list[Scene] = []
        self._fading: Surface | None = None
        self._fade_age = 0.0
        self._clicked_here = False
        self.animating = False  # Something moved in the last frame.
        self._intact = False
        self.changed: list[Rect] | None = None  # The last frame drew these parts. None means all.
        self.allows_demo = True  # Whether an idle menu may start its demonstration.

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def follow(self, transition: Transition | None) -> None:
        if transition is None:
            return
        previous = self.top if self.scenes else None
        if previous:
            previous.leave()
            previous.on_top = False
        if transition.closes is Closing.THE_TOP:
            self.scenes.pop().close()
        elif transition.closes is Closing.EVERYTHING:
            self.clear()
        if transition.opens is not None:
            self.scenes.append(scene_for(transition.opens, self.context))
            self.top.arrange()
        if not self.scenes:
            self.in_view, self._fading = [], None
            return
        self._show_top(previous)
        self.follow(self.top.enter() or (transition.then() if transition.then else None))

    def clear(self) -> None:
        for scene in self.scenes:
            scene.close()
        self.scenes.clear()

    def handle(self, event: Input) -> None:
        if isinstance(event, Click):
            if event.nth > 1 and not self._clicked_here:
                return  # The rest of a multi-click that began in another scene.
            self._clicked_here = True
        if self._fading and is_deliberate(event):
            self.redraw()
        else:
            self.rearrange_if_needed()
            self.follow(self.top.handle(event))

    def lose_time(self, seconds: float) -> None:
        for scene in self.in_view:
            scene.lose_time(seconds)

    def rearrange_if_needed(self) -> None:
        """Lay out again whatever is in view and was laid out for another size or other options."""
        for scene in self.in_view:
            if scene.theme is not self.context.theme:
                scene.theme = self.context.theme
                scene.arrange()
                self.redraw()

    def update(self, seconds: float) -> None:
        if self._fading:
            self._fade_age += seconds
            if self._fade_age >= timing.FADE:
                self.redraw()
        transition = None
        for scene in self.in_view:
            scene.age += seconds
            transition = scene.update(seconds)
        if self.scenes and not transition:
            transition = self.top.take_answers()
        if transition and (self.allows_demo or transition.opens is not Page.DEMO):
            self.follow(transition)

    def draw(self, blend: float) -> bool:
        """Draw whatever has changed, and say whether anything had."""
        self.rearrange_if_needed()
        was_animating = self.animating
        self.animating = self._fading is not None or any(scene.animating for scene in self.in_view)
        if self.animating or was_animating:
            self.top.invalidate()
        if not any(scene.stale for scene in self.in_view):
            return False
        surface = self.context.window.surface
        canvas = Canvas(surface, self.context.theme, self._intact)
        for scene in self.in_view:
            scene.stale = False
            scene.draw(canvas, blend)
        self._intact, self.changed = not (self._fading or self.top.overlay), canvas.changed
        if self._fading:
            progress = ease_out((self._fade_age + blend * timing.STEP) / timing.FADE)
            self._fading.set_alpha(round(250 * (1 - progress)))
            surface.blit(self._fading, (0, 0))
        return True

    def _show_top(self, previous: Scene | None) -> None:
        top = self.top
        ground = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        self.in_view = [ground, top] if top.overlay else [top]
        self.rearrange_if_needed()
        self.context.audio.set_music(self.scenes[0].music)
        top.on_top = True
        self._clicked_here = False
        self.context.devices.set_typing(top.takes_text)
        self.redraw()
        if previous and top.fades_in and not (top.overlay or previous.overlay) and top.theme.moves_freely:
            self._fading, self._fade_age = self.context.window.surface.copy(), 0.0

    def redraw(self) -> None:
        """Draw the next frame from nothing, ending any fade."""
        self._fading, self._intact = None, False
        self.top.invalidate()
