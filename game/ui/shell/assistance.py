"""The ways into help and reviews. The player is warned before a game first becomes assisted."""

from functools import partial

from game.play.session import Session
from game.rules import Outcome
from game.storage.store import GameSummary
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import Handler, Reply, ToSummary, ToTable, Transition, ask, go, push
from game.words.language import _


def with_help(context: Context, session: Session, then: Handler, needed: bool = True) -> Transition | None:
    """Do something that makes a game assisted, if help is `needed` for it."""
    return _after_warning(context, then, needed and not session.assisted)


def _after_warning(context: Context, then: Handler, needed: bool) -> Transition | None:
    """The warning comes each time, until the player has once gone on past it."""
    if not needed or context.settings.help_explained:
        return then()

    def go_on() -> Transition | None:
        context.remember(help_explained=True)
        return then()

    return ask(
        _("This counts as help"),
        _(
            "Hints, the solver, undoing past a turned card and going on with a game that you have reviewed "
            "or lost make it assisted. It still counts as a win, but it sets no records."
        ),
        Reply("go on", _("Go on"), go_on),
        Reply("not now", _("Not now")),
    )


def resume(context: Context, saved: GameSummary) -> Transition | None:
    """Put a saved game or climb back on the table. To reopen a lost game is help."""
    if not (game := context.store.resume(saved)):
        return None
    needed = saved.outcome is Outcome.LOST and not saved.assisted
    return _after_warning(context, partial(go, ToTable(game)), needed)


def review(context: Context, session: Session) -> Transition | None:
    """To review an unfinished game is help. A lost one is only helped if the player then goes on with it."""
    unfinished = session.outcome is Outcome.PLAYING

    def open_review() -> Transition:
        if unfinished:
            session.accept_help()
            context.store.annotate(session)
        return push(ToSummary(session))

    return with_help(context, session, open_review, needed=unfinished)


def review_for_statistics(scene: Scene, session: Session) -> None:
    """Store an ended game's accuracy and habits. The player is shown nothing, so it is not help."""
    from game.analysis.process.questions import Answer, AskReview
    from game.analysis.review.findings import Review

    def keep(answer: Answer) -> None:
        if isinstance(answer, Review) and answer.summary:
            scene.context.store.save_review(session, answer.summary.accuracy, answer.summary.habits)

    if session.played:
        scene.analyse(AskReview(session.record()), keep)
