"""A finished game's place in the top ten."""

from functools import partial

from game.play.session import Session
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row
from game.ui.shell.transitions import ToInitials, push


def ranking_row(panel: PanelScene, session: Session) -> Row:
    """An entry starts with the initials last used, so the player need not stop to sign it."""
    store, initials = panel.context.store, panel.context.settings.initials
    if (rank := store.rank_of(session)) is None:
        return []
    if not (signed := store.top_ten(session.mode)[rank].initials):
        store.sign(session, signed := initials)
    words = f"Top ten: No. {rank + 1} for {signed}"
    return [
        Button(
            panel.theme,
            "Sign",
            partial(push, ToInitials(session)),
            words=words,
            note="Change the initials",
        )
    ]
