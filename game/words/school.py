"""Flight School's chapters, and what sets each level up."""

from game.play.levels import Chapter, Level
from game.words.language import _, ngettext


def chapter_name(chapter: Chapter) -> str:
    return {
        Chapter.RULES: _("First flight"),
        Chapter.RANKS: _("Many ranks"),
        Chapter.PILES: _("Spare piles"),
        Chapter.SUIT: _("Build in suit"),
        Chapter.POUR: _("Pour part"),
        Chapter.TURN: _("Turn a run"),
        Chapter.FOUNDATIONS: _("Two ways home"),
        Chapter.TETHER: _("The tether"),
    }[chapter]


def level_name(level: Level) -> str:
    return _("{chapter} {number}").format(chapter=chapter_name(level.chapter), number=level.number)


def habit(chapter: Chapter) -> str:
    """True at any moment of any of the chapter's levels."""
    return {
        Chapter.RULES: _("If a card is in the way, put it on one that is a rank higher or lower."),
        Chapter.RANKS: _("Keep many ranks on top: rather cover a rank that shows twice."),
        Chapter.PILES: _("Before a pile's last card leaves, see what still needs to land there."),
        Chapter.SUIT: _("Build in suit where you can: such a run goes home in one sweep."),
        Chapter.POUR: _("Pour only part of a run: stop at the card that a foundation wants."),
        Chapter.TURN: _("If a run faces the wrong way, pour it on another pile to turn it round."),
        Chapter.FOUNDATIONS: _("When both foundations take a card, see what each would want next."),
        Chapter.TETHER: _("Keep a tether to the very end: an ace or king at the bottom of a pile."),
    }[chapter]


def set_up(level: Level) -> str:
    """True until the first move."""
    if level.chapter is Chapter.RULES:
        return _("This table is yours: bring every card home. Ask for a hint if you like.")
    if not level.card:
        return habit(level.chapter)
    words = {
        Chapter.RANKS: _("You lose when no card can move. Do not cover the {card}, your only {rank} on top."),
        Chapter.PILES: _("The {card} could go home, but its pile would close. What must land on it first?"),
        Chapter.SUIT: _("The {card} has a choice of piles. Take the one that keeps it in suit."),
        Chapter.POUR: _("The {card} is wanted, in the middle of a run. Pour just the cards above it."),
        Chapter.TURN: _("The {card} is wanted, at the wrong end of its run. Pour the run to turn it round."),
        Chapter.FOUNDATIONS: _("Both foundations take the {card}. Which of them could you go on with?"),
        Chapter.TETHER: _("The {card} could go home now, but it is your only tether."),
    }[level.chapter]
    return words.format(card=level.card, rank=level.card.corner)


def star_captions(level: Level) -> tuple[str, str, str]:
    """In the order of `Stars`."""
    return _("Won"), _("Unaided"), _("Par {number}").format(number=level.par)


def stars_won(stars: int, total: int) -> str:
    words = ngettext("{count} of {total} star", "{count} of {total} stars", total)
    return words.format(count=stars, total=total)


def verdict(stars: int, is_last: bool) -> str:
    if is_last:
        return _("That was the last level. You are ready for a full game!")
    words = ngettext("Every card is home, for {count} star!", "Every card is home, for {count} stars!", stars)
    return words.format(count=stars)


def miss() -> str:
    return _("There is no way to win from here.")
