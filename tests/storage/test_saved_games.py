from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.play.deals import LAST_DEAL, Grade, numbered_deal
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Session
from game.rules import Outcome
from game.storage.store import Store
from tests.storage.playing import easy_game, own_files, sql, state, wander
from tests.support.sample_history import FIRST_NUMBER, fill

ACTIONS = st.sampled_from(["play", "undo", "redo", "back"])


def test_a_new_store_is_empty_and_saving(store, home):
    assert (store.folder, store.saving, store.take_notice()) == (home, True, None)
    assert (store.current(), store.current_summary(), store.load(1)) == (None, None, None)
    assert (store.history(0, 10), store.history_count(), store.settings()) == ([], 0, {})
    assert store.statistics(Category()) == (0, 0, 0, 0, None, None, None, [], 0)


def test_the_folder_comes_from_boxkite_home_whatever_its_name(tmp_path, monkeypatch):
    monkeypatch.setenv("BOXKITE_HOME", str(folder := tmp_path / "100% my #1 ♥" / "games"))
    store = Store.open()
    store.settings()
    store.close()
    assert [path.name for path in own_files(folder)] == ["boxkite.sqlite3"]


def test_continue_restores_position_clock_undo_and_redo(store, open_store):
    session = Session(numbered_deal(LAST_DEAL, open_cards=True), Mode.DAILY, Grade.GUST, date(2027, 1, 2))
    wander(store, session, 40)
    session.go_back(5)
    session.undo()
    session.undo()
    session.accept_help()
    store.save(session)
    store.close()
    resumed = open_store().current()
    assert state(resumed) == state(session)
    assert resumed.can_redo


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(ACTIONS, st.integers(0, 70)), max_size=10))
def test_the_saved_game_always_equals_the_session(store, actions):
    session = Session(numbered_deal(1))
    for action, amount in actions:
        if action == "back":
            session.go_back(amount)
        for _ in range(amount * (action != "back")):
            if action != "play":
                getattr(session, action)()
            elif legal := session.position.legal_moves():
                session.play(legal[amount % len(legal)])
        store.save(session)
        assert state(store.current()) == state(session)


def test_an_untouched_deal_is_current_but_neither_listed_nor_counted(store):
    unfinished = wander(store, Session(numbered_deal(1)), 5)
    store.save(Session(numbered_deal(3)))
    assert store.current_summary().number == store.current().deal.number == 3
    (listed,) = store.history(0, 10)
    assert state(store.load(listed.id)) == state(unfinished)
    assert store.history_count() == store.statistics(Category()).played == 1


def test_a_resumed_game_moves_to_the_top_and_stays_one_game(store):
    for number in (1, 3, 4):
        wander(store, Session(numbered_deal(number)), 3)
    oldest = store.history(2, 1)[0]
    resumed = store.load(oldest.id)
    assert store.current_summary().number == 4, "looking at a game does not resume it"
    wander(store, resumed, 2)
    assert [(game.number, game.moves) for game in store.history(0, 10)] == [(1, 5), (4, 3), (3, 3)]
    assert store.current_summary().id == oldest.id


def test_the_order_of_games_survives_a_clock_that_jumps_back(store, monkeypatch):
    wander(store, Session(numbered_deal(1)), 3)
    monkeypatch.setattr("time.time", lambda: 1e9)
    wander(store, Session(numbered_deal(3)), 3)
    assert [game.number for game in store.history(0, 10)] == [3, 1]


def test_a_summary_describes_its_game(store):
    session = easy_game(store, 1, mode=Mode.DAILY, day=date(2027, 1, 2))
    expected = (None, Mode.DAILY, None, session.day, False, Outcome.WON, 96, 96, 96.0, session.score, False)
    assert store.current_summary()[1:-4] == expected


def test_has_played_knows_every_deal_that_was_on_the_table(store):
    store.save(Session(numbered_deal(LAST_DEAL)))
    assert store.has_played(LAST_DEAL)
    assert not store.has_played(LAST_DEAL - 1)


def test_settings_keep_json_values_and_text_stays_text(store, open_store):
    values = {"size": [800, 500], "mute": True, "'); DROP TABLE games; --": "♥ \"'", "none": None}
    for key, value in values.items():
        store.save_setting(key, "old")
        store.save_setting(key, value)
    store.flush()
    assert open_store().settings() == values


def test_two_copies_keep_each_others_games_and_settings(store, open_store):
    other = open_store()
    ours, theirs = Session(numbered_deal(1)), Session(numbered_deal(3))
    for _ in range(5):
        wander(store, ours, 1)
        wander(other, theirs, 1)
    store.save_setting("sky", "dusk")
    other.save_setting("mute", True)
    other.flush()
    assert [state(store.load(game.id)) for game in store.history(0, 10)] == [state(theirs), state(ours)]
    assert store.settings() == {"sky": "dusk", "mute": True}


def test_a_game_that_two_copies_play_on_is_forked_once(store, open_store):
    ours = wander(store, Session(numbered_deal(1)), 5)
    other = open_store()
    theirs = other.current()
    theirs.undo()
    wander(other, theirs, 4, seed=1)
    wander(store, ours, 3, seed=2)
    theirs.undo()
    other.save(theirs)
    other.flush()
    assert [state(store.load(game.id)) for game in store.history(0, 10)] == [state(theirs), state(ours)]
    assert store.statistics(Category()).played == 1


def test_a_copy_that_only_runs_the_clock_forks_nothing(store, open_store):
    ours = wander(store, Session(numbered_deal(1)), 5)
    other = open_store()
    theirs = other.current()
    theirs.tick(3)
    other.save(theirs)
    other.flush()
    wander(store, ours, 1)
    assert store.history_count() == 1


def test_the_sample_history_holds_games_that_load(home, open_store):
    fill(home, 200)
    store = open_store()
    assert store.history_count() == sum(store.statistics(each).played for each in store.categories()) == 200
    assert store.has_played(FIRST_NUMBER + 200)
    for game in store.history(0, 20):
        session = store.load(game.id)
        assert (session.outcome, session.score) == (game.outcome, game.score)
    with pytest.raises(FileExistsError):
        fill(home, 1)


def test_a_review_keeps_a_games_date(store, path):
    wander(store, Session.numbered(1), 3)
    sql(path, "UPDATE games SET played_at = 1.7e9")
    (session := store.current()).accept_help()
    store.annotate(session)
    store.flush()
    assert sql(path, "SELECT played_at, assisted FROM games") == [(1.7e9, 1)]
