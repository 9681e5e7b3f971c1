"""What games are called, and how they ended."""

from datetime import date

from game.play.deals import Grade
from game.play.modes import Mode
from game.rules import Outcome
from game.storage.store import Achievements, Best, GameSummary
from game.words.figures import clock, short_date
from game.words.language import _, ngettext, pgettext
from game.words.modes import mode_name


def grade_name(grade: str) -> str:
    """Of a grade, or of the choice of any shuffle."""
    names: dict[str, str] = {Grade.BREEZE: _("Breeze"), Grade.GUST: _("Gust"), Grade.GALE: _("Gale")}
    return names.get(grade) or pgettext("kind of deal", "Shuffle")


def deal_name(number: int | None, day: date | None = None, brief: bool = False) -> str:
    if day:
        return _("Daily, {date}").format(date=short_date(day))
    if not number:
        return _("Own layout")
    digits = str(number)
    return _("Deal {number}").format(number=f"…{digits[-7:]}" if brief and len(digits) > 9 else digits)


def kind_of_game(mode: Mode, grade: str | None, open_cards: bool) -> str:
    kind = grade_name(grade) if grade and mode is Mode.CLASSIC else mode_name(mode)
    return _("{kind}, open").format(kind=kind) if open_cards else kind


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
