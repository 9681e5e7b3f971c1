import json
from gettext import NullTranslations

import pytest

from game.commands.games import Games, game_to_play
from game.commands.reports import confidence_interval, report
from game.play.catalogue import deals_of
from game.play.deals import Grade, numbered_deal
from game.play.notation import read_game, read_games
from game.play.session import Session
from game.rules import Outcome
from game.words import language


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


@pytest.fixture
def printed(capsys):
    def printed(command, *games, as_json=False, depth=None):
        report(command, list(games), as_json, 1, depth)
        return capsys.readouterr().out

    return printed


def test_a_number_keeps_its_grade_however_it_is_given(tmp_path):
    number = deals_of(Grade.GALE)[0]
    (path := tmp_path / "game.txt").write_text(f"deal: {number}")
    for argument in (f"#{number}", f"{number}-{number}", str(path)):
        session = game_to_play(argument)
        assert (session.grade, session.assisted) == (Grade.GALE, False)
    assert game_to_play(str(number), depth=4).grade is None


def test_the_depth_is_for_numbers_and_ranges(tmp_path):
    (path := tmp_path / "game.txt").write_text("deal: 4\ndepth: 3")
    deals = [session.deal for session in Games(["1", "２－３", str(path)], depth=3)]
    assert deals == [numbered_deal(number, depth=3) for number in (1, 2, 3, 4)]


@pytest.mark.parametrize("command", ["show", "solve", "coach"])
def test_every_json_line_has_the_depth(printed, command):
    lines = printed(command, "1-2", as_json=True, depth=2).splitlines()
    assert [json.loads(line)["depth"] for line in lines] == [2, 2]


@pytest.mark.parametrize("command", ["solve", "coach"])
@pytest.mark.parametrize("translations", [NullTranslations(), Bracketed()], ids=["English", "translated"])
def test_a_report_can_be_added_to_its_record(printed, monkeypatch, command, translations):
    monkeypatch.setattr(language, "_translations", translations)
    text = printed("show", "1", depth=2) + printed(command, "1", depth=2)
    assert Session.from_record(read_game(text)).outcome is Outcome.WON


def test_the_reports_of_several_games_read_as_those_games(printed):
    sessions = map(Session.from_record, read_games(printed("solve", "1", "3", depth=2)))
    assert [(session.deal.number, session.outcome) for session in sessions] == [(1, "won"), (3, "won")]


def test_the_coach_counts_the_cards_of_a_short_game(printed):
    assert "with 24 of 24 cards home" in printed("coach", "1", depth=2)


def test_sentences_are_translated_and_records_and_json_are_not(printed, monkeypatch):
    def fixed():
        return printed("show", "1"), printed("solve", "1-2", as_json=True, depth=2)

    english = fixed()
    monkeypatch.setattr(language, "_translations", Bracketed())
    assert fixed() == english
    for command in ("solve", "coach"):
        assert all(line.endswith("⟧") for line in printed(command, "1-2", depth=2).splitlines())


def test_the_confidence_interval_is_wilsons():
    assert confidence_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert confidence_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
