"""What an ending earns, with one copy of the game running or two."""

import pytest

from game.play.deals import Deal, numbered_deal
from game.play.ladder import Category, Rung
from game.play.modes import Mode
from game.play.session import Origin, Session
from game.storage.store import Achievements, Best
from tests.builders import moves, position
from tests.storage.playing import contents, easy_game, lose, play, sql, state, states, wander
from tests.support.easy_win import easy_win

ALL_BESTS = tuple(Best)


def finish(store, session, seed=1):
    return play(store, session, easy_win(seed).moves[session.now.move_count :])


def test_a_win_earns_its_place_the_bests_it_beat_and_the_streak(store, home):
    assert store.achievements(easy_game(store, 1, seconds_each=2))[:4] == (0, "YOU", ALL_BESTS, 1)
    store.save_setting("initials", "KIT")
    slow = easy_game(store, 2, seconds_each=9)
    before = contents(home)
    assert (store.achievements(slow)[:4], contents(home)) == ((1, "KIT", (), 2), before)
    assert store.achievements(easy_game(store, 3))[:4] == (0, "KIT", (Best.SCORE, Best.TIME), 3)
    assert [entry.initials for entry in store.top_ten(Mode.CLASSIC)] == ["KIT", "YOU", "KIT"]


def test_a_retry_that_equals_every_best_earns_nothing(store):
    easy_game(store, 1)
    assert store.achievements(easy_game(store, 1)) == Achievements()


def test_an_open_retry_of_a_hinted_deal_sets_no_best(store):
    hinted = easy_game(store, 1, 0)
    hinted.accept_help()
    store.save(hinted)
    assert store.achievements(easy_game(store, 1, open_cards=True)).bests == ()
    assert store.statistics(Category(open_cards=True))[:7] == (1, 1, 0, 0, None, None, None)
    assert store.achievements(easy_game(store, 2, open_cards=True))[:3] == (None, "", ALL_BESTS)


def test_help_in_another_game_of_the_deal_keeps_a_win_out(store):
    hinted = easy_game(store, 1, 0)
    hinted.accept_help()
    store.save(hinted)
    assert store.achievements(easy_game(store, 1)) == Achievements()


def test_timing_out_without_a_move_and_retrying_enters_no_top_ten(store):
    studied = easy_game(store, 1, 0, mode=Mode.TIME_ATTACK)
    studied.tick(10_000)
    store.save(studied)
    assert finish(store, studied.again()).outcome == "won"
    assert store.top_ten(Mode.TIME_ATTACK) == []


def test_of_equal_scores_the_quicker_ranks_higher(store, path):
    for seed, seconds_each in enumerate((3, 2, 4)):
        easy_game(store, seed, seconds_each=seconds_each)
    sql(path, "UPDATE games SET result_score = 100")
    assert [entry.seconds for entry in store.top_ten(Mode.CLASSIC)] == [192, 288, 384]


def test_a_deal_said_to_be_hopeless_stops_counting_as_a_loss(store):
    easy_game(store, 1)
    lost = lose(store)
    assert store.statistics(Category())[:3] == (2, 1, 0)
    lost.accept_as_hopeless()
    store.save(lost)
    assert (store.statistics(Category())[:3], store.current().hopeless) == ((1, 1, 1), True)


def test_a_game_that_starts_in_mid_game_loads_as_itself(store):
    start = position("KC | QC", "", "2S 3S | KH", foundations=(11, 1, 12, 13, 13, 5, 13, 13))
    session = play(store, Session(Deal(start), origin=Origin.PASTED), moves("1-A"))
    assert state(store.current()) == state(session)


def test_each_depth_is_a_deal_of_its_own_with_figures_of_its_own(store):
    start = position("KC", foundations=(12, *[13] * 7))
    short = play(store, Session(Deal(start, 7, depth=2)), moves("1-A"))
    wander(store, Session(numbered_deal(9, depth=4)), 3)
    assert store.achievements(short)[:4] == (0, "YOU", ALL_BESTS, 1)
    assert [
        store.statistics(Category(rung=Rung(rung)))[:2] for rung in ("depth-2", "depth-4", "shuffle")
    ] == [(1, 1), (1, 0), (0, 0)]
    assert [len(store.top_ten(Mode.CLASSIC, depth)) for depth in (2, 8)] == [1, 0]
    assert (store.has_played(9, 4), store.has_played(9), store.current().deal.depth) == (True, False, 4)


@pytest.fixture
def two_copies(store, open_store):
    """Both rest at move 5 of one game."""
    idle, other = easy_game(store, 1, 5), open_store()
    return idle, other, other.current()


def test_a_copy_that_made_no_move_changes_nothing(store, two_copies, path):
    idle, other, busy = two_copies
    play(other, busy, easy_win(1).moves[5:60])
    before = path.read_bytes()
    idle.tick(30)
    store.save(idle)
    store.close()
    assert path.read_bytes() == before
    assert other.achievements(finish(other, busy))[:4] == (0, "YOU", ALL_BESTS, 1)


def test_an_idle_copy_gives_no_time_back(store, two_copies):
    idle, other, busy = two_copies
    busy.tick(50)
    play(other, busy, [])
    idle.tick(1)
    store.save(idle)
    assert store.current().seconds == 55


@pytest.mark.parametrize("moves_before", [5, 60])
def test_a_hint_taken_in_the_idle_copy_is_help_in_the_other(store, two_copies, moves_before):
    idle, other, busy = two_copies
    play(other, busy, easy_win(1).moves[5:moves_before])
    idle.accept_help()
    play(store, idle, [])
    assert (other.achievements(finish(other, busy)).rank, other.history_count()) == (None, 1)


def test_a_second_window_that_plays_the_same_moves_makes_no_second_game(store, two_copies):
    ours, other, theirs = two_copies
    play(other, theirs, easy_win(1).moves[5:6])
    play(store, ours, easy_win(1).moves[5:7])
    assert states(store) == [state(ours)]


def test_a_won_game_that_goes_two_ways_keeps_one_entry(store, open_store):
    easy_game(store, 1)
    copies = [(copy := open_store(), copy.current()) for _ in range(2)]
    for kept, (copy, session) in enumerate(copies):
        session.go_back(kept)
        play(copy, session, [])
    assert (store.history_count(), len(store.top_ten(Mode.CLASSIC))) == (2, 1)


def test_noting_help_on_a_past_game_leaves_the_current_game_alone(store):
    easy_game(store, 1, 5)
    current = easy_game(store, 2, 5)
    past = store.load(store.history(1, 1)[0].id)
    past.accept_help()
    store.annotate(past)
    assert states(store) == [state(current), state(past)]
