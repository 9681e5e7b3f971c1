"""Hands-on lessons, on the real table and by the real rules."""

from game.play.deals import Deal
from game.play.school import LESSONS
from game.play.session import Session
from game.rules import Move
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CYAN, MINT
from game.ui.input.actions import Action, Click, Device, Input, Press
from game.ui.shell import dealer
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks, pointings
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.play_scene import PlayScene
from game.ui.table.selection import Play
from game.ui.table.view import Display
from game.words.language import _
from game.words.school import lesson_words

_NAMED = (Action.CONFIRM, Action.RIGHT, Action.SEND, Action.POUR, Action.UNDO)


class TutorialScene(PlayScene):
    def __init__(self, context: Context, number: int) -> None:
        self.lesson = LESSONS[number]
        super().__init__(context, Session(Deal(self.lesson.position())))
        self.task = 0
        self._expected = self.lesson.tasks[0]  # What is left of the task in hand.

    @property
    def over(self) -> bool:
        return self.task == len(self.lesson.tasks)

    def arrange(self) -> None:
        words = lesson_words(self.lesson.key)
        longest = max(words.moral, *(line for task in words.tasks for line in task), key=len)
        self.field.arrange(
            self._lesson_prompts(Action.BACK),
            self._lesson_prompts(Action.PAUSE),
            self._next_prompt(),
            message=longest,
        )

    def handle(self, event: Input) -> Transition | None:
        match self.take(event):
            case Play(moves):
                self._request(moves)
            case Press(action=action) if action in (Action.PAUSE, self.field.menu_action):
                return dealer.to_school()
            case Press(action=Action.HINT | Action.CONFIRM) | Click(nth=1):
                return dealer.go_on(self.context, self.lesson)
            case Press(action=Action.UNDO) if not (self.over or self._expected):
                self.session.undo()
                self._advance(0)
        return None

    def _request(self, moves: tuple[Move, ...]) -> None:
        if self._expected[: len(moves)] == moves:
            self.session.play(*moves)
            self._advance(len(moves))
            return
        self.field.drop()
        self.context.cue("refuse")
        self.view.say(
            _("that is a legal move, but for now follow the arrow") if self._expected else _("undo first")
        )

    def _advance(self, made: int) -> None:
        self.field.follow(self.session.now)
        self._expected = self._expected[made:]
        if not self._expected:
            self.task += 1
            self._expected = () if self.over else self.lesson.tasks[self.task]
        if self.over:
            dealer.award(self.context, self.lesson)

    def update(self, seconds: float) -> Transition | None:
        self.view.update(seconds)
        return None

    def marks(self) -> Marks:
        if not self._expected:
            return Marks() if self.over else self.field.marks()
        move = self._expected[0]
        (arrow,) = pointings(self.session.position, [(move, self._expected.count(move))])
        return self.field.marks()._replace(hint=arrow)

    def message(self) -> Message:
        words, devices = lesson_words(self.lesson.key), self.context.devices
        if self.over:
            return Message(words.moral, MINT)
        by_mouse, by_buttons = words.tasks[self.task]
        if devices.in_hand is Device.MOUSE or not by_buttons:
            return Message(by_mouse, CYAN)
        return Message(
            by_buttons.format_map({action: text.button(*devices.label(action)) for action in _NAMED}), CYAN
        )

    def prompts(self) -> Prompts:
        ours = self._lesson_prompts(self.field.menu_action)
        if self.over:
            return self._next_prompt()._replace(menu=ours.menu)
        return (ours._replace(undo=None) if self._expected else ours) | self.field.prompts()

    def _lesson_prompts(self, menu: Action) -> Prompts:
        return Prompts(
            help=Prompt(Action.HINT, _("Skip"), glyph="right"),
            undo=Prompt(Action.UNDO, _("Undo"), urged=True),
            menu=Prompt(menu, _("Leave")),
        )

    def _next_prompt(self) -> Prompts:
        return Prompts(confirm=Prompt(Action.CONFIRM, _("Next"), urged=True, glyph="right"))

    def draw(self, canvas: Canvas, blend: float) -> None:
        lesson = Readout(_("Lesson"), lesson_words(self.lesson.key).title, "")
        self.view.draw(canvas, blend, Display(lesson, self.prompts(), self.marks(), self.message()))
