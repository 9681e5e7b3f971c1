"""What Flight School's lessons and levels say."""

from typing import NamedTuple

from game.play.habits import Habit
from game.play.school import Chapter, Exercise, Level, Topic
from game.words import figures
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
            _("A small triangle marks a card that a foundation wants. Once home, a card stays there."),
        ),
        "building": LessonWords(
            _("Building"),
            [
                Task(
                    _("A card goes on any card one rank up or down: click the 7♦, then the 8♣."),
                    _("A card goes on any card one rank up or down: press {confirm} on the 7♦, then the 8♣."),
                ),
                Task(_("That built down, and turned a card. Now build up: put the 6♥ on the 5♦.")),
            ],
            _("Turning cards is how you get on. The tag at the foot of a pile counts its face-down cards."),
        ),
        "wrap": LessonWords(
            _("The wrap"),
            [
                Task(_("Ranks go round in a circle. Put the K♣ on the A♦.")),
                Task(_("Aces go on kings too, on the piles only. Put the A♥ on the K♣.")),
            ],
            _("The anchor marks a tether: a bottom ace or king. Keep one to play last, or you cannot win."),
        ),
        "losing": LessonWords(
            pgettext("lesson", "Losing"),
            [
                Task(
                    _("The strip above shows the ranks on top, and gold means a move. Put the 7♦ on the 8♣.")
                ),
                Task(_("An empty pile stays empty, and the strip has no gold left. Send the 2♣ home.")),
            ],
            _("No card can move, so this game is lost. The five habits ahead help you to avoid that."),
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
        "later": LessonWords(
            pgettext("lesson", "Not yet"),
            [
                Task(_("The 5♠ could go home, but the 6♥ has nowhere else to land. Put the 6♥ on it first.")),
                Task(_("That frees the 2♥. Send it home.")),
                Task(_("The 5♠ has done its work. Move the 6♥ to the 7♦, and send the 5♠ home.")),
            ],
            advice(Topic.HOME_LATER),
        ),
        "closing": LessonWords(
            _("Closing"),
            [
                Task(_("The 2♣ is the last card of its pile. Put it on the 3♥, and see what happens.")),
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
        "ranks": LessonWords(
            pgettext("lesson", "Spare rank"),
            [
                Task(_("Two 7s are on top, but only one 9. Put the 8♦ on the 7♣, and the strip keeps both.")),
                Task(_("The 9♥ that you kept is the only place for the 10♠. Put it there.")),
            ],
            advice(Topic.RANKS),
        ),
        "suit": LessonWords(
            pgettext("lesson", "One sweep"),
            [
                Task(_("The 6♠ is in the way, and either 7 takes it. Keep it in suit: put it on the 7♠.")),
                Task(_("That frees the 5♠. Send it home.")),
                Task(
                    _("Now the whole run can follow: click the 7♠, then the 5♠."),
                    _("Now the whole run can follow: press {send_all} on the 6♠."),
                ),
            ],
            advice(Topic.SUIT),
        ),
    }[key]


def chapter_name(chapter: Chapter) -> str:
    return habit_name(chapter.habit) if chapter.habit else topic_name(Topic.RULES)


def habit_name(habit: Habit) -> str:
    return {
        Habit.TETHER: _("Keep the tether"),
        Habit.HOME_LATER: _("Go home later"),
        Habit.PILES: _("Keep your piles"),
        Habit.RANKS: _("Keep many ranks on top"),
        Habit.SUIT: _("Build in suit"),
    }[habit]


def topic_name(topic: Topic) -> str:
    return {
        Topic.RULES: _("First flight"),
        Topic.HOME_LATER: _("Go home later"),
        Topic.RANKS: _("Many ranks"),
        Topic.PILES: _("Spare piles"),
        Topic.SUIT: _("Build in suit"),
        Topic.POUR: _("Pour part"),
        Topic.TURN: _("Turn a run"),
        Topic.FOUNDATIONS: _("Two ways home"),
        Topic.TETHER: _("The tether"),
    }[topic]


def level_name(level: Level) -> str:
    if level.is_real_deal:
        return _("A real deal")
    return _("{chapter} {number}").format(chapter=topic_name(level.topic), number=level.number)


def whats_next(exercise: Exercise | None) -> str:
    if not exercise:
        return _("Done")
    name = level_name(exercise) if isinstance(exercise, Level) else lesson_words(exercise.key).title
    return _("Next: {name}").format(name=name)


def advice(topic: Topic) -> str:
    """The advice must be true at any moment of any of the topic's levels."""
    return {
        Topic.RULES: _("If a card is in the way, put it on one that is a rank higher or lower."),
        Topic.HOME_LATER: _("Go home later: a card on the table can still carry another."),
        Topic.RANKS: _("Keep many ranks on top: rather cover a rank that shows twice."),
        Topic.PILES: _("Before a pile's last card leaves, see what still needs to land there."),
        Topic.SUIT: _("Build in suit where you can: such a run goes home in one sweep."),
        Topic.POUR: _("Pour only part of a run: stop at the card that a foundation wants."),
        Topic.TURN: _("If a run faces the wrong way, pour it on another pile to turn it round."),
        Topic.FOUNDATIONS: _("When both foundations take a card, see what each would want next."),
        Topic.TETHER: _("Keep a tether to the very end: an ace or king at the bottom of a pile."),
    }[topic]


def set_up(level: Level) -> str:
    """These words open a level, and need only be true until the first move."""
    if level.topic is Topic.RULES:
        return _("This table is yours: bring every card home. Ask for a hint if you like.")
    if level.is_real_deal:
        return _("This is a real deal, with cards face down. Win it with the habit that you have learnt.")
    if not level.card:
        return advice(level.topic)
    words = {
        Topic.HOME_LATER: _("The {card} could go home now. What needs to land on it first?"),
        Topic.RANKS: _("You lose when no card can move. Do not cover the {card}, your only {rank} on top."),
        Topic.PILES: _("The {card} could go home, but its pile would close. What must land on it first?"),
        Topic.SUIT: _("The {card} has a choice of piles. Take the one that keeps it in suit."),
        Topic.POUR: _("The {card} is wanted, in the middle of a run. Pour just the cards above it."),
        Topic.TURN: _("The {card} is wanted, at the wrong end of its run. Pour the run to turn it round."),
        Topic.FOUNDATIONS: _("Both foundations take the {card}. Which of them could you go on with?"),
        Topic.TETHER: _("The {card} could go home now, but it is your only tether."),
    }[level.topic]
    return words.format(card=level.card, rank=level.card.corner)


def star_captions(level: Level) -> tuple[str, str, str]:
    """The captions are in the order of the fields of `Stars`."""
    return _("Won"), _("Unaided"), _("Par {number}").format(number=level.par)


def best_possible(level: Level) -> str:
    return _("best {number}").format(number=level.best) if level.best else ""


def stars_won(stars: int, total: int) -> str:
    words = ngettext("{count} of {total} star", "{count} of {total} stars", total)
    return words.format(count=stars, total=total)


def verdict(level: Level, stars: int, is_last: bool) -> str:
    if is_last:
        return _("That was the last level. You are ready for a full game!")
    words = ngettext("Every card is home, for {count} star!", "Every card is home, for {count} stars!", stars)
    praise = words.format(count=stars)
    if not level.best:
        return praise
    return _("{praise} The best possible is {moves}.").format(praise=praise, moves=figures.moves(level.best))


def miss() -> str:
    return _("There is no way to win from here.")
