"""Everything on screen can be translated, and can say what it is."""

import ast
import re
from pathlib import Path

import pytest

import game as package
from game.play.deals import Deal
from game.play.school import LESSONS
from game.play.session import Session
from game.play.slots import FOUNDATIONS, top_of
from game.rules import PILES
from game.ui.draw.canvas import Canvas
from game.ui.panels.panel import PanelScene
from game.ui.shell.transitions import Page, go
from game.words import language
from game.words.school import lesson_words
from tests.support.pseudo import Stretched
from tests.support.tour import Tour

NOT_WORDS = r"/a/long/path\S*|\S*games.damaged|[LR][BTS]"  # A path, initials, and what is printed on pads.


@pytest.fixture
def stretched(monkeypatch):
    monkeypatch.setattr(language, "_translations", Stretched())


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_no_scene_shows_an_unmarked_word_in_a_stretched_language(stretched, game, device, monkeypatch):
    game.resize((1280, 800))
    game.context.change(status_line=True, reduced_motion=True)
    game.context.window.minimised = True
    shown, draw_text = [], Canvas.text
    monkeypatch.setattr(
        Canvas,
        "text",
        lambda canvas, words, *rest, **at: shown.append(words) or draw_text(canvas, words, *rest, **at),
    )
    tour = Tour(game)
    for stop in tour.stops.keys() - {"question"}:
        tour.visit(stop)
        game.context.devices.in_hand = type(game.context.devices.in_hand)(device)
        for scene in game.loop.stage.scenes:
            scene.arrange()
            for _ in range(getattr(scene, "page_count", 1)):
                scene.draw(Canvas(game.context.window.surface, scene.theme), 0)
                if isinstance(scene, PanelScene):
                    shown += [text for control in scene.controls.values() for text in control.describe()[1:]]
                    scene.turn(1)
        assert not [words for words in shown if re.search("[A-Za-z]{2}", re.sub(NOT_WORDS, "", words))], stop
    assert len(shown) > 500


def unmarked_prose(tree):
    """Strings that read like text for a player, outside any call that marks or raises them."""
    exempt = set()
    for node in ast.walk(tree):
        marked = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext", "pgettext")
        enum = isinstance(node, ast.ClassDef) and "StrEnum" in map(ast.unparse, node.bases)  # Names for JSON.
        if (
            marked
            or enum
            or isinstance(node, ast.Assert | ast.Raise)
            or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        ):
            exempt.update(ast.walk(node))
    strings = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in exempt)
    return [
        text
        for text in strings
        if isinstance(text, str) and re.match(r"[A-Z][a-z]+ [a-z]|[a-z]+( [a-z]+){3}", text)
    ]


def test_no_sentence_is_left_unmarked_in_what_the_tour_does_not_reach():
    root = Path(package.__file__).parent
    for path in (
        path for folder in ("ui", "words", "play", "analysis") for path in (root / folder).rglob("*.py")
    ):
        assert not unmarked_prose(ast.parse(path.read_text(encoding="utf-8"))), path


def test_every_task_of_every_lesson_has_its_words():
    assert [len(lesson_words(lesson.key).tasks) for lesson in LESSONS] == [
        len(lesson.tasks) for lesson in LESSONS
    ]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_card_that_a_task_names_is_in_view(code):
    language.use(code)
    for lesson in LESSONS:
        session = Session(Deal(lesson.position()))
        for moves, task in zip(lesson.tasks, lesson_words(lesson.key).tasks, strict=True):
            here = session.position
            in_view = [
                *(card for pile in PILES for card in here.face_up(pile)),
                *(top_of(here, slot) for slot in FOUNDATIONS),
            ]
            assert set(re.findall("[0-9AJQK]+[♣♠♥♦]", " ".join(task))) <= set(map(str, in_view)), task
            session.play(*moves) if moves else session.undo()


def test_buttons_with_the_same_label_both_work(game, monkeypatch):
    monkeypatch.setattr(
        language._translations, "gettext", lambda message: "Same" if " " not in message else message
    )
    game.loop.stage.follow(go(Page.MENU))
    for key, page in (("daily", "daily"), ("options", "options")):
        game.wait(0.5)
        game.click(game.scene.controls[key].rect.center)
        assert game.page == page
        game.wait(0.5)
        game.key("escape")
