"""What the win screen says and offers. How it arrives is the scene's business."""

from functools import partial

from game.play.session import Session
from game.ui.draw.theme import Theme
from game.ui.panels.controls import Button
from game.ui.panels.daily_result import DailyResult
from game.ui.panels.widgets import Badge, Row, Text, time_and_moves
from game.ui.shell import dealer
from game.ui.shell.assistance import review
from game.ui.shell.context import Context
from game.ui.shell.errands import Errands
from game.ui.shell.transitions import Page, ToInitials, go, push
from game.words import daily, games, ladder
from game.words.language import _


class WinReport:
    """The scene must run its `errands`."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session, store = context, session, context.store
        self.errands = Errands(context)
        self.daily: DailyResult | None = None
        if session.day and (win := store.daily_win(session.day)):
            self.daily = DailyResult(win, win.day.replace(day=1) in store.full_months(), self.errands)
        self.errands.review(session)
        self._suggested = store.suggested_rung(session)

    def name(self, theme: Theme) -> Row:
        return [Text(theme, games.game_name(self._session), colour=theme.muted)]

    def rows(self, theme: Theme) -> list[Row]:
        """Figures, badges, offers and the ways out."""
        context, session = self._context, self._session
        earned = context.store.achievements(session)
        figure_row = [*time_and_moves(theme, session.seconds, session.now.move_count, session.assisted)]
        badges, offers = games.badges(earned._replace(streak=0) if self.daily else earned), []
        if earned.rank is not None:
            sign = partial(push, ToInitials(session))
            offers.append(Button(theme, "sign", games.placing(earned), sign, note=_("Change the initials")))
        if rung := self._suggested:
            climb = partial(dealer.change_rung, context, rung)
            offers.append(Button(theme, "suggested", ladder.invitation(rung), climb, note=_("One rung up")))
        if self.daily:
            figure_row += self.daily.figures(theme)
            offers.append(self.daily.copy_button(theme))
        month = daily.full_month(self.daily.win.day) if self.daily and self.daily.full_month else ""
        return [
            figure_row,
            [Badge(theme, month)] if month else [],
            [Badge(theme, words) for words in badges],
            offers,
            [
                Button(theme, "next deal", _("Next deal"), partial(dealer.next_game, context, session)),
                Button(theme, "review", _("Review"), partial(review, context, session)),
                Button(theme, "menu", _("Menu"), partial(go, Page.MENU)),
            ],
        ]
