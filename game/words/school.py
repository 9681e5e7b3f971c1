"""What Flight School's lessons and levels say."""

from typing import NamedTuple

from game.play.school import Chapter, Level
from game.words.language import _, ngettext, pgettext


class Task(NamedTuple):
    by_mouse: str
    by_buttons: str = ""  # This is empty if the mouse's words will do.


class LessonWords(NamedTuple):
    title: str
    tasks: list[Task]
    moral: str


def lesson_words(key: str) -> LessonWords:
    return {
        "home": LessonWords(
            pgettext("lesson", "Home"),
            [
                Task(
                    _("Bring every card home. Aces build up in suit: click the 2♠, then the A♠."),
                    _("Bring every card home. Aces build up in suit: {confirm} on the 2♠, then the A♠."),
                ),
                Task(
                    _("Kings build down in suit. The quick way home: right-click or double-click the Q♥."),
                    _("Kings build down in suit. The quick way home: go {right} to the Q♥, then {send}."),
                ),
            ],
            _("Each suit has both foundations, and a card that is home stays there."),
        ),
        "building": LessonWords(
            _("Building"),
            [
                Task(
                    _("A card goes on any card one rank up or down: click the 7♦, then the 8♣."),
                    _("A card goes on any card one rank up or down: press {confirm} on the 7♦, then the 8♣."),
                ),
                Task(_("That built down, and turned a card. Now build up: put the 6♥ on the 5♠.")),
            ],
            _("Turning cards is how you get on. The tag at the foot of a pile counts its face-down cards."),
        ),
        "wrap": LessonWords(
            _("The wrap"),
            [Task(_("Ranks go round in a circle. Put the K♣ on the A♦."))],
            _("Kings go on aces and aces go on kings, on the piles only."),
        ),
        "pouring": LessonWords(
            _("Pouring"),
            [
                Task(
                    _("The 2♥ is buried. Pour the three cards above it: click the 3♣, then the 6♥."),
                    _("The 2♥ is buried. Pour the three above it: {pour} there three times, then {confirm}."),
                ),
                Task(
                    _("Now it is free: right-click or double-click the 2♥."),
                    _("Now it is free: press {send} on the 2♥."),
                ),
            ],
            _("When a run's top card can move, the rest can follow. Stop at the card you need."),
        ),
        "closing": LessonWords(
            _("Closing"),
            [
                Task(_("The 2♣ is the last card of its pile. Send it home, and see what happens.")),
                Task(
                    _("That pile is closed for good, and now the 3♥ has nowhere to go. Click Undo."),
                    _("That pile is closed for good, and now the 3♥ has nowhere to go. Undo with {undo}."),
                ),
                Task(_("Use it as a landing place first. Put the 3♥ on the 2♣.")),
                Task(_("That frees the 2♦. Send it home.")),
            ],
            _("An empty pile is one landing place fewer. Do not hurry a pile's last card."),
        ),
        "tether": LessonWords(
            _("Last card"),
            [
                Task(_("A win ends on a tether: an ace or king at the bottom of a pile. Put the K♥ on it.")),
                Task(_("Had the A♠ gone home, you would be stuck. Now send the Q♥, the K♥ and last the A♠.")),
            ],
            _("Build on a tether all you like, but keep one until it is the last card."),
        ),
    }[key]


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
    """The advice must be true at any moment of any of the chapter's levels."""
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
    """These words open a level, and need only be true until the first move."""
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
    """The captions are in the order of the fields of `Stars`."""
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
