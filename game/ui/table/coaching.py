"""What the analysis process adds to a table: hints, the finish, and the coach playing by itself."""

from game.analysis.coach.hints import Hint
from game.analysis.process.client import Request
from game.analysis.process.questions import Advice, Answer, AskFinish, AskHint, Failed
from game.analysis.solver.verdicts import Solution
from game.play.gestures import finishing_moves
from game.rules import Move, Outcome
from game.ui.draw import text
from game.ui.draw.theme import CORAL, CYAN, GOLD
from game.ui.input.actions import Action, Device
from game.ui.table.picture.hud import Message, message_fits
from game.ui.table.picture.marks import Marks, arrow_for
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.scene import TableScene
from game.words.failures import describe_failure
from game.words.hints import describe_hint
from game.words.language import _, pgettext

_SPEEDS = (1, 2, 4, 8)
_SPEED_CHANGES: dict[Action | None, int] = {Action.POUR: 1, Action.FEWER: -1}


class Hints:
    """The coach's move for the position on a table. It is forgotten when the position changes."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.hint: Hint | None = None
        self.trouble = ""  # Why there is no hint, after an answer without one.
        self._request: Request | None = None
        self._play_on_arrival = False
        scene.position_listeners.append(self.forget)

    @property
    def waiting(self) -> bool:
        return self._request is not None and self._request.waiting

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.hint.move,) * self.hint.count if self.hint else ()

    def press(self) -> None:
        """The player's first press asks for a hint, which is help, and the second plays it."""
        scene = self._scene
        if self.moves:
            scene.play(self.moves)
        elif self.waiting:
            self._play_on_arrival = True
        else:
            scene.put_back()
            scene.view.hush()
            scene.session.accept_help()
            scene.save()
            self._play_on_arrival = False
            self._request = scene.analyse(AskHint(scene.session.position), self._announce)

    def ask_quietly(self) -> None:
        self._request = self._scene.analyse(AskHint(self._scene.session.position), self._take)

    def forget(self) -> None:
        if self._request:
            self._request.cancel()
        self.hint = None

    def _take(self, answer: Answer) -> None:
        self.hint, self.trouble = answer.hint if isinstance(answer, Advice) else None, ""
        if isinstance(answer, Failed):
            self.trouble = describe_failure(answer)
        elif not self.hint:
            self.trouble = _("the coach sees no way forward from here: try Undo or Rewind")

    def _announce(self, answer: Answer) -> None:
        scene = self._scene
        self._take(answer)
        scene.view.hush()
        if self.trouble:
            scene.view.say(self.trouble, CORAL)
        elif self._play_on_arrival:
            scene.play(self.moves)
        else:
            scene.context.cue("hint")

    def prompt(self) -> Prompt:
        return Prompt(Action.HINT, _("Play it") if self.hint else _("Hint"))

    def every_prompt(self) -> list[Prompts]:
        return [Prompts(help=Prompt(Action.HINT, name)) for name in (_("Hint"), _("Play it"))]

    def marked(self, marks: Marks) -> Marks:
        return marks._replace(hint=arrow_for(self._scene.session.position, self.moves))

    def message(self) -> Message | None:
        """With large text or a narrow window, the tip is left out rather than cut short."""
        if not (hint := self.hint):
            return Message(_("Thinking…"), CYAN) if self.waiting else None
        scene = self._scene
        words = describe_hint(scene.session.position, hint)
        if not message_fits(scene.context.theme, scene.view.layout.strip, words):
            words = describe_hint(scene.session.position, hint._replace(tip=None))
        return Message(words, CYAN)


class Finish:
    """The offer to finish a game that is as good as won.

    A win by foundation plays alone is found at once, and one with pours is looked for in the background.
    """

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.moves: tuple[Move, ...] = ()
        self.request: Request | None = None
        scene.position_listeners.append(self._look)
        self._look()

    def _look(self) -> None:
        session = self._scene.session
        if self.request:
            self.request.cancel()
        self.moves = tuple(finishing_moves(session.position) or ())
        all_face_up = session.outcome is Outcome.PLAYING and not any(session.position.face_down)
        if all_face_up and session.may_finish_with_pours and not self.moves:
            self.request = self._scene.analyse(AskFinish(session.position), self._take)

    def _take(self, answer: Answer) -> None:
        self.moves = answer.moves if isinstance(answer, Solution) else ()

    def prompt(self) -> Prompt:
        return Prompt(Action.HINT, _("Finish"), urged=True, glyph="star")

    def message(self) -> Message | None:
        devices = self._scene.context.devices
        if not self.moves or self._scene.covered or self._scene.hand.held:
            return None
        if devices.in_hand is Device.MOUSE:
            return Message(_("The rest plays itself: choose Finish"), GOLD)
        button = text.button(*devices.label(Action.HINT))
        return Message(_("The rest plays itself: press {button} to finish").format(button=button), GOLD)


class Pace:
    """Play, pause and speed, for moves that are made without the player."""

    def __init__(self, gap: float, playing: bool = True) -> None:
        """`gap` is the seconds between moves at the first speed."""
        self.playing, self.speed = playing, _SPEEDS[0]
        self._gap, self._waited = gap, 0.0

    def act(self, action: Action | None) -> None:
        if action is Action.CONFIRM:
            self.playing = not self.playing
        index = _SPEEDS.index(self.speed) + _SPEED_CHANGES.get(action, 0)
        self.speed = _SPEEDS[min(max(index, 0), len(_SPEEDS) - 1)]

    def due(self, seconds: float) -> bool:
        """Let time pass, and say whether the next move should be made now."""
        self._waited += seconds * self.speed if self.playing else 0
        if due := self._waited >= self._gap:
            self._waited = 0.0
        return due

    def prompts(self, playing: bool | None = None) -> Prompts:
        pause = Prompt(Action.CONFIRM, _("Pause"), glyph="pause")
        play = Prompt(Action.CONFIRM, pgettext("a replay", "Play"), glyph="play")
        return Prompts(
            fewer=Prompt(Action.FEWER, _("Slower"), self.speed > _SPEEDS[0], glyph="down"),
            more=Prompt(Action.POUR, _("Faster"), self.speed < _SPEEDS[-1], glyph="up"),
            confirm=pause if (self.playing if playing is None else playing) else play,
        )


class Autoplay:
    """The coach playing by itself: it shows each move with its reason, and then makes it."""

    def __init__(self, scene: TableScene, gap: float) -> None:
        self._scene, self.hints, self.pace = scene, Hints(scene), Pace(gap)

    def step(self) -> None:
        """Make the move on show, if there is one."""
        if self.hints.moves:
            self._scene.play(self.hints.moves)

    def update(self, seconds: float) -> None:
        """The last move lands before the next is asked for."""
        scene, hints = self._scene, self.hints
        if not scene.on_top or scene.session.outcome is not Outcome.PLAYING:
            return
        if hints.hint and self.pace.due(seconds):
            self.step()
        elif not (hints.hint or hints.waiting or hints.trouble or scene.view.cards_moving):
            hints.ask_quietly()
