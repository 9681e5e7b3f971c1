"""Hands-on lessons, on the real table and by the real rules."""

from game.play.deals import Deal
from game.play.lessons import LESSONS, Task
from game.play.session import Session
from game.rules import Move
from game.ui.draw.theme import CYAN, MINT
from game.ui.input.actions import Action, Click, Device, Input
from game.ui.shell import dealer
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, ToTutorial, Transition, go
from game.ui.table.hud import Message, Prompt, Readout
from game.ui.table.marks import Marks
from game.ui.table.play_scene import PlayScene

_BY_MOUSE = {
    "go": "",
    "pick": "click",
    "send": "right-click or double-click",
    "pour": "click the 3♣",
    "undo": "Click Undo",
}


class TutorialScene(PlayScene):
    longest_message = (
        "The 2♥ is buried. Pour the three cards above it: "
        "press Triangle on them three times, then press Triangle on the 6♥."
    )

    def __init__(self, context: Context, number: int = 0) -> None:
        self._number, self.lesson = number, LESSONS[number]
        position = self.lesson.position()
        super().__init__(context, Session(Deal(position)))
        self._tasks = list(self.lesson.tasks)
        self.expected = list(self._tasks[0].moves)  # What is left of the task in hand.

    @property
    def task(self) -> Task | None:
        return self._tasks[0] if self._tasks else None

    def request(self, move: Move, count: int) -> Transition | None:
        if self.expected[:count] != [move] * count:
            self.drop()
            self.context.cue("refuse")
            self.say("that is a legal move, but for now follow the arrow" if self.expected else "undo first")
            return None
        self.play(*[move] * count)
        del self.expected[:count]
        if not self.expected:
            self._next_task()
        return None

    def _next_task(self) -> None:
        del self._tasks[0]
        self.expected = list(self.task.moves) if self.task else []

    def _next_lesson(self) -> Transition:
        following = self._number + 1
        return go(ToTutorial(following)) if following < len(LESSONS) else dealer.new_game(self.context)

    def handle(self, event: Input) -> Transition | None:
        if not self.task and isinstance(event, Click) and not self.prompt_at(event.at):
            return self._next_lesson() if event.nth == 1 else None
        return super().handle(event)

    def act(self, action: Action) -> Transition | None:
        if action in (Action.PAUSE, self.menu_action):
            return go(Page.MENU)
        if action is Action.HINT or (action is Action.CONFIRM and not self.task):
            return self._next_lesson()
        if action is Action.UNDO and self._wants_undo:
            super().act(action)
            self._next_task()
        elif self.task and action not in (Action.UNDO, Action.REDO):
            return super().act(action)
        return None

    @property
    def _wants_undo(self) -> bool:
        return bool(self.task and not self.expected)

    def marks(self) -> Marks:
        if not self.task:
            return Marks()
        if not self.expected:
            return super().marks()
        move = self.expected[0]
        return super().marks()._replace(hint=self.pointing(move, self.expected.count(move)))

    def standing_message(self) -> Message | None:
        if not self.task:
            return Message(self.lesson.moral, MINT)
        devices = self.context.devices
        pick, send, pour, undo = (
            devices.label(a).name for a in (Action.CONFIRM, Action.SEND, Action.POUR, Action.UNDO)
        )
        by_button = {
            "go": f"move the focus with {devices.label(Action.RIGHT).name}, and ",
            "pick": f"press {pick} on",
            "send": f"press {send} on",
            "pour": f"press {pour} on them three times",
            "undo": f"Press {undo} to undo",
        }
        return Message(
            self.task.words.format(**_BY_MOUSE if devices.in_hand is Device.MOUSE else by_button), CYAN
        )

    def readouts(self) -> tuple[Readout, Readout]:
        lesson = Readout("Lesson", f"{self._number + 1} of {len(LESSONS)}", self.lesson.title)
        return lesson, super().readouts()[0]

    def prompts(self) -> list[Prompt | None]:
        leave = Prompt(self.menu_action, "Leave")
        if not self.task:
            last = self._number + 1 == len(LESSONS)
            return [
                *[None] * 3,
                leave,
                *[None] * 3,
                Prompt(Action.CONFIRM, "Play" if last else "Next", urged=True, glyph="right"),
            ]
        undo = Prompt(Action.UNDO, "Undo", urged=True) if self._wants_undo else None
        return [None, undo, Prompt(Action.HINT, "Skip", glyph="right"), leave, *self.card_prompts()]
