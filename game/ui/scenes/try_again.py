"""Another try at the position of a mistake, which says whether the new move is better."""

from game.analysis.process.questions import AskTry, Failed
from game.analysis.review.findings import Mistake, TryResult
from game.play.session import Session
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CORAL, CYAN, GOLD, MINT
from game.ui.input.actions import Action, Input, Press
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTable, Transition, back, go
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.play_scene import PlayScene
from game.ui.table.selection import Play
from game.ui.table.view import Display
from game.words.failures import describe_failure
from game.words.language import _
from game.words.review import describe_try

_COLOURS = {
    TryResult.AS_GOOD: MINT,
    TryResult.BETTER: GOLD,
    TryResult.NO_BETTER: CORAL,
    TryResult.UNFINISHED: CYAN,
}


class TryScene(PlayScene):
    def __init__(self, context: Context, reviewed: Session, mistake: Mistake) -> None:
        super().__init__(context, reviewed.branch(mistake.at))
        self._record, self._mistake = reviewed.record(), mistake
        self.verdict: TryResult | None = None
        self._waiting = False

    @property
    def over(self) -> bool:
        return self.verdict not in (None, TryResult.UNFINISHED)

    def arrange(self) -> None:
        self.field.arrange(self._own_prompts(Action.BACK), self._own_prompts(Action.PAUSE))

    def leave(self) -> None:
        super().leave()
        self.context.analysis.cancel()
        self._waiting = False

    def handle(self, event: Input) -> Transition | None:
        match self.take(event):
            case Play(moves):
                self.session.play(*moves)
                self.field.follow(self.session.now)
                tried = self.session.now.moves()[self._mistake.at :]
                self.context.analysis.ask(AskTry(self._record, self._mistake, tried))
                self._waiting = True
            case Press(action=Action.BACK | Action.PAUSE):
                return back()
            case Press(action=Action.UNDO):
                self.leave()
                self.session.seek(self._mistake.at)
                self.field.follow(self.session.now)
                self.verdict = None
            case Press(action=Action.HINT):
                return go(ToTable(self.session))
        return None

    def update(self, seconds: float) -> Transition | None:
        self.view.update(seconds)
        if self._waiting and (answer := self.context.analysis.poll()) is not None:
            self._waiting = False
            if isinstance(answer, Failed):
                self.view.say(describe_failure(answer), CORAL)
            elif isinstance(answer, TryResult):
                self.verdict = answer
                self.invalidate()
                if self.over:
                    self.field.drop()
                    self.context.cue("refuse" if answer is TryResult.NO_BETTER else "hint")
        return None

    def message(self) -> Message:
        if self.verdict:
            return Message(describe_try(self.verdict), _COLOURS[self.verdict])
        return self.field.message() or Message(_("Find a better move than the one you played."), CYAN)

    def prompts(self) -> Prompts:
        own = self._own_prompts(self.field.menu_action)
        return own if self.over else own | self.field.prompts()

    def _own_prompts(self, leave: Action) -> Prompts:
        moved = self.session.now.move_count > self._mistake.at
        return Prompts(
            help=Prompt(leave, _("Review"), urged=self.verdict is TryResult.AS_GOOD, glyph="left"),
            undo=Prompt(
                Action.UNDO, _("Reset"), moved, urged=self.over and self.verdict is not TryResult.AS_GOOD
            ),
            redo=Prompt(Action.HINT, _("Play on"), glyph="play"),
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        place = Readout(_("Try again"), "", _("move {number}").format(number=self._mistake.at + 1))
        marks = Marks() if self.over else self.field.marks()
        self.view.draw(canvas, blend, Display(place, self.prompts(), marks, self.message()))
