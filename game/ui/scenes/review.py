"""The review: a game move by move, with its chance of winning, its mistakes and its luck."""

from itertools import islice

from pygame import Rect

from game.analysis.process.questions import AskHindsight, AskReview, Failed
from game.analysis.review.findings import Curve, Mistake, Review, Slips, Summary
from game.analysis.solver.verdicts import Hindsight
from game.play.gestures import gestures
from game.play.session import Session
from game.rules import PILES, Move, Outcome
from game.ui import timing
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.theme import CORAL, GOLD, MINT
from game.ui.input.actions import Action, Click, Hover, Input, Press, Release, Wheel
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import ToTable, ToTry, Transition, back, go, push
from game.ui.table.coaching import Pace
from game.ui.table.picture.graph import NOTABLE_LUCK, Graph
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Marks, Pointing, pointings
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.view import Display, TableView
from game.words import figures
from game.words.failures import describe_failure
from game.words.language import _, capitalised
from game.words.review import (
    comment_on_game,
    comment_on_hindsight,
    comment_on_luck,
    comment_on_mistake,
    describe_accuracy,
)
from game.words.table import describe_move, longest_message


class Reviewer:
    """After the review it asks where a lost game could last be won, which takes every card's knowledge."""

    def __init__(self, context: Context, session: Session) -> None:
        self._analysis, self._session = context.analysis, session
        self.review = Review()
        self.hindsight: Hindsight | None = None
        self.failure: Failed | None = None
        self.marked: dict[int, Mistake] = {}  # By how many moves came before each.

    def start(self) -> None:
        """Ask for whatever is still missing."""
        if not self.review.summary:
            self._analysis.ask(AskReview(self._session.record()))
        elif not self.hindsight and self._session.outcome is Outcome.LOST and not self._session.out_of_time:
            self._analysis.ask(AskHindsight(self._session.record()))

    def stop(self) -> None:
        self._analysis.cancel()

    def update(self) -> bool:
        """Says whether more has come."""
        match answer := self._analysis.poll():
            case Curve() | Slips() | Summary():
                self.review = self.review.including(answer)
                self.marked = {mark.at: mark for marks in self.review.marks for mark in marks}
                if isinstance(answer, Summary):
                    self.start()
            case Hindsight():
                self.hindsight = answer
            case Failed():
                self.failure = answer
        return answer is not None

    @property
    def last_winnable(self) -> int | None:
        return self.hindsight.depth if self.hindsight else None

    def stops(self) -> list[int]:
        """The positions worth a look: before each mistake, or with none each lesser slip, and hindsight's."""
        mistakes, inaccuracies = self.review.marks
        places = {mark.at for mark in mistakes or inaccuracies}
        return sorted(places if self.last_winnable is None else places | {self.last_winnable})


_STRIDES: dict[Action | None, int] = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -10, Action.DOWN: 10}
_ARROWS = 3


class ReviewScene(Scene):
    fades_in = False

    def __init__(self, context: Context, session: Session, at_the_slip: bool) -> None:
        super().__init__(context)
        self.session, self._line = session, session.now.line()
        self.at = 0  # How many moves have been made in the position on show.
        self.view = TableView(context, self._line[0], self.invalidate)
        self.reviewer, self.pace = Reviewer(context, session), Pace(timing.REPLAY_GAP, playing=False)
        self._at_the_slip, self._scrubbing = at_the_slip, False

    def arrange(self) -> None:
        theme = self.theme
        height = max(theme.px(96), 3 * theme.label.line + theme.px(12))
        bars = (self.prompts(), *map(self.pace.prompts, (False, True)))
        self.view.arrange(*bars, message=f"{longest_message()}\n", header=height)
        header = self.view.layout.bars.header
        last = len(self._line) - 1
        width = max(
            text.width(line, theme.label)
            for line in (
                *self._facts(last),
                _("Accuracy {number}%").format(number=100),
                _("Chance {percent}").format(percent=figures.percent(1)),
            )
        )
        self._panel = header.move_to(width=width + theme.px(30)).move_to(right=header.right)
        self._redraw_graph()

    def _redraw_graph(self) -> None:
        header, reviewer = self.view.layout.bars.header, self.reviewer
        area = header.move_to(width=self._panel.left - header.left - self.theme.px(8))
        self.graph = Graph(self.theme, area, len(self._line) - 1, reviewer.review, reviewer.last_winnable)
        self.invalidate()

    def enter(self) -> Transition | None:
        self.reviewer.start()
        return None

    def leave(self) -> None:
        self.reviewer.stop()
        self.pace.playing = self._scrubbing = False

    def handle(self, event: Input) -> Transition | None:
        match self.view.through_prompts(event, self.prompts()):
            case Press(action=action):
                self.invalidate()
                return self._act(action)
            case Click(at) | Hover(at) if self._scrubbing or (
                isinstance(event, Click) and self.graph.area.collidepoint(at)
            ):
                self._scrubbing, self.pace.playing = True, False
                self._show(self._snapped(self.graph.move_at(at)))
            case Release():
                self._scrubbing = False
            case Wheel(down):
                return self._act(Action.RIGHT if down else Action.LEFT)
        return None

    def _act(self, action: Action | None) -> Transition | None:
        if action in (Action.BACK, Action.PAUSE):
            return back()
        if action is Action.SEND and self.at < len(self._line) - 1:
            return go(ToTable(self.session.branch(self.at)))
        if action is Action.HINT and (mistake := self.reviewer.marked.get(self.at)):
            return push(ToTry(self.session, mistake))
        if action in _STRIDES:
            self.pace.playing = False
            self._show(self._stepped(_STRIDES[action]))
        elif action in (Action.UNDO, Action.REDO):
            self.pace.playing = False
            self._show(self._next_stop(1 if action is Action.REDO else -1))
        elif action is Action.CONFIRM and self.at == len(self._line) - 1:
            self._show(0)
        self.pace.act(action)
        return None

    def _stepped(self, by: int) -> int:
        """A pour is one step, unless it has a mistake in it."""
        line, way = self._line, 1 if by > 0 else -1
        at = min(max(self.at + by, 0), len(line) - 1)
        while (
            0 < at < len(line) - 1 and line[at].move == line[at + 1].move and at not in self.reviewer.marked
        ):
            at += way
        return at

    def _next_stop(self, way: int) -> int:
        beyond = (at for at in self.reviewer.stops()[::way] if (at - self.at) * way > 0)
        return next(beyond, len(self._line) - 1 if way > 0 else 0)

    def _snapped(self, at: int) -> int:
        """A pointer that is nearly on a mark means the mark."""
        near = min(
            (*self.reviewer.stops(), *self.reviewer.marked), key=lambda mark: abs(mark - at), default=at
        )
        return near if abs(near - at) * self.graph.area.width <= self.theme.px(8) * len(self._line) else at

    def _show(self, at: int) -> None:
        at = min(at, len(self._line) - 1)
        one_gesture = (
            len({snapshot.move for snapshot in self._line[min(at, self.at) + 1 : max(at, self.at) + 1]}) == 1
        )
        (self.view.follow if one_gesture and not self._scrubbing else self.view.jump)(self._line[at])
        self.at, self._at_the_slip = at, False

    def update(self, seconds: float) -> Transition | None:
        self.view.update(seconds)
        if self.on_top and self.reviewer.update():
            self._redraw_graph()
            self._keep_findings()
            marks = self.reviewer.review.marks
            if self._at_the_slip and (worst := marks.mistakes or marks.inaccuracies):
                self._show(worst[0].at)
        if self.pace.due(seconds):
            self._show(self._stepped(1))
            self.pace.playing = self.at < len(self._line) - 1 and self.at not in self.reviewer.stops()
        return None

    def _keep_findings(self) -> None:
        hindsight = self.reviewer.hindsight
        if summary := self.reviewer.review.summary:
            self.context.store.save_accuracy(self.session, summary.accuracy)
        if hindsight and hindsight.certain and hindsight.depth is None:
            self.session.accept_as_hopeless()
            self.context.store.annotate(self.session)

    @property
    def animating(self) -> bool:
        return self.view.animating

    def marks(self) -> Marks:
        position, hindsight = self._line[self.at].position, self.reviewer.hindsight

        def arrows(moves: tuple[Move, ...]) -> list[Pointing]:
            return list(islice(pointings(position, gestures(position, moves)), _ARROWS))

        if mistake := self.reviewer.marked.get(self.at):
            better, *plan = arrows(mistake.better)
            return Marks(
                hint=better, plan=plan, slip=next((a for a in arrows(mistake.played) if a != better), None)
            )
        if hindsight and hindsight.line and self.at == hindsight.depth:
            first, *plan = arrows(hindsight.line)
            return Marks(hint=first, plan=plan)
        return Marks()

    def message(self) -> Message:
        reviewer, now = self.reviewer, self._line[self.at]
        review, hindsight = reviewer.review, reviewer.hindsight
        if reviewer.failure:
            return Message(capitalised(describe_failure(reviewer.failure)), CORAL)
        if mistake := reviewer.marked.get(self.at):
            serious = mistake in review.marks.mistakes
            words = comment_on_mistake(now.position, mistake, serious)
            if hindsight and self.at == hindsight.depth:
                words += " " + _("In hindsight, this was the last winnable position.")
            named = (mistake.reason.pile, mistake.better[0].target)
            return Message(words, CORAL if serious else GOLD, [pile for pile in PILES if pile in named])
        if hindsight and self.at == hindsight.depth:
            return Message(comment_on_hindsight(hindsight), MINT)
        named_by_move = [now.move.target] if now.move and not now.move.goes_home else []
        if self.at < len(review.luck) and abs(review.luck[self.at]) >= NOTABLE_LUCK:
            return Message(comment_on_luck(now, review.luck[self.at]), piles=named_by_move)
        if self.at in (0, len(self._line) - 1):
            return Message(comment_on_game(review.summary, hindsight) if review.summary else _("Reviewing…"))
        return Message(describe_move(now), piles=named_by_move)

    def prompts(self) -> Prompts:
        stops, last = self.reviewer.stops(), len(self._line) - 1
        return self.pace.prompts() | Prompts(
            help=Prompt(Action.BACK, _("Close")),
            undo=Prompt(Action.UNDO, _("Previous"), self.at > 0, glyph="left"),
            redo=Prompt(
                Action.REDO,
                _("Next mistake"),
                self.at < last,
                bool(stops) and not self.at and stops[-1] > 0,
                "right",
            ),
            menu=Prompt(Action.HINT, _("Try again"), self.at in self.reviewer.marked, glyph="undo"),
            aside=Prompt(Action.SEND, _("Play from here"), self.at < last, glyph="play"),
        )

    def _facts(self, at: int) -> tuple[str, ...]:
        review = self.reviewer.review
        place = _("Move {number} of {total}").format(
            number=figures.number(at), total=figures.number(len(self._line) - 1)
        )
        chance = (
            _("Chance {percent}").format(percent=figures.percent(review.chances[at]))
            if at < len(review.chances)
            else ""
        )
        return place, chance, describe_accuracy(review.summary) if review.summary else ""

    def whereabouts(self) -> tuple[str, ...]:
        return self._facts(self.at)

    def draw(self, canvas: Canvas, blend: float) -> None:
        extras = [*self.graph.pieces(self.at), Piece(self._panel, _paint_facts, self._facts(self.at))]
        self.view.draw(
            canvas, blend, Display(None, self.prompts(), self.marks(), self.message(), extras=extras)
        )


def _paint_facts(canvas: Canvas, panel: Rect, *facts: str) -> None:
    theme = canvas.theme
    canvas.plate(panel, theme.px(16), theme.plate, theme.edge)
    box = panel.inflate(-theme.px(28), -theme.px(12))
    for row, (words, colour) in enumerate(zip(facts, (theme.muted, theme.text, GOLD), strict=True)):
        canvas.text(words, theme.label, colour, midleft=(box.left, box.top + box.height * (2 * row + 1) // 6))
