"""What modes, rungs and games are called, and how games ended."""

from datetime import date

from game.play.ascent import Climb
from game.play.deals import FULL_DEPTH
from game.play.ladder import MINUTES, Category, Rung
from game.play.modes import Mode
from game.play.session import Origin, Session
from game.rules import PILES, Outcome
from game.settings import Settings
from game.storage.results import Overall
from game.storage.store import Achievements, Best, GameSummary
from game.words.figures import clock, number, short_date
from game.words.language import _, ngettext, pgettext


def mode_name(mode: Mode) -> str:
    return {
        Mode.CLASSIC: _("Classic"),
        Mode.DAILY: _("Daily"),
        Mode.TIME_ATTACK: _("Time Attack"),
        Mode.ASCENT: _("Ascent"),
        Mode.SLOW_TIME_ATTACK: _("Slow Time Attack"),
        Mode.SLOW_ASCENT: _("Slow Ascent"),
    }[mode]


def rung_name(rung: Rung) -> str:
    names = {
        Rung.BREEZE: _("Breeze"),
        Rung.GUST: _("Gust"),
        Rung.GALE: _("Gale"),
        Rung.SHUFFLE: pgettext("kind of deal", "Shuffle"),
    }
    return names.get(rung) or depth_name(rung.depth)


def depth_name(depth: int) -> str:
    return _("Depth {depth}").format(depth=depth)


def rough_length(rung: Rung) -> str:
    return _("{minutes} min").format(minutes=MINUTES[rung.depth])


def describe_rung(rung: Rung) -> str:
    full = {
        Rung.BREEZE: _("The full game. Winnable, and it forgives mistakes."),
        Rung.GUST: _("The full game. Winnable, but it takes care."),
        Rung.GALE: _("The full game. Winnable, but it punishes every slip."),
        Rung.SHUFFLE: _("Any full deal. One in three cannot be won."),
    }
    cards = rung.depth * len(PILES)
    short = ngettext("A short game of {count} card.", "A short game of {count} cards.", cards)
    return full.get(rung) or short.format(count=cards)


def invitation(rung: Rung) -> str:
    return _("Try {rung}").format(rung=rung_name(rung))


def deal_name(number: int | None, day: date | None = None, brief: bool = False) -> str:
    if day:
        return _("Daily, {date}").format(date=short_date(day))
    if not number:
        return _("Unnumbered deal")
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
    kind = _("Practice") if session.origin is Origin.PRACTICE else kind_of_game(session.category)
    if session.day:
        kind = depth_name(session.deal.depth) if session.deal.depth < FULL_DEPTH else ""
    return side_by_side(deal_name(session.deal.number, session.day), kind)


def climb_name(climb: Climb | GameSummary) -> str:
    return side_by_side(mode_name(climb.mode), depth_name(climb.depth))


def listed_as(game: GameSummary, brief: bool = False) -> tuple[str, str]:
    """Return the name and the kind that the history shows."""
    name = depth_name(game.depth) if game.mode.terms.climbs else deal_name(game.number, game.day, brief)
    return name, _("Practice") if game.practice else kind_of_game(game.category)


def so_far(game: GameSummary) -> str:
    """Describe the game that Continue would resume."""
    if game.mode.terms.climbs:
        return climb_name(game)
    home = ngettext("{count} of {total} home", "{count} of {total} home", game.cards_home)
    return side_by_side(
        deal_name(game.number, game.day) if game.mode in (Mode.CLASSIC, Mode.DAILY) else mode_name(game.mode),
        home.format(count=game.cards_home, total=game.cards_to_play),
    )


def top_ten_name(mode: Mode, depth: int) -> str:
    return side_by_side(mode_name(mode), depth_name(depth) if depth < FULL_DEPTH else "")


def starred(words: str, assisted: bool) -> str:
    """A star marks an assisted game."""
    return f"{words}*" if assisted else words


def cards_home(count: int) -> str:
    return ngettext("{count} home", "{count} home", count).format(count=count)


def result(game: GameSummary) -> str:
    if game.ending:
        return ngettext("{points} point", "{points} points", game.score).format(points=number(game.score))
    if game.outcome is Outcome.WON:
        words = _("Won in {time}")
    elif game.outcome is Outcome.LOST:
        words = ngettext("Lost, {count} home", "Lost, {count} home", game.cards_home)
    else:
        words = ngettext("Unfinished, {count} home", "Unfinished, {count} home", game.cards_home)
    return starred(words.format(time=clock(game.seconds), count=game.cards_home), game.assisted)


def overall(figures: Overall) -> str:
    words = _("All games: {played:,} played, {won:,} won, {streak:,} in a row, best streak {best:,}")
    return words.format(
        played=figures.played, won=figures.won, streak=figures.streak, best=figures.best_streak
    )


def badges(earned: Achievements) -> list[str]:
    names = {Best.SCORE: _("Best score"), Best.TIME: _("Best time"), Best.MOVES: _("Fewest moves")}
    found = [names[best] for best in names if best in earned.bests and not earned.is_first]
    if earned.streak > 1:
        words = ngettext("{count} win in a row", "{count} wins in a row", earned.streak)
        found.append(words.format(count=earned.streak))
    return found


def placing(earned: Achievements) -> str:
    return _("Top ten: No. {place} for {initials}").format(
        place=(earned.rank or 0) + 1, initials=initials(earned.initials)
    )


def initials(stored: str) -> str:
    """An entry that was never signed is stored with the English word, and shown in the player's language."""
    return pgettext("in place of initials", "YOU") if stored == Settings().initials else stored


def side_by_side(*labels: str) -> str:
    """Join labels on one line, leaving out the empty ones."""
    return " · ".join(filter(None, labels))
