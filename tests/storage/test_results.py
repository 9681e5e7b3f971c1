from datetime import date, timedelta

import pytest

from game.play.deals import numbered_deal
from game.play.ladder import Category, DealResult
from game.play.modes import Mode
from game.play.session import Session
from game.rules import Outcome
from tests.storage.playing import easy_game, lose, losing_line, play, wander
from tests.support.easy_win import easy_win

TODAY = date(2027, 3, 1)


def counts(store, open_cards=False):
    """Played, won, streak and best streak."""
    return store.statistics(Category(open_cards=open_cards))[:4]


def test_streaks_and_bests_come_from_the_games(store):
    easy_game(store, 1, seconds_each=3)
    best = easy_game(store, 2, seconds_each=2)
    lost = lose(store)
    easy_game(store, 3, seconds_each=4)
    won = (96, DealResult.WON_UNAIDED)
    recent = [won, won, (lost.position.cards_home, DealResult.NOT_WON), won]
    assert store.statistics(Category()) == (4, 3, 1, 2, 192, 96, best.score, recent, 3)


def test_the_chart_holds_the_last_thirty_deals_oldest_first(store):
    for length in range(1, 36):
        easy_game(store, length, length)
    assert store.statistics(Category()).recent == [(home, False) for home in range(6, 36)]


def test_undoing_and_winning_again_changes_nothing(store):
    session = easy_game(store, 1)
    before = store.statistics(Category())
    for action in (session.undo, session.redo, lambda: session.go_back(0), session.undo):
        session.tick(5)
        action()
        store.save(session)
        assert store.statistics(Category()) == before


def test_retries_of_a_deal_count_once_with_their_best_result(store):
    easy_game(store, 1, 30)
    easy_game(store, 1, 10)
    assert (counts(store), store.statistics(Category()).recent) == ((1, 0, 0, 0), [(30, False)])
    easy_game(store, 1)
    easy_game(store, 1)
    assert counts(store) == (1, 1, 0, 0)
    assert store.history_count() == 4


def test_the_game_in_hand_breaks_no_streak_until_it_is_left(store):
    easy_game(store, 1)
    easy_game(store, 2, 10)
    assert counts(store) == (2, 1, 1, 1)
    store.save(Session(numbered_deal(1)))
    assert counts(store) == (2, 1, 0, 1)
    play(store, store.load(store.history(0, 1)[0].id), easy_win(2).moves[10:])
    assert counts(store) == (2, 2, 2, 2)


def test_a_finished_deal_without_a_tether_does_not_count(store):
    easy_game(store, 1)
    lose(store, has_tether=False)
    assert counts(store) == (1, 1, 1, 1)
    assert store.history_count() == 2


@pytest.mark.parametrize("has_tether", [True, False])
def test_a_game_that_can_go_on_counts_the_same_with_or_without_a_tether(store, has_tether):
    deal, moves = losing_line(has_tether)
    unfinished = play(store, Session(deal), moves[:-1])
    assert counts(store) == (1, 0, 0, 0)
    lose(store, has_tether)
    assert counts(store) == (1, 0, 0, 0), "losing a retry must not give the first game away"
    play(store, unfinished, moves[-1:])
    assert counts(store)[0] == has_tether
    unfinished.undo()
    store.save(unfinished)
    assert counts(store) == (1, 0, 0, 0)


def test_a_pasted_win_is_listed_but_not_counted(store):
    session = Session.from_record(easy_win(1)._replace(seconds=5))
    for action in (lambda: None, session.undo, session.redo, lambda: session.go_back(0), session.undo):
        action()
        store.save(session)
    assert store.history_count() == 1
    assert store.statistics(Category()) == (0, 0, 0, 0, None, None, None, [], 0)
    assert store.top_ten(Mode.CLASSIC) == []


def test_a_game_pasted_near_its_end_is_a_win_that_sets_no_best(store):
    record = easy_win(1)
    session = play(store, Session.from_record(record._replace(moves=record.moves[:-1])), record.moves[-1:])
    assert store.statistics(Category())[:7] == (1, 1, 0, 0, None, None, None)
    assert store.achievements(session).rank is None


def test_open_cards_are_counted_apart(store):
    easy_game(store, 1, open_cards=True)
    lose(store)
    assert (counts(store, True), counts(store, False)) == ((1, 1, 1, 1), (1, 0, 0, 0))
    assert store.statistics(Category()).best_seconds is None


def test_the_calendar_shows_each_days_best_result(store):
    days = [TODAY + timedelta(n) for n in range(5)]
    easy_game(store, 1, mode=Mode.DAILY, day=days[0])
    easy_game(store, 1, 5, mode=Mode.DAILY, day=days[0])
    easy_game(store, 2, 5, mode=Mode.DAILY, day=days[1])
    deal, moves = losing_line(True)
    play(store, Session(deal, Mode.DAILY, day=days[2]), moves)
    easy_game(store, 3, 0, mode=Mode.DAILY, day=days[3])
    easy_game(store, 4, mode=Mode.DAILY, day=days[4])
    expected = {days[0]: Outcome.WON, days[1]: Outcome.PLAYING, days[2]: Outcome.LOST}
    assert store.daily_results(days[0], days[3]) == expected


def test_the_daily_streak_ends_today_or_yesterday(store):
    for seed, days_ago in enumerate((0, 1, 1, 2, 4)):
        easy_game(store, seed, mode=Mode.DAILY, day=TODAY - timedelta(days_ago))
    easy_game(store, 9, 5, mode=Mode.DAILY, day=TODAY - timedelta(3))
    assert [store.daily_streak(TODAY + timedelta(n)) for n in (-1, 0, 1, 2)] == [2, 3, 3, 0]


def test_the_top_ten_holds_the_ten_best_wins_of_its_mode(store):
    sessions = [easy_game(store, seed, seconds_each=12 - seed) for seed in range(12)]
    sessions.sort(key=lambda session: -session.score)
    assert [entry.score for entry in store.top_ten(Mode.CLASSIC)] == [s.score for s in sessions[:10]]
    assert [store.achievements(session).rank for session in sessions] == [*range(10), None, None]
    assert store.top_ten(Mode.DAILY) == []


def test_only_time_attack_ranks_a_lost_game_and_only_with_a_score(store):
    assert store.achievements(lose(store)).rank is None
    for seed, length, rank in ((1, 0, None), (2, 10, 0)):
        session = easy_game(store, seed, length, mode=Mode.TIME_ATTACK)
        assert store.achievements(session).rank is None
        session.tick(10_000)
        store.save(session)
        assert store.achievements(session).rank == rank
    (entry,) = store.top_ten(Mode.TIME_ATTACK)
    assert (entry.score, entry.cards_home, entry.won) == (session.score, 10, False)


def test_assisted_and_open_games_do_not_enter(store):
    easy_game(store, 1, open_cards=True)
    session = easy_game(store, 2, 95)
    session.accept_help()
    play(store, session, easy_win(2).moves[95:])
    assert store.top_ten(Mode.CLASSIC) == []


@pytest.mark.parametrize(
    ("length", "open_cards", "rank"), [(0, False, 0), (1, False, None), (0, True, None)], ids=str
)
def test_a_deal_enters_unless_it_was_played_or_seen_open_before(store, length, open_cards, rank):
    easy_game(store, 1, length, open_cards=open_cards)
    assert store.achievements(easy_game(store, 1)).rank == rank


def test_looking_at_the_open_cards_in_mid_game_keeps_it_out(store):
    session = easy_game(store, 1, 10)
    easy_game(store, 1, 0, open_cards=True)
    assert store.achievements(play(store, session, easy_win(1).moves[10:])).rank is None


def test_a_signed_entry_outlasts_undo_restart_and_resuming(store, open_store):
    session = easy_game(store, 1)
    store.sign(session, "A'\n\"long")
    signed = store.top_ten(Mode.CLASSIC)
    assert signed[0].initials == "A'\""
    session.undo()
    session.tick(60)
    session.redo()
    store.save(session)
    assert store.achievements(session).rank is None, "the second ending is not the one in the table"
    store.flush()
    resumed = (other := open_store()).current()
    resumed.go_back(0)
    wander(other, resumed, 3)
    assert store.top_ten(Mode.CLASSIC) == signed


def test_signing_reaches_an_entry_that_another_copy_has_undone(store, open_store):
    session = easy_game(store, 1)
    theirs = (other := open_store()).current()
    theirs.undo()
    other.save(theirs)
    other.flush()
    store.sign(session, "KIT")
    assert [entry.initials for entry in store.top_ten(Mode.CLASSIC)] == ["KIT"]
