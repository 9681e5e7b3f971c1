"""Another try at the position of a mistake, which judges the new move and shows the better one on request."""

from game.analysis.process.client import Request
from game.analysis.process.questions import Answer, AskTry, Failed
from game.analysis.review.findings import Mistake, TryResult
from game.play.session import Session
from game.rules import Move
from game.ui.draw.theme import CORAL, CYAN, GOLD, MINT
from game.ui.input.actions import Action
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTable, Transition, back, go
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks, arrow_for
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.scene import TableScene
from game.words.failures import describe_failure
from game.words.language import _
from game.words.review import describe_better, describe_try
from game.words.table import longest_message

_COLOURS = {
    TryResult.AS_GOOD: MINT,
    TryResult.BETTER: GOLD,
    TryResult.NO_BETTER: CORAL,
    TryResult.UNFINISHED: CYAN,
}


class TryScene(TableScene):
    def __init__(self, context: Context, reviewed: Session, mistake: Mistake) -> None:
        super().__init__(context, reviewed.branch(mistake.at))
        self._record, self._mistake = reviewed.record(), mistake
        self.verdict: TryResult | None = None
        self.judging: Request | None = None
        self._answer, self._shows_answer = describe_better(self.session.position, mistake), False

    def arrange(self) -> None:
        moves, chance = self._answer.split("\n")
        self.make_room(message=f"{max(moves, longest_message(), key=len)}\n{chance}")

    @property
    def _tried(self) -> tuple[Move, ...]:
        return self.session.now.moves()[self._mistake.at :]

    @property
    def over(self) -> bool:
        return self.verdict not in (None, TryResult.UNFINISHED)

    @property
    def playing(self) -> bool:
        return super().playing and not self.over

    @property
    def _better_moves(self) -> tuple[Move, ...]:
        """These are the better moves that are still to be made, while the answer is on show."""
        return self._mistake.better[len(self._tried) :] if self._shows_answer and not self.over else ()

    def play(self, moves: tuple[Move, ...]) -> None:
        self._stop_judging()
        super().play(moves)
        if self._mistake.better[: len(self._tried)] != self._tried:
            self._shows_answer = False
        self.judging = self.analyse(AskTry(self._record, self._mistake, self._tried), self._take_verdict)

    def _stop_judging(self) -> None:
        if self.judging:
            self.judging.cancel()

    def _take_verdict(self, answer: Answer) -> None:
        if isinstance(answer, Failed):
            self.view.say(describe_failure(answer), CORAL)
        elif isinstance(answer, TryResult):
            self.verdict = answer
            if self.over:
                self.put_back()
                self.context.cue("refuse" if answer is TryResult.NO_BETTER else "hint")

    def act(self, action: Action) -> Transition | None:
        if action in (Action.BACK, Action.PAUSE):
            return back()
        if action in (Action.UNDO, Action.HINT):
            self._stop_judging()
            self.session.seek(self._mistake.at)
            self.verdict = None
            self._shows_answer = action is Action.HINT
            self.put_back()
            self.follow()
            self.invalidate()
        return go(ToTable(self.session)) if action is Action.REDO else None

    def marks(self) -> Marks:
        """The answer has one arrow, which moves on as the player follows it."""
        return super().marks()._replace(hint=arrow_for(self.session.position, self._better_moves))

    def readout(self) -> Readout:
        return Readout(_("Try again"), "", "")

    def message(self) -> Message:
        if self._better_moves:
            still_to_play = self._mistake._replace(better=self._better_moves)
            return Message(describe_better(self.session.position, still_to_play), CYAN)
        if self.verdict:
            return Message(describe_try(self.verdict), _COLOURS[self.verdict])
        return super().message() or Message(_("Find a better move than the one you played."), CYAN)

    def own_prompts(self) -> Prompts:
        moved, is_good = self.session.now.move_count > self._mistake.at, self.verdict is TryResult.AS_GOOD
        return Prompts(
            menu=Prompt(Action.PAUSE, _("Review"), urged=is_good, glyph="left"),
            undo=Prompt(Action.UNDO, _("Reset"), moved, urged=self.over and not is_good),
            redo=Prompt(Action.REDO, _("Play on"), glyph="play"),
            help=Prompt(Action.HINT, _("Show me"), not self._shows_answer or moved),
        )
