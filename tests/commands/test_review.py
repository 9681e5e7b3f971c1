import json

import pytest

from game.analysis.review.findings import Flaw, Mistake, MistakeReason
from game.cli import main
from game.commands.reports import _mistake_fields
from game.play.notation import write_record
from tests.analysis.review.games import each_reviewed_game
from tests.builders import card


@pytest.fixture
def reviewed(tmp_path):
    """A file with a lost game in it, the game, and its review."""
    record, found = next(
        game
        for game in each_reviewed_game()
        if game[1].mistakes and game[1].inaccuracies and game[1].summary.habit
    )
    (path := tmp_path / "game.txt").write_text(write_record(record))
    return str(path), record, found


def printed(capsys, *arguments):
    assert main(["review", *arguments]) == 0
    return capsys.readouterr().out


def test_the_json_has_the_whole_review(capsys, reviewed):
    path, record, found = reviewed
    line = json.loads(printed(capsys, path, "--json"))
    assert (line["deal"], line["depth"]) == (str(record.deal.number), record.deal.depth)
    assert (line["chance"], line["luck_by_move"]) == (list(found.chances), list(found.luck[1:]))
    assert (line["accuracy"], line["habit"]) == (found.summary.accuracy, found.summary.habit)
    assert line["luck"] == pytest.approx(sum(found.luck))
    assert line["habits"] == {
        habit: {"broken": broken, "chances": chances}
        for habit, (broken, chances) in found.summary.habits.items()
    }
    for name, marks in (("mistakes", found.mistakes), ("inaccuracies", found.inaccuracies)):
        assert [(m["at"], m["played"], m["better"], m["cost"], m["reason"]) for m in line[name]] == [
            (m.at, list(map(str, m.played)), list(map(str, m.better)), m.cost, m.reason.flaw) for m in marks
        ]


def test_the_json_has_the_details_of_each_reason_and_counts_piles_from_one():
    reason = MistakeReason(Flaw.OUT_OF_SUIT, 0, card("KC"), card("QH"), 3)
    fields = _mistake_fields(Mistake(0, (), (), 0.1, 0.5, reason))
    assert [fields[name] for name in ("pile", "card", "other", "number", "extra_moves")] == [
        1,
        "KC",
        "QH",
        3,
        0,
    ]


def test_the_text_counts_moves_from_one_and_shows_both_lines(capsys, reviewed):
    path, record, found = reviewed
    text, worst = " ".join(printed(capsys, path).split()), found.mistakes[0]
    assert f": {len(record.moves)} moves, accuracy {found.summary.accuracy}%" in text
    habit, first, *others = text.split(" Move ")
    assert found.summary.habit in habit.lower()
    assert first.startswith(f"{worst.at + 1}. ")
    assert f"from {found.chances[worst.at]:.0%} to {found.chances[worst.end]:.0%}." in first
    assert first.endswith(" ".join(map(str, ("played:", *worst.played, "better:", *worst.better))))
    assert len(others) == len(found.shown) - 1


def test_a_deal_with_no_moves_gets_its_chance(capsys):
    assert printed(capsys, "1").startswith("deal 1: no moves yet, and a chance of ")


def test_several_processes_give_the_same_reviews_in_the_same_order(capsys, reviewed):
    games = reviewed[0], "1-2", "--json"
    alone = printed(capsys, *games, "--jobs", "1")
    assert printed(capsys, *games, "--jobs", "2") == alone and len(alone.splitlines()) == 3


def test_an_illegal_move_is_refused_before_anything_is_printed(capsys, tmp_path):
    (path := tmp_path / "game.txt").write_text("deal: 1\nmoves: 1-1")
    assert main(["review", "1", str(path)]) == 2
    out, complaint = capsys.readouterr()
    assert not out and "1-1" in complaint
