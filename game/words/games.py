"""What games are called, and how they ended."""

from datetime import date

from game.play.deals import FULL_DEPTH
from game.play.ladder import Category, Rung
from game.play.modes import Mode
from game.play.session import Session
from game.rules import Outcome
from game.storage.store import Achievements, Best, GameSummary
from game.words.figures import clock, short_date
from game.words.ladder import depth_name, rung_name
from game.words.language import _, ngettext
from game.words.modes import mode_name


def deal_name(number: int | None, day: date | None = None, brief: bool = False) -> str:
    if day:
        return _("Daily, {date}").format(date=short_date(day))
    if not number:
        return _("Own layout")
    digits = str(number)
    return _("Deal {number}").format(number=f"…{digits[-7:]}" if brief and len(digits) > 9 else digits)


def kind_of_game(category: Category) -> str:
    mode, rung, open_cards = category
    if rung is Rung.SHUFFLE:
        kind = _("Ungraded") if mode is Mode.CLASSIC else mode_name(mode)
    else:
        kind = side_by_side("" if mode is Mode.CLASSIC else mode_name(mode), rung_name(rung))
    return with_open_cards(kind, open_cards)


def with_open_cards(kind: str, open_cards: bool) -> str:
    return _("{kind}, open").format(kind=kind) if open_cards else kind


def game_name(session: Session) -> str:
    kind = "" if session.day else kind_of_game(session.category)
    return side_by_side(deal_name(session.deal.number, session.day), kind)


def top_ten_name(mode: Mode, depth: int) -> str:
    return side_by_side(mode_name(mode), depth_name(depth) if depth < FULL_DEPTH else "")


def starred(words: str, assisted: bool) -> str:
    """A star marks an assisted game."""
    return f"{words}*" if assisted else words


def cards_home(count: int) -> str:
    return ngettext("{count} home", "{count} home", count).format(count=count)


def result(game: GameSummary) -> str:
    if game.outcome is Outcome.WON:
        words = _("Won in {time}")
    elif game.outcome is Outcome.LOST:
        words = ngettext("Lost, {count} home", "Lost, {count} home", game.cards_home)
    else:
        words = ngettext("Unfinished, {count} home", "Unfinished, {count} home", game.cards_home)
    return starred(words.format(time=clock(game.seconds), count=game.cards_home), game.assisted)


def badges(earned: Achievements) -> list[str]:
    names = {Best.SCORE: _("Best score"), Best.TIME: _("Best time"), Best.MOVES: _("Fewest moves")}
    streak = ngettext("{count} win in a row", "{count} wins in a row", earned.streak).format(
        count=earned.streak
    )
    return [
        *(names[best] for best in names if best in earned.bests),
        *([streak] if earned.streak > 1 else []),
    ]


def placing(earned: Achievements) -> str:
    return _("Top ten: No. {place} for {initials}").format(
        place=(earned.rank or 0) + 1, initials=earned.initials
    )


def side_by_side(*labels: str) -> str:
    """Labels that each stand alone, on one line."""
    return " · ".join(filter(None, labels))
