"""Nothing that a player did is discarded unless they erase it."""

import json
from contextlib import closing
from itertools import count
from random import Random

import pytest

from game.cli import main
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Session
from game.rules import Move, Outcome
from game.storage import backups
from game.storage.store import Store
from tests.storage.playing import easy_game, play, state, states
from tests.support.climbs import advanced, climb_at
from tests.support.easy_win import easy_win


@pytest.fixture
def command(monkeypatch, capsys):
    def run(folder, *argv):
        monkeypatch.setenv("BOXKITE_HOME", str(folder))
        assert main(list(map(str, argv))) == 0
        return capsys.readouterr().out

    return run


def finish(store, session, seed=1):
    home = session.cards_home
    return play(store, session, easy_win(seed).moves[home:])


def test_opening_a_stale_game_and_exporting_again_spares_the_win(command, tmp_path):
    a, b, backup = (tmp_path / name for name in ("a", "b", "backup"))
    with closing(Store.open(a)) as store:
        easy_game(store, 1, 10)
    command(a, "export", backup), command(b, "import", backup)
    with closing(Store.open(b)) as store:
        finish(store, store.current())
    command(b, "export", backup)
    with closing(Store.open(a)) as store:
        (stale := store.current()).tick(500)
        store.save(stale)
    command(a, "export", backup), command(tmp_path / "new", "import", backup)
    assert json.loads(command(tmp_path / "new", "history", "--json"))["outcome"] == "won"


def stray_move(turns_a_card):
    """Gives a move off the winning line of the first easy game, and how many moves come before it."""
    return next(
        (snapshot.move_count, move)
        for snapshot in Session.from_record(easy_win(1)).now.line()
        for move in snapshot.position.legal_moves()
        if not move.goes_home and bool(snapshot.position.face_down[move.source]) == turns_a_card
    )


@pytest.mark.parametrize("turned_a_card", [False, True])
def test_a_copy_that_went_another_way_costs_a_win_its_record_only_if_it_turned_a_card(
    store, open_store, turned_a_card
):
    easy_game(store, 900)
    made, aside = stray_move(turned_a_card)
    session = easy_game(store, 1, made)
    play(other := open_store(), other.current(), [aside])
    play(store, session, easy_win(1).moves[made : made + 1])
    store.merge(store.back_up().result().path).result()
    assert (store.history_count(), store.statistics(Category())[:3]) == (3, (2, 1, 1))
    earned = store.achievements(finish(store, session))
    assert (earned.rank is None, earned.streak) == ((True, 0) if turned_a_card else (False, 2))


def test_dropping_in_a_backup_of_a_move_that_was_undone_costs_the_win_nothing(store):
    made, aside = stray_move(turns_a_card=False)
    session = play(store, easy_game(store, 1, made), [aside])
    backup = store.back_up().result().path
    session.undo()
    play(store, session, easy_win(1).moves[made : made + 1])
    assert store.merge(backup).result().added == 1
    assert store.achievements(finish(store, session))[::3] == (0, 1)


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.TIME_ATTACK])
def test_a_deal_won_before_and_after_an_erase_has_one_entry_and_it_is_the_first(store, mode):
    first = easy_game(store, 1, seconds_each=2)
    erased = store.erase_history().result()
    easy_game(store, 1, mode=mode)
    later = store.back_up().result().path
    for backup in (erased.backup, later, erased.backup):
        store.merge(backup).result()
        entries = [entry.score for each in Mode for entry in store.top_ten(each)]
        assert (entries, store.history_count()) == ([first.score], 2)


@pytest.mark.parametrize("learnt", ["assisted", "hopeless"])
@pytest.mark.parametrize("further_here", [True, False])
def test_what_was_learnt_in_the_shorter_copy_holds_for_the_longer(
    store, open_store, tmp_path, learnt, further_here
):
    ours = easy_game(store, 1, 5)
    (laptop := open_store(tmp_path / "laptop")).merge(store.back_up().result().path).result()
    copies = [(store, ours), (laptop, laptop.current())]
    (ahead, longer), (behind, shorter) = copies if further_here else copies[::-1]
    play(ahead, longer, easy_win(1).moves[5:9])
    {"assisted": shorter.accept_help, "hopeless": shorter.accept_as_hopeless}[learnt]()
    behind.save(shorter)
    store.merge(laptop.back_up().result().path).result()
    merged = store.current()
    assert (store.history_count(), merged.now.move_count) == (1, 9)
    assert (merged.assisted, merged.hopeless) == (learnt == "assisted", learnt == "hopeless")


def test_a_step_is_not_taken_for_another_that_it_begins_like(store, open_store):
    """`0:3-1` is the start of `0:3-12`."""
    deals = map(Session.numbered, count(1))
    ours, source = next(
        (session, source)
        for session in deals
        for source in range(12)
        if session.position.allows(Move(source, 0)) and session.position.allows(Move(source, 11))
    )
    play(store, ours, [])
    theirs = (other := open_store()).current()
    play(store, ours, [Move(source, 0)]), play(other, theirs, [Move(source, 11)])
    assert states(store) == [state(theirs), state(ours)]


class World:
    """Three folders and two backup files. It remembers what each of them must hold."""

    def __init__(self, folder, command, seed):
        self.random, self.command = Random(seed), command
        self.folders = [folder / name for name in "abc"]
        self.files = [folder / name for name in "xy"]
        self.owed = {place: set() for place in self.folders}
        self.seeds = {}

    def act(self):
        folder, random = self.random.choice(self.folders), self.random
        kind = random.choice(
            ["export", "import", "import", *["play"] * 3, "climb", "climb", "stars", "back up"]
        )
        backups_so_far = [place for place in self.owed if place not in self.folders]
        if kind == "export":
            self.command(folder, "export", file := random.choice(self.files))
            self.owed[file] = self.owed.get(file, set()) | self.owed[folder]
        elif kind == "import" and backups_so_far:
            self.command(folder, "import", file := random.choice(backups_so_far))
            self.owed[folder] |= self.owed[file]
        elif kind != "import":
            with closing(Store.open(folder)) as store:
                getattr(self, kind.replace(" ", "_"))(store, self.owed[folder])

    def play(self, store, owed):
        """It resumes the current game or begins one of a few deals, and may only look at it."""
        random, session = self.random, store.current()
        if not session or session.outcome is not Outcome.PLAYING or random.random() < 0.2:
            session = Session(easy_win(seed := random.randrange(3)).deal)
            self.seeds[session.deal] = seed
        session.tick(random.random())
        if random.random() < 0.3:
            session.go_back(session.now.move_count // 2)
        made = session.now.move_count
        if moves := easy_win(self.seeds[session.deal]).moves[made : made + random.choice([0, 30, 96])]:
            session.play(*moves)
        store.save(session)
        if session.outcome is Outcome.WON:
            owed.add(("win", session.seconds))

    def climb(self, store, owed):
        random, climb = self.random, store.climb_under_way() or climb_at(2)
        made = climb.table.now.move_count
        advanced(climb, made + random.choice([0, 5, 99]), made).table.tick(random.random())
        if climb.cleared and climb.depth < 4:
            climb.deal_next()
        if climb.cleared or random.random() < 0.3:
            climb.retire()
            owed.add(("ended climb", climb.total.seconds))
        else:
            owed.add(("climb", climb.score))
        store.save(climb)

    def stars(self, store, owed):
        level, stars = self.random.choice("pq"), self.random.randint(1, 3)
        store.save_stars(level, stars)
        owed.update(("stars", level, fewer + 1) for fewer in range(stars))

    def back_up(self, store, owed):
        erases = self.random.random() < 0.5
        backup, _ = (store.erase_history if erases else store.back_up)().result()
        self.owed[backup] = set(owed)
        if erases:
            owed.intersection_update(deed for deed in set(owed) if deed[0] == "stars")


def held(database):
    """Gives what a database holds, in the terms of `World.owed`."""
    with backups.opened(database) as connection:
        games = connection.execute("SELECT * FROM games").fetchall()
        stars = connection.execute("SELECT * FROM stars").fetchall()
    entries = [game["layout"] or game["token"] for game in games if game["ranked"]]
    assert len(entries) == len(set(entries)), "a deal or a climb has one top-ten entry at most"
    best_climb = max((game["score"] for game in games if game["kites"]), default=-1)
    return {
        *(("win", game["result_seconds"]) for game in games if game["won"]),
        *(("ended climb", game["seconds"]) for game in games if game["ending"]),
        *(("climb", score) for score in range(0, best_climb + 1, 5)),
        *(("stars", level, fewer + 1) for level, most in stars for fewer in range(most)),
    }


@pytest.mark.parametrize("seed", range(8))
def test_in_any_order_of_playing_backing_up_and_erasing_nothing_is_lost(tmp_path, command, seed):
    world = World(tmp_path, command, seed)
    for _ in range(70):
        world.act()
    for place, owed in world.owed.items():
        assert owed <= held(place / "boxkite.sqlite3" if place.is_dir() else place), place
    for backup in set(world.owed) - set(world.folders):
        command(tmp_path / "all", "import", backup)
        assert command(tmp_path / "all", "import", backup).startswith("0 games were added")
    assert {deed[0] for owed in world.owed.values() for deed in owed} >= {"win", "ended climb", "stars"}
