"""A reviewed game on the table, move by move, under the graph of its chance of winning."""

from pygame import Rect

from game.analysis.process.questions import Answer, AskReview, Failed
from game.analysis.review.findings import Mistake, Review
from game.play.snapshot import Snapshot
from game.ui import timing
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.theme import CORAL, CYAN, GOLD, MINT
from game.ui.input.actions import Action, Click, Hover, Input, Release, Wheel
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToReview, ToTable, ToTry, Transition, back, go, push
from game.ui.table.coaching import Pace
from game.ui.table.picture.graph import Graph
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Marks, arrow_for
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.scene import TableScene
from game.ui.table.view import Display
from game.words import figures
from game.words.failures import describe_failure
from game.words.language import _, capitalised
from game.words.review import (
    comment_on_hindsight,
    comment_on_lapse,
    comment_on_luck,
    comment_on_mistake,
    describe_accuracy,
    longest_comment,
)
from game.words.table import describe_move

_STRIDES: dict[Action | None, int] = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -10, Action.DOWN: 10}
_NOTABLE_LUCK = 0.1


class ReviewScene(TableScene):
    takes_moves = False

    def __init__(self, context: Context, opening: ToReview) -> None:
        self._line = opening.session.now.line()
        self.at = 0  # How many moves have been made in the position on show.
        super().__init__(context, opening.session)
        self.pace = Pace(timing.REPLAY_GAP, playing=False)
        self.review, self.hindsight = opening.review or Review(), opening.hindsight
        self._failure: Failed | None = None
        self._at_worst_mistake, self._scrubbing = opening.at_worst_mistake, False
        if not opening.review:
            self.analyse(AskReview(self.session.record()), self._take_review)

    def _take_review(self, answer: Answer) -> None:
        if isinstance(answer, Review):
            self.review = answer
            self._redraw_graph()
            self.enter()
        elif isinstance(answer, Failed):
            self._failure = answer

    def enter(self) -> Transition | None:
        if self._at_worst_mistake and self.review.summary:
            self._show(self.review.shown[0].at if self.review.shown else len(self._line) - 1, glide=False)
        return super().enter()

    @property
    def marked(self) -> dict[int, Mistake]:
        """Each mistake is under the number of moves that came before it."""
        return {mistake.at: mistake for mistake in self.review.shown}

    @property
    def last_winnable(self) -> int | None:
        return self.hindsight.depth if self.hindsight else None

    @property
    def _landmarks(self) -> list[int]:
        return [*self.marked] if self.last_winnable is None else [*self.marked, self.last_winnable]

    def to_show(self) -> Snapshot:
        return self._line[self.at]

    def arrange(self) -> None:
        theme = self.theme
        height = max(theme.px(96), self._fact_count * theme.label.line + theme.px(12))
        bars = (Prompts(confirm=self.pace.prompts(playing).confirm) for playing in (False, True))
        self.make_room(*bars, message=longest_comment(), header=height)
        header = self.view.layout.bars.header
        last = len(self._line) - 1
        width = max(
            text.width(line, theme.label)
            for line in (
                *self._facts(last),
                _("Accuracy {number}%").format(number=100),
                _chance_of_winning(1),
            )
        )
        self._panel = header.move_to(width=width + theme.px(30)).move_to(right=header.right)
        self._redraw_graph()

    @property
    def _fact_count(self) -> int:
        """With large text the accuracy, which the summary gives too, makes way for the cards."""
        return 3 if self.theme.settings.text_size <= 125 else 2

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
                self._show(self._snapped(self.graph.move_at(at)), glide=False)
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
        elif action is Action.CONFIRM:
            if self.at == len(self._line) - 1:
                self._show(0)
            self.pace.act(action)
        return None

    def _stepped(self, by: int) -> int:
        """A pour is one step, unless the graph marks a place within it."""
        line, way = self._line, 1 if by > 0 else -1
        at = min(max(self.at + by, 0), len(line) - 1)
        while 0 < at < len(line) - 1 and line[at].move == line[at + 1].move and at not in self._landmarks:
            at += way
        return at

    def _next_stop(self, way: int) -> int:
        beyond = (at for at in sorted(self.marked)[::way] if (at - self.at) * way > 0)
        return next(beyond, self.at if way > 0 else 0)

    def _snapped(self, at: int) -> int:
        """A pointer that is nearly on a mark means the mark."""
        near = min(self._landmarks, key=lambda mark: abs(mark - at), default=at)
        return near if abs(near - at) * self.graph.area.width <= self.theme.px(8) * len(self._line) else at

    def _show(self, at: int, glide: bool = True) -> None:
        at = min(at, len(self._line) - 1)
        one_gesture = (
            len({snapshot.move for snapshot in self._line[min(at, self.at) + 1 : max(at, self.at) + 1]}) == 1
        )
        (self.view.follow if one_gesture and glide else self.view.jump)(self._line[at])
        self.at, self._at_worst_mistake = at, False

    def update(self, seconds: float) -> Transition | None:
        if self.pace.due(seconds):
            self._show(self._stepped(1))
            self.pace.playing = self.at < len(self._line) - 1 and self.at not in self.marked
        return super().update(seconds)

    def marks(self) -> Marks:
        """A mistake shows only the move that was played, so the player can still find the better one."""
        position, hindsight = self._line[self.at].position, self.hindsight
        if mistake := self.marked.get(self.at):
            return Marks(slip=arrow_for(position, mistake.played))
        if hindsight and hindsight.line and self.at == hindsight.depth:
            return Marks(hint=arrow_for(position, hindsight.line))
        return Marks()

    def message(self) -> Message | None:
        review, now = self.review, self._line[self.at]
        if self._failure:
            return Message(capitalised(describe_failure(self._failure)), CORAL)
        if not review.summary:
            return Message(_("Reviewing…"))
        if mistake := self.marked.get(self.at):
            return Message(comment_on_mistake(now.position, review, mistake), CORAL)
        if self.hindsight and self.at == self.hindsight.depth:
            return Message(comment_on_hindsight(self.hindsight), MINT)
        if not now.move:
            return Message(_("The graph shows how often a player with good habits wins from each position."))
        if self.at in review.lapses:
            return Message(comment_on_lapse(now, review), GOLD)
        before, after, luck = *review.chances[self.at - 1 : self.at + 1], review.luck[self.at]
        is_notable = min(luck, after - before) >= _NOTABLE_LUCK or max(luck, after - before) <= -_NOTABLE_LUCK
        if is_notable and all(mistake.end != self.at for mistake in review.shown):
            return Message(comment_on_luck(now, before, after))
        return Message(describe_move(now))

    def own_prompts(self) -> Prompts:
        has_past, has_future, at_mistake = self.at > 0, self.at < len(self._line) - 1, self.at in self.marked
        return Prompts(
            menu=Prompt(Action.BACK, _("Close")),
            undo=Prompt(Action.UNDO, _("Previous"), has_past),
            redo=Prompt(Action.REDO, _("Next mistake"), any(at > self.at for at in self.marked)),
            help=Prompt(Action.HINT, _("Try again"), at_mistake, urged=at_mistake),
            aside=Prompt(Action.SEND, _("Play from here"), has_future, glyph="play"),
            fewer=Prompt(Action.LEFT, _("Step back"), has_past, glyph="left"),
            more=Prompt(Action.RIGHT, _("Step"), has_future, glyph="right"),
            confirm=self.pace.prompts().confirm,
        )

    def _facts(self, at: int) -> tuple[str, ...]:
        place = _("Move {number} of {total}").format(
            number=figures.number(at), total=figures.number(len(self._line) - 1)
        )
        chance = _chance_of_winning(self.review.chances[at]) if self.review.chances else ""
        return place, chance, describe_accuracy(self.review)

    def place_in_game(self) -> tuple[str, ...]:
        return self._facts(self.at)

    def display(self) -> Display:
        extras = [
            *self.graph.pieces(self.at),
            Piece(self._panel, _paint_facts, self._facts(self.at)[: self._fact_count]),
        ]
        return super().display()._replace(extras=extras)


def _chance_of_winning(chance: float) -> str:
    return _("Chance of winning {percent}").format(percent=figures.percent(chance))


def _paint_facts(canvas: Canvas, panel: Rect, *facts: str) -> None:
    theme = canvas.theme
    canvas.plate(panel, theme.px(16), theme.plate, theme.edge)
    box = panel.inflate(-theme.px(28), -theme.px(12))
    for row, (words, colour) in enumerate(zip(facts, (theme.text, CYAN, theme.muted), strict=False)):
        canvas.text(
            words,
            theme.label,
            colour,
            midleft=(box.left, box.top + box.height * (2 * row + 1) // (2 * len(facts))),
        )
