"""tests/fixtures/format-1.sqlite3 never changes: every later version must open it whole."""

import shutil
from datetime import date
from pathlib import Path

from game.play.deals import LAST_DEAL, Grade
from game.play.modes import Mode
from game.storage.files import FILE_NAME
from tests.storage.playing import state, wander

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.sqlite3"
GAMES = [
    (LAST_DEAL, "classic", "playing", 9, 39, 40, True),
    (None, "classic", "won", 96, 96, 0, True),
    (1, "classic", "lost", 13, 48, 48, False),
    (2, "classic", "lost", 17, 56, 56, False),
    (None, "classic", "won", 96, 96, 96, False),
    (None, "time attack", "lost", 10, 10, 10_000, False),
    (None, "daily", "won", 96, 96, 384, False),
    (None, "classic", "won", 96, 96, 288, False),
]


def test_a_database_of_format_one_opens_whole_and_plays_on(home, open_store):
    home.mkdir()
    shutil.copyfile(FIXTURE, home / FILE_NAME)
    store = open_store()
    games = store.history(0, 100)
    assert [
        (g.number, g.mode, g.outcome, g.cards_home, g.moves, g.seconds, g.assisted) for g in games
    ] == GAMES
    assert [
        (s.deal.number, s.mode, s.outcome, s.position.cards_home, s.now.move_count, s.seconds, s.assisted)
        for s in (store.load(game.id) for game in games)
    ] == GAMES
    assert store.statistics(False)[:7] == (5, 2, 0, 2, 288, 96, 41660)
    assert store.statistics(True)[:2] == (1, 1)
    assert [
        [entry.initials for entry in store.top_ten(Mode(m))] for m in ("classic", "daily", "time attack")
    ] == [
        ["KIT"],
        [""],
        ["TA"],
    ]
    assert store.daily_streak(date(2027, 1, 1)) == 1
    assert store.has_played(617)
    assert store.settings() == {"sky": "dusk", "size": [1280, 800]}

    session = store.current()
    assert (session.grade, session.cursor, len(session.steps)) == (Grade.GUST, 39, 41)
    wander(store, session, 1)
    assert state(open_store().current()) == state(session)
    assert (store.notice, store.history_count()) == (None, len(GAMES))
