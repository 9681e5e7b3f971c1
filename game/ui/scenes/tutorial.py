"""Hands-on lessons, on the real table and by the real rules."""

from itertools import islice

from game.play.deals import Deal
from game.play.gestures import gestures
from game.play.school import LESSONS
from game.play.session import Session
from game.rules import Move
from game.ui.draw import text
from game.ui.draw.theme import CYAN, MINT
from game.ui.input.actions import Action, Click, Device, Input
from game.ui.shell import dealer
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks, arrow_for
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.scene import TableScene
from game.words.hints import describe_gesture
from game.words.language import _
from game.words.school import lesson_words

_NAMED = (Action.CONFIRM, Action.RIGHT, Action.SEND, Action.SEND_ALL, Action.POUR, Action.UNDO)


class TutorialScene(TableScene):
    scored = False

    def __init__(self, context: Context, number: int) -> None:
        self.lesson = LESSONS[number]
        super().__init__(context, Session(Deal(self.lesson.position())))
        self.task = 0
        self._expected = self.lesson.tasks[0]  # What is left of the task in hand.

    @property
    def over(self) -> bool:
        return self.task == len(self.lesson.tasks)

    @property
    def playing(self) -> bool:
        return self.on_top and not self.over

    def arrange(self) -> None:
        words = lesson_words(self.lesson.key)
        longest = max(words.moral, *(line for task in words.tasks for line in task), key=len)
        self.make_room(self._every_prompt(), message=longest)

    def handle(self, event: Input) -> Transition | None:
        """Once the lesson is over, a click anywhere goes on."""
        goes_on = self.over and isinstance(event, Click) and event.nth == 1
        return super().handle(event) or (self.act(Action.CONFIRM) if goes_on else None)

    def act(self, action: Action) -> Transition | None:
        if action is Action.PAUSE:
            return dealer.to_school(self.lesson)
        if action in (Action.HINT, Action.CONFIRM):
            return dealer.after_exercise(self.context, self.lesson)
        if action is Action.UNDO and not (self.over or self._expected):
            self.session.undo()
            self._advance(0)
        return None

    def request(self, moves: tuple[Move, ...]) -> None:
        if self._expected[: len(moves)] == moves:
            self.session.play(*moves)
            self._advance(len(moves))
            return
        self.put_back()
        self.context.cue("refuse")
        position, words = self.session.position, _("undo first")
        for move, count in islice(gestures(position, self._expected), 1):
            words = _("that is a legal move, but for now: {move}").format(
                move=describe_gesture(position, move, count)
            )
        self.view.say(words)

    def _advance(self, made: int) -> None:
        self.follow()
        self._expected = self._expected[made:]
        if not self._expected:
            self.task += 1
            self._expected = () if self.over else self.lesson.tasks[self.task]
        if self.over:
            dealer.award(self.context, self.lesson)

    def marks(self) -> Marks:
        return super().marks()._replace(hint=arrow_for(self.session.position, self._expected))

    def message(self) -> Message:
        words, devices = lesson_words(self.lesson.key), self.context.devices
        if self.over:
            return Message(words.moral, MINT)
        by_mouse, by_buttons = words.tasks[self.task]
        if devices.in_hand is Device.MOUSE or not by_buttons:
            return Message(by_mouse, CYAN)
        return Message(
            by_buttons.format_map(
                {action.name.lower(): text.button(*devices.label(action)) for action in _NAMED}
            ),
            CYAN,
        )

    def own_prompts(self) -> Prompts:
        prompts = self._every_prompt()
        if self.over:
            return Prompts(menu=prompts.menu, confirm=prompts.confirm)
        return prompts._replace(confirm=None, undo=None if self._expected else prompts.undo)

    def _every_prompt(self) -> Prompts:
        return Prompts(
            help=Prompt(Action.HINT, _("Skip"), glyph="right"),
            undo=Prompt(Action.UNDO, _("Undo"), urged=True),
            menu=Prompt(Action.PAUSE, _("Leave")),
            confirm=Prompt(Action.CONFIRM, _("Next"), urged=True, glyph="right"),
        )

    def readout(self) -> Readout:
        return Readout(_("Lesson"), lesson_words(self.lesson.key).title, "")
