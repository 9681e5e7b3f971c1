"""The review: a game move by move, with its chance of winning, its mistakes and its luck."""

from itertools import islice

from pygame import Rect

from game.analysis.process.questions import Answer, AskHindsight, AskReview, Failed
from game.analysis.review.findings import Curve, Mistake, Review, Slips, Summary
from game.analysis.solver.verdicts import Hindsight
from game.play.gestures import gestures
from game.play.session import Session
from game.play.snapshot import Snapshot
from game.rules import PILES, Move, Outcome
from game.ui import timing
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.theme import CORAL, GOLD, MINT
from game.ui.input.actions import Action, Click, Hover, Input, Release, Wheel
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTable, ToTry, Transition, back, go, push
from game.ui.table.coaching import Pace
from game.ui.table.picture.graph import NOTABLE_LUCK, Graph
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Arrow, Marks, arrows_for
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.scene import TableScene
from game.ui.table.view import Display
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

_STRIDES: dict[Action | None, int] = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -10, Action.DOWN: 10}
_ARROWS = 3


class ReviewScene(TableScene):
    takes_moves = False

    def __init__(self, context: Context, session: Session, at_worst_mistake: bool) -> None:
        self._line = session.now.line()
        self.at = 0  # How many moves have been made in the position on show.
        super().__init__(context, session)
        self.pace = Pace(timing.REPLAY_GAP, playing=False)
        self.review = Review()
        self.hindsight: Hindsight | None = None
        self.marked: dict[int, Mistake] = {}  # Each is under the number of moves that came before it.
        self._failure: Failed | None = None
        self._at_worst_mistake, self._scrubbing = at_worst_mistake, False
        self.reviewing = self.analyse(AskReview(session.record()), self._take_finding)

    def _take_finding(self, answer: Answer) -> None:
        """After the review of a lost game, it asks the solver where the game could last be won."""
        session, store = self.session, self.context.store
        if isinstance(answer, Curve | Slips | Summary):
            self.review = self.review.including(answer)
            self.marked = {mark.at: mark for marks in self.review.marks for mark in marks}
        if isinstance(answer, Summary):
            store.save_accuracy(session, answer.accuracy)
            if session.outcome is Outcome.LOST and not session.out_of_time:
                self.reviewing = self.analyse(AskHindsight(session.record()), self._take_finding)
        elif isinstance(answer, Hindsight):
            self.hindsight = answer
            if answer.certain and answer.depth is None:
                session.accept_as_hopeless()
                store.annotate(session)
        elif isinstance(answer, Failed):
            self._failure = answer
        self._redraw_graph()
        if self._at_worst_mistake and (worst := self.review.marks.mistakes or self.review.marks.inaccuracies):
            self._show(worst[0].at)

    @property
    def last_winnable(self) -> int | None:
        return self.hindsight.depth if self.hindsight else None

    def stops(self) -> list[int]:
        """Gives the positions worth a look: each mistake, or else each lesser slip, and the last winnable."""
        mistakes, inaccuracies = self.review.marks
        places = {mark.at for mark in mistakes or inaccuracies}
        return sorted(places if self.last_winnable is None else places | {self.last_winnable})

    def to_show(self) -> Snapshot:
        return self._line[self.at]

    def arrange(self) -> None:
        theme = self.theme
        height = max(theme.px(96), 3 * theme.label.line + theme.px(12))
        bars = map(self.pace.prompts, (False, True))
        self.make_room(*bars, message=f"{longest_message()}\n", header=height)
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
        header = self.view.layout.bars.header
        area = header.move_to(width=self._panel.left - header.left - self.theme.px(8))
        self.graph = Graph(self.theme, area, len(self._line) - 1, self.review, self.last_winnable)
        self.invalidate()

    def leave(self) -> None:
        self.pace.playing = self._scrubbing = False

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Click) and self.graph.area.collidepoint(event.at):
            self._scrubbing, self.pace.playing = True, False
        match event:
            case Click(at) | Hover(at) if self._scrubbing:
                self._show(self._snapped(self.graph.move_at(at)))
            case Release():
                self._scrubbing = False
            case Wheel(down):
                return self.act(Action.RIGHT if down else Action.LEFT)
        return super().handle(event)

    def act(self, action: Action) -> Transition | None:
        self.invalidate()
        if action in (Action.BACK, Action.PAUSE):
            return back()
        if action is Action.SEND and self.at < len(self._line) - 1:
            return go(ToTable(self.session.branch(self.at)))
        if action is Action.HINT and (mistake := self.marked.get(self.at)):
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
        while 0 < at < len(line) - 1 and line[at].move == line[at + 1].move and at not in self.marked:
            at += way
        return at

    def _next_stop(self, way: int) -> int:
        beyond = (at for at in self.stops()[::way] if (at - self.at) * way > 0)
        return next(beyond, len(self._line) - 1 if way > 0 else 0)

    def _snapped(self, at: int) -> int:
        """A pointer that is nearly on a mark means the mark."""
        near = min((*self.stops(), *self.marked), key=lambda mark: abs(mark - at), default=at)
        return near if abs(near - at) * self.graph.area.width <= self.theme.px(8) * len(self._line) else at

    def _show(self, at: int) -> None:
        at = min(at, len(self._line) - 1)
        one_gesture = (
            len({snapshot.move for snapshot in self._line[min(at, self.at) + 1 : max(at, self.at) + 1]}) == 1
        )
        (self.view.follow if one_gesture and not self._scrubbing else self.view.jump)(self._line[at])
        self.at, self._at_worst_mistake = at, False

    def update(self, seconds: float) -> Transition | None:
        if self.pace.due(seconds):
            self._show(self._stepped(1))
            self.pace.playing = self.at < len(self._line) - 1 and self.at not in self.stops()
        return super().update(seconds)

    def marks(self) -> Marks:
        position, hindsight = self._line[self.at].position, self.hindsight

        def arrows(moves: tuple[Move, ...]) -> list[Arrow]:
            return list(islice(arrows_for(position, gestures(position, moves)), _ARROWS))

        if mistake := self.marked.get(self.at):
            better, *plan = arrows(mistake.better)
            return Marks(
                hint=better, plan=plan, slip=next((a for a in arrows(mistake.played) if a != better), None)
            )
        if hindsight and hindsight.line and self.at == hindsight.depth:
            first, *plan = arrows(hindsight.line)
            return Marks(hint=first, plan=plan)
        return Marks()

    def message(self) -> Message:
        review, hindsight, now = self.review, self.hindsight, self._line[self.at]
        if self._failure:
            return Message(capitalised(describe_failure(self._failure)), CORAL)
        if mistake := self.marked.get(self.at):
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

    def own_prompts(self) -> Prompts:
        stops, last = self.stops(), len(self._line) - 1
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
            menu=Prompt(Action.HINT, _("Try again"), self.at in self.marked, glyph="undo"),
            aside=Prompt(Action.SEND, _("Play from here"), self.at < last, glyph="play"),
        )

    def _facts(self, at: int) -> tuple[str, ...]:
        review = self.review
        place = _("Move {number} of {total}").format(
            number=figures.number(at), total=figures.number(len(self._line) - 1)
        )
        chance = (
            _("Chance {percent}").format(percent=figures.percent(review.chances[at]))
            if at < len(review.chances)
            else ""
        )
        return place, chance, describe_accuracy(review.summary) if review.summary else ""

    def place_in_game(self) -> tuple[str, ...]:
        return self._facts(self.at)

    def display(self) -> Display:
        extras = [*self.graph.pieces(self.at), Piece(self._panel, _paint_facts, self._facts(self.at))]
        return super().display()._replace(extras=extras)


def _paint_facts(canvas: Canvas, panel: Rect, *facts: str) -> None:
    theme = canvas.theme
    canvas.plate(panel, theme.px(16), theme.plate, theme.edge)
    box = panel.inflate(-theme.px(28), -theme.px(12))
    for row, (words, colour) in enumerate(zip(facts, (theme.muted, theme.text, GOLD), strict=True)):
        canvas.text(words, theme.label, colour, midleft=(box.left, box.top + box.height * (2 * row + 1) // 6))
