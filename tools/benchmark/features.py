"""Figures for one press of each feature, by each device, and for the commands on large inputs."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.analysis.coach.coach import play_out
from game.play.notation import write_record
from game.play.session import Session
from game.ui.input.actions import Action
from game.ui.shell.transitions import Page, go
from tests.support.driver import Driver, scratch_game
from tests.support.players import PLAYERS, Player
from tests.support.sample_history import fill, long_game
from tools.benchmark.figures import Figure, ms
from tools.benchmark.frames import FULL_HD
from tools.benchmark.large import NO_VISIBLE_WAIT, SIZES, seconds_for
from tools.benchmark.processes import FIRST_DEAL, command

# From the title screen. The last press is timed.
_WAYS = {
    "Flight School": ("school",),
    "Ascent": ("ascent",),
    "A short game": ("daily", "play 4"),
    "Another language": ("options", "language"),
}


def _coached_game() -> Session:
    """A whole game, of about 250 moves."""
    session = Session.numbered(
        next(n for n in range(FIRST_DEAL, FIRST_DEAL + 99) if Session.numbered(n).deal.has_tether)
    )
    session.play(*play_out(session.position))
    return session


def _last_press(player: Player, *way: str) -> float:
    player.driver.loop.stage.follow(go(Page.MENU))
    player.choose(*way[:-1])
    player.driver.wait(0.5)
    player.reach(way[-1])
    return seconds_for(player.press)


def _review(driver: Driver, player: Player, session: Session) -> dict[str, float]:
    driver.context.store.save(session)
    name = f"A review of {session.now.move_count:,} moves"
    opens = _last_press(player, "records", f"game {driver.context.store.history(0, 1)[0].id}", "review")
    whole = opens + seconds_for(lambda: driver.until(lambda: driver.scene.review.summary))
    player.choose("every move")
    jump = seconds_for(lambda: player.do(Action.REDO))
    return {f"{name} opens": opens, f"{name} is whole": whole, f"{name}: next mistake": jump}


def presses() -> Iterator[Figure]:
    timings: dict[str, list[float]] = {}
    games: list[Callable[[], Session]] = [_coached_game, lambda: long_game(SIZES[1][0])]
    for kind in PLAYERS.values():
        with scratch_game(size=FULL_HD) as driver:
            driver.context.change(tutorial_offered=True, help_explained=True)
            driver.context.analysis.warm_up()
            player, found = kind(driver), dict[str, float]()
            for game in games:
                found |= _review(driver, player, game())
            found |= {name: _last_press(player, *way) for name, way in _WAYS.items()}
        for name, seconds in found.items():
            timings.setdefault(name, []).append(seconds)
    for name, by_device in timings.items():
        limit = NO_VISIBLE_WAIT if not name.endswith("whole") else 0 if "10,000" in name else 2
        measured = " / ".join(map(ms, by_device))
        yield Figure(
            f"{name}: mouse / keys / pad",
            measured,
            "",
            *((ms(limit), max(by_device) <= limit) if limit else ()),
        )


def large_commands() -> Iterator[Figure]:
    results = []
    for moves, games in SIZES:
        with TemporaryDirectory() as name:
            folder = Path(name)
            (record := folder / "game.txt").write_text(
                write_record(long_game(moves).record()), encoding="utf-8"
            )
            fill(folder / "ours", games)
            found = {"review": command("review", str(record))}
            with patch.dict(os.environ, BOXKITE_HOME=str(folder / "ours")):
                found |= {
                    "show new": command("show", "new", "--depth", "3"),
                    "history": command("history"),
                    "export": command("export", str(folder / "backup")),
                }
            with patch.dict(os.environ, BOXKITE_HOME=str(folder / "theirs")):
                found["import"] = command("import", str(folder / "backup"))
        results.append(found)
    tenth, full = results
    for name, seconds in full.items():
        what = f"`{name}`, with {SIZES[1][0]:,} moves and {SIZES[1][1]:,} games"
        yield Figure(what, ms(seconds), f"a tenth of each: {ms(tenth[name])}")
