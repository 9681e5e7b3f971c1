"""A review opens on this summary: the one habit to work on, and the move that mattered most."""

from functools import partial

from pygame import Rect

from game.analysis.process.questions import Answer, AskHindsight, AskReview, Failed
from game.analysis.review.findings import Mistake, Review
from game.analysis.solver.verdicts import Hindsight
from game.play.habits import Habit
from game.play.session import Session
from game.rules import Outcome
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CORAL, MINT
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Picture, Row, Text
from game.ui.shell import dealer
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToReview, Transition, push
from game.ui.table.picture.graph import Graph
from game.words import review as words
from game.words.failures import describe_failure
from game.words.games import game_name, side_by_side
from game.words.language import _, capitalised
from game.words.table import describe_loss


class SummaryScene(PanelScene):
    width = 920

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session, self.review = session, Review()
        self.hindsight: Hindsight | None = None
        self._failure: Failed | None = None
        self.reviewing = self.analyse(AskReview(session.record()), self._take)

    def _take(self, answer: Answer) -> None:
        """After the review of a lost game, it asks the solver whether the deal could ever be won."""
        session, store = self.session, self.context.store
        if isinstance(answer, Review) and answer.summary:
            self.review, self.focus = answer, ""
            store.save_review(session, answer.summary.accuracy, answer.summary.habits)
            if session.outcome is Outcome.LOST and not session.out_of_time:
                self.reviewing = self.analyse(AskHindsight(session.record()), self._take)
        elif isinstance(answer, Hindsight):
            self.hindsight = answer
            if answer.is_hopeless:
                session.accept_as_hopeless()
                store.annotate(session)
        elif isinstance(answer, Failed):
            self._failure = answer
        self.arrange()

    def title(self) -> str:
        return words.headline(self.review) if self.review.summary else _("Review")

    def rows(self) -> list[Row]:
        theme, review = self.theme, self.review
        if not review.summary:
            failure = self._failure and capitalised(describe_failure(self._failure))
            return [[Text(theme, failure, colour=CORAL) if failure else Text(theme, _("Reviewing…"))]]
        habit, height = review.summary.habit, theme.px(130) + 2 * theme.small.line
        hopeless = self.hindsight if self.hindsight and self.hindsight.is_hopeless else None
        about = side_by_side(game_name(self.session), words.describe_accuracy(review))
        return [
            [Text(theme, describe_loss(self.session), colour=CORAL)] if self.session.given_up else [],
            [Text(theme, "\n".join(words.diagnosis(review)))],
            [Text(theme, words.why_it_matters(habit), colour=theme.muted)] if habit else [],
            [Text(theme, words.comment_on_hindsight(hopeless), colour=MINT)] if hopeless else [],
            [*map(self._mistake_button, review.shown[:1]), *([self._chapter_button(habit)] if habit else [])],
            [Picture(theme, height, self._paint_graph, _("Your chance of winning, move by move"))],
            [Text(theme, about, theme.small, theme.muted)],
        ]

    def _mistake_button(self, worst: Mistake) -> Button:
        name = _("The deciding move") if self.session.outcome is Outcome.LOST else _("Your worst mistake")
        note = words.describe_fall(self.review, worst)
        return self.button("mistake", name, partial(self._open, at_worst_mistake=True), note=note)

    def _chapter_button(self, habit: Habit) -> Button:
        chapter = partial(dealer.start_chapter, habit)
        return self.button("chapter", _("Practise this habit"), chapter, note=_("Flight School"))

    def beside_back(self) -> Row:
        every_move = self.button("every move", _("Every move"), partial(self._open, at_worst_mistake=False))
        return [every_move] if self.review.summary else []

    def _open(self, at_worst_mistake: bool) -> Transition:
        return push(ToReview(self.session, at_worst_mistake, self.review, self.hindsight))

    def _paint_graph(self, canvas: Canvas, box: Rect) -> None:
        Graph(self.theme, box, self.session.now.move_count, self.review).paint(canvas)
