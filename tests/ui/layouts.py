"""Sessions that start from a chosen position, and a check that the table shows its session."""

from game.play.deals import Deal
from game.play.school import Lesson
from game.play.session import Session
from tests.support.monkey import check_settled

QUIET = "9S 9D 9H 9C 9S 9D 9H 9C JS JD JH JC"  # Top cards among which there is no move.


def arranged(*piles, foundations=(1,) * 8):
    """The first piles as given (see `Lesson.face_up`), and quiet ones after them."""
    face_up = " ".join([*piles, *QUIET.split()[len(piles) :]])
    return Session(Deal(Lesson("", face_up, foundations).position()))


def played(scene):
    return " ".join(map(str, scene.session.now.moves()))


def assert_settles(game):
    game.wait(6)
    scene = next(scene for scene in game.loop.stage.scenes if hasattr(scene, "view"))
    assert not scene.animating
    check_settled(scene.view.board, scene.session.position)
