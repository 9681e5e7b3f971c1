"""The tutorial's text. A task's fields are the buttons of the device in hand."""

from typing import NamedTuple

from game.words.language import _, pgettext


class Task(NamedTuple):
    by_mouse: str
    by_buttons: str = ""  # If it differs.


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
