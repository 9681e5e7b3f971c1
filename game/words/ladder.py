"""The rungs of the ladder."""

from game.play.ladder import MINUTES, Rung
from game.rules import PILES
from game.words.language import _, ngettext, pgettext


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


def promise(rung: Rung) -> str:
    full = {
        Rung.BREEZE: _("The full game. Winnable, and it forgives mistakes."),
        Rung.GUST: _("The full game. Winnable, but it takes care."),
        Rung.GALE: _("The full game. Winnable, yet it beats the coach."),
        Rung.SHUFFLE: _("Any full deal. One in three cannot be won."),
    }
    cards = rung.depth * len(PILES)
    short = ngettext("A short game of {count} card.", "A short game of {count} cards.", cards)
    return full.get(rung) or short.format(count=cards)


def invitation(rung: Rung) -> str:
    return _("Try {rung}").format(rung=rung_name(rung))
