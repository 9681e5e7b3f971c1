"""A seeded monkey that sends random events through the real loop, and checks the game as it goes."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random, seed
from unittest.mock import patch
from weakref import WeakKeyDictionary

import pygame

from game.analysis.solver.solver import QUICK_BUDGET, solve
from game.play.deals import DEPTHS, Record, numbered_deal
from game.play.ladder import Rung
from game.play.modes import Mode
from game.play.notation import write_record
from game.play.school import course
from game.play.session import Session
from game.play.slots import SLOTS, cards_in, landing_slot
from game.play.snapshot import Snapshot
from game.rules import PILES, Position
from game.storage.store import Store
from game.ui.shell import dealer
from game.ui.shell.dealer import start_exercise
from game.ui.shell.transitions import Page, ToBackups, ToSchool, ToTable, ToTry, ToWatch, Transition, go, push
from game.ui.table import fan
from game.ui.table.board import Board, Landing
from tests.support.driver import Driver
from tests.support.players import MousePlayer
from tests.support.tour import lost_game, played, reviewed
from tests.support.virtual_pad import BUTTONS, TRIGGERS

_KEYS = (
    ("up", "down", "left", "right", "return") * 4
    + tuple("fgrezyhpa17")
    + ("space", "escape", "tab", "backspace")
)
_SIZES = ((500, 500), (800, 500), (500, 800), (640, 520), (1024, 500), (900, 700))
_RUBBISH = ("", "617", "#ms99999", "deal: 1\nmoves: 1-1", "\x01\x7f♠" * 40, "pile 1: AS", "9" * 20, "9" * 400)
_SMALL_TABLE = 36
_TABLES = ("table", "timed", "tutorial", "level", "try_again")


def check_settled(board: Board, position: Position) -> None:
    """104 sprites, each where the position says and the right way up."""
    assert board.position == position
    assert len({sprite for stack in board.stacks for sprite in stack}) == 104
    for slot, stack in zip(SLOTS, board.stacks, strict=True):
        assert tuple(sprite.card for sprite in stack) == cards_in(position, slot)
        places = fan.places(board.layout, position, slot)
        in_hand = board.sprites_of(board.raised) if board.raised and board.raised.slot == slot else []
        for level, sprite in enumerate(stack):
            assert sprite.shows_face == (slot not in PILES or level >= position.face_down[slot])
            if sprite not in in_hand:
                assert (tuple(sprite.place), sprite.tile) == (places[level].rect.topleft, places[level].tile)


def _is_saved(session: Session) -> bool:
    with closing(Store.open()) as other_copy:
        saved = other_copy.current()
    return bool(
        saved and (saved.deal, saved.steps, saved.cursor) == (session.deal, session.steps, session.cursor)
    )


class Monkey:
    def __init__(self, driver: Driver, number: int, scratch: Path) -> None:
        seed(number)  # The game's own choice of deals.
        self.driver, self.random, self._file = driver, Random(number), scratch / "dropped.txt"
        self.checks = 0
        self.pages: Counter[str] = Counter()
        self._never_turned: WeakKeyDictionary[Board, tuple[int, ...]] = WeakKeyDictionary()
        self._antics: dict[Callable[[], None], float] = {
            self._click: 20,
            self._press_control: 12,
            self._move_pointer: 20,
            self._key: 25,
            self._pad: 12,
            self._play: 10,
            self._resize: 0.05,
            self._focus: 0.5,
            self._share: 0.3,
            self._unplug: 0.1,
            self._jump_clock: 0.5,
            self._nearly_win: 0.03,
            self._check_at_rest: 0.3,
            self._wander: 0.15,
            self._follow_a_line: 0.08,
        }
        driver.after_frame = self._check_frame

    def run(self, events: int) -> None:
        follow = Board.follow

        def noting_turns(board: Board, now: Snapshot) -> list[Landing]:
            """A card can be turned up and down again within one frame."""
            self._note_turns(board)
            return follow(board, now)

        with patch.object(Board, "follow", noting_turns):
            self._run(events)

    def _run(self, events: int) -> None:
        driver = self.driver
        while driver.events < events:
            # Often several things happen between one frame and the next.
            for antic in self.random.choices(
                [*self._antics], [*self._antics.values()], k=self.random.choice((1, 3, 12))
            ):
                antic()
            driver.frame(self.random.choice((0, 0.007, 0.017, 0.1)))

    def _check_frame(self, drew: bool) -> None:
        stage = self.driver.loop.stage
        if not stage.scenes:
            stage.follow(go(Page.MENU))  # It chose Quit.
        self.pages[self.driver.page] += 1
        if not (view := next(filter(None, (getattr(s, "view", None) for s in stage.scenes[::-1])), None)):
            return
        for pile, count in enumerate(self._note_turns(view.board)):
            assert not any(sprite.shows_face for sprite in view.board.stacks[pile][:count])

    def _note_turns(self, board: Board) -> tuple[int, ...]:
        """How many cards of each pile have never been face up."""
        face_down = board.position.face_down
        self._never_turned[board] = tuple(map(min, self._never_turned.get(board, face_down), face_down))
        return self._never_turned[board]

    def _check_at_rest(self) -> None:
        driver = self.driver
        driver.mouse_event((0, 0), down=False)
        driver.key("f9")
        driver.context.devices.let_go()
        scene = driver.scene
        if driver.page not in _TABLES:
            return
        for _ in range(100):
            if scene.animating and driver.scene is scene:
                driver.frame(1)
        if driver.scene is not scene:
            return
        check_settled(scene.view.board, scene.session.position)
        if driver.page in ("table", "timed") and not scene.session.mode.terms.climbs:
            driver.context.store.flush()
            assert _is_saved(scene.session), "the saved game is not the one on screen"
            self.checks += 1

    def _point(self) -> tuple[int, int]:
        width, height = self.driver.context.theme.window.size
        return self.random.randrange(-20, width + 20), self.random.randrange(-20, height + 20)

    def _click(self) -> None:
        at, button = self._point(), self.random.choice((1, 1, 1, 1, 2, 3))
        for _ in range(self.random.choice((1, 1, 1, 2, 3))):
            self.driver.mouse_event(at, True, button)
            if self.random.random() < 0.3:
                self._move_pointer()
            if self.random.random() < 0.95:
                self.driver.mouse_event(self.random.choice((at, at, self._point())), False, button)

    def _press_control(self) -> None:
        if controls := list(getattr(self.driver.scene, "controls", {}).values()):
            at = self.random.choice(controls).rect.center
            self.driver.mouse_event(at, True)
            self.driver.mouse_event(at, False)

    def _move_pointer(self) -> None:
        if self.random.random() < 0.05:
            self.driver.scroll(self.random.choice((-1, 0, 1)))
        else:
            self.driver.post(pygame.MOUSEMOTION, pos=self._point(), rel=(0, 0), buttons=(0, 0, 0))

    def _key(self) -> None:
        name = self.random.choice(_KEYS)
        mod = self.random.choice((0,) * 30 + (pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT))
        self.driver.key_event(name, True, mod)
        if len(name) == 1:
            self.driver.post(pygame.TEXTINPUT, text=self.random.choice((name, name, "ß", "٣")))
        if self.random.random() < 0.95:
            self.driver.key_event(name, False, mod)

    def _pad(self) -> None:
        self.driver.events += 1
        if self.random.random() < 0.3:
            x, y = (self.random.choice((0, self.random.uniform(-1, 1))) for _ in "xy")
            self.driver.pad.tilt(self.random.choice(("left", "right")), x, y)
        else:
            self.driver.pad.set(self.random.choice((*BUTTONS, *TRIGGERS)), self.random.random() < 0.4)

    def _play(self) -> None:
        """Random clicks alone would seldom get far into a game."""
        if self.driver.page in _TABLES and (moves := self.driver.scene.session.position.legal_moves()):
            scene, spot = self.driver.scene, MousePlayer(self.driver).spot
            move = self.random.choice([move for move in moves if move.goes_home] or moves)
            for slot in (move.source, landing_slot(scene.session.position, move)):
                self.driver.mouse_event(spot(fan.Hit(slot)), True)
                self.driver.mouse_event(spot(fan.Hit(slot)), False)

    def _wander(self) -> None:
        """To the places that are many presses deep. Scanning, which takes every press, goes off again."""
        context, random = self.driver.context, self.random
        context.change(scanning=0)
        ways: list[Callable[[], Transition]] = [
            lambda: dealer.ascent(context),
            lambda: dealer.new_game(context, Mode.TIME_ATTACK),
            lambda: dealer.change_rung(context, Rung.at_depth(random.choice(DEPTHS))),
            lambda: start_exercise(random.choice(course())),
            lambda: go(ToTable(lost_game(random.randrange(20, 26)))),
            lambda: push(ToTry(lost_game(24), reviewed().mistakes[0])),
            lambda: go(ToWatch(played(random.randrange(100)))),
            lambda: push(random.choice((ToBackups(), ToSchool(), Page.STATISTICS, Page.DEAL_NUMBER))),
        ]
        if self.driver.loop.running:
            self.driver.loop.stage.follow(random.choice(ways)())

    def _follow_a_line(self) -> None:
        """Towards a win, so that small tables get cleared."""
        scene = self.driver.scene
        if self.driver.page in _TABLES and sum(map(len, scene.session.position.piles)) <= _SMALL_TABLE:
            self.driver.key("f9")
            for move in solve(scene.session.position, QUICK_BUDGET).moves:
                if self.driver.scene is not scene or not scene.session.position.allows(move):
                    break
                MousePlayer(self.driver).make(move)

    def _resize(self) -> None:
        self.driver.events += 1
        self.driver.context.window.native.size = self.random.choice(_SIZES)

    def _focus(self) -> None:
        lost, back = (
            (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED),
            (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED),
        )
        for kind in (self.random.choice(lost),) if self.random.random() < 0.3 else back:
            self.driver.post(kind)

    def _share(self) -> None:
        session = getattr(self.driver.scene, "session", None)
        good = session and self.random.random() < 0.5
        self._offer(write_record(session.record()) if session and good else self.random.choice(_RUBBISH))

    def _offer(self, text: str) -> None:
        if self.random.random() < 0.5:
            pygame.scrap.put_text(text)
            self.driver.key_event("v", True, pygame.KMOD_LCTRL)
        else:
            self._file.write_text(text, encoding="utf-8")
            self.driver.post(
                pygame.DROPFILE, file=str(self.random.choice((self._file,) * 5 + (self._file.parent,)))
            )

    def _nearly_win(self) -> None:
        deal = numbered_deal(self.random.randrange(1, 30))
        self._offer(write_record(Record(deal, solve(deal.position()).moves[: -self.random.randrange(1, 9)])))

    def _unplug(self) -> None:
        self.driver.events += 1
        self.driver.unplug()

    def _jump_clock(self) -> None:
        self.driver.events += 1
        jump = self.random.choice((-5, 3600, 0.3))
        if self.driver.page == "menu" and self.random.random() < 0.5:
            self.driver.context.devices.let_go()
            self.driver.context.change(reduced_motion=False)
            self.driver.wait(31)  # Long enough for the demonstration.
        self.driver.frame(jump)
