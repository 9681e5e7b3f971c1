"""The ways to help, which say what it costs the first time that it is about to."""

from functools import partial

from game.play.session import Session
from game.rules import Outcome
from game.ui.shell.context import Context
from game.ui.shell.transitions import Handler, Reply, ToReview, ToTable, Transition, ask, go, push
from game.words.language import _


def with_help(context: Context, session: Session, then: Handler, needed: bool = True) -> Transition | None:
    """Do something that makes a game assisted, if help is `needed` for it."""
    if not needed or session.assisted or context.settings.help_explained:
        return then()
    context.change(help_explained=True)
    return ask(
        _("This counts as help"),
        _(
            "Hints, the solver, a review, undoing past a turned card "
            "and reopening a lost game make a game assisted. "
            "It still counts as a win, but it sets no records. You will not be asked again."
        ),
        Reply("go on", _("Go on"), then),
        Reply("not now", _("Not now")),
    )


def resume(context: Context, session: Session) -> Transition | None:
    return with_help(context, session, partial(go, ToTable(session)), needed=session.outcome is Outcome.LOST)


def review(context: Context, session: Session) -> Transition | None:
    """A game that can still go on has been helped by it."""

    def open_review() -> Transition:
        if session.can_go_on:
            session.accept_help()
            context.store.annotate(session)
        return push(ToReview(session))

    return with_help(context, session, open_review, needed=session.can_go_on)
