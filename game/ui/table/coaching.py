"""What the analysis process adds to a table: hints, the finish, and the coach playing by itself."""

from typing import TYPE_CHECKING

from game.analysis.process.questions import AskWinnable
from game.analysis.solver.verdicts import Solution, Verdict
from game.play.gestures import finishing_moves
from game.play.session import Session
from game.rules import PILES, Move, Outcome
from game.ui.draw.theme import CYAN, GOLD
from game.ui.input.actions import Action
from game.ui.shell.context import Context
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Marks, pointings
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.view import TableView
from game.words.language import _, pgettext

if TYPE_CHECKING:
    from game.analysis.coach.hints import Hint

_PLAN_SHOWN = 2  # More arrows than this would be a tangle.


class Hints:
    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.hint: Hint | None = None
        self.waiting = False
        self.trouble = ""  # Why there is no hint, after an answer without one.

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.hint.move,) * self.hint.count if self.hint else ()

    def ask(self) -> None:
        from game.analysis.process.questions import AskHint

        self._context.analysis.ask(AskHint(self._session.position))
        self.waiting, self.trouble = True, ""

    def forget(self) -> None:
        if self.waiting:
            self._context.analysis.cancel()
        self.hint, self.waiting = None, False

    def update(self) -> bool:
        """Says whether an answer has just come."""
        if not self.waiting or (answer := self._context.analysis.poll()) is None:
            return False
        from game.analysis.process.questions import Advice, Failed
        from game.words.failures import describe_failure

        self.waiting = False
        if isinstance(answer, Failed):
            self.trouble = describe_failure(answer)
        elif isinstance(answer, Advice) and answer.hint:
            self.hint = answer.hint
        else:
            self.trouble = _("the coach sees no way forward from here: try Undo or Rewind")
        return True

    def marked(self, marks: Marks) -> Marks:
        if not (hint := self.hint):
            return marks
        first, *plan = pointings(self._session.position, [(hint.move, hint.count), *hint.plan[:_PLAN_SHOWN]])
        return marks._replace(hint=first, plan=plan)

    def message(self) -> Message | None:
        if not (hint := self.hint):
            return None
        from game.words.hints import describe_hint

        named = {*hint.move, hint.reason.pile, *(hint.reason.rival[0] if hint.reason.rival else ())}
        return Message(
            describe_hint(self._session.position, hint), CYAN, [pile for pile in PILES if pile in named]
        )


def finish_prompt() -> Prompt:
    return Prompt(Action.HINT, _("Finish"), urged=True, glyph="star")


def finish_message() -> Message:
    return Message(_("The rest plays itself: choose Finish"), GOLD)


class Finish:
    """Foundation plays alone are found at once. A line with pours is looked for in the background."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.moves: tuple[Move, ...] = ()
        self.searching = self._asked = False
        self.look()

    def look(self) -> None:
        """At a new position."""
        session = self._session
        self.moves = tuple(finishing_moves(session.position) or ())
        all_face_up = session.outcome is Outcome.PLAYING and not any(session.position.face_down)
        self.searching = all_face_up and session.may_finish_with_pours and not self.moves
        self.interrupt()

    def interrupt(self) -> None:
        """The analysis process has been given another question."""
        self._asked = False

    def update(self) -> bool:
        """Says whether an answer has just come."""
        if not self.searching:
            return False
        from game.analysis.process.questions import AskFinish
        from game.analysis.solver.verdicts import Solution

        if not self._asked:
            self._context.analysis.ask(AskFinish(self._session.position))
            self._asked = True
        if (answer := self._context.analysis.poll()) is None:
            return False
        self.searching, self.moves = False, answer.moves if isinstance(answer, Solution) else ()
        return True


class Lookout:
    """The solver sees every card, so this is only for a game with none face down."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.lost = self.searching = self._asked = False
        self.look()

    def look(self) -> None:
        """At a new position."""
        self.lost = self._session.outcome is Outcome.LOST
        self.searching = self._session.outcome is Outcome.PLAYING
        self.interrupt()

    def interrupt(self) -> None:
        """The analysis process has been given another question."""
        self._asked = False

    def update(self) -> None:
        if not self.searching:
            return
        if not self._asked:
            self._context.analysis.ask(AskWinnable(self._session.position))
            self._asked = True
        if (answer := self._context.analysis.poll()) is not None:
            self.searching = False
            self.lost = isinstance(answer, Solution) and answer.verdict is Verdict.UNWINNABLE


_SPEEDS = (1, 2, 4, 8)
_CHANGES: dict[Action | None, int] = {Action.POUR: 1, Action.FEWER: -1}


class Pace:
    def __init__(self, gap: float, playing: bool = True) -> None:
        """`gap` is the seconds between moves at the first speed."""
        self.playing, self.speed = playing, _SPEEDS[0]
        self._gap, self._waited = gap, 0.0

    def act(self, action: Action | None) -> None:
        if action is Action.CONFIRM:
            self.playing = not self.playing
        index = _SPEEDS.index(self.speed) + _CHANGES.get(action, 0)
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
    def __init__(self, context: Context, session: Session, view: TableView, gap: float) -> None:
        self._session, self._view = session, view
        self.hints, self.pace = Hints(context, session), Pace(gap)

    @property
    def over(self) -> bool:
        return self._session.outcome is not Outcome.PLAYING or bool(self.hints.trouble)

    def step(self) -> bool:
        """Make the move on show, if there is one."""
        if moves := self.hints.moves:
            self._session.play(*moves)
            self.hints.forget()
            self._view.follow(self._session.now)
        return bool(moves)

    def update(self, seconds: float) -> bool:
        """Says whether it moved. The last move lands before the next is shown."""
        if self.hints.update():
            self._view.invalidate()
        if self.hints.hint:
            return self.pace.due(seconds) and self.step()
        if not (self.over or self.hints.waiting or self._view.cards_moving):
            self.hints.ask()
        return False
