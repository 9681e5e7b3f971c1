"""One of Flight School's levels, and the stars that it gives."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.analysis.process.client import Request
from game.analysis.process.questions import Answer, AskWinnable
from game.analysis.solver.verdicts import Solution, Verdict
from game.play.school import Stars, after, levels, stars_for
from game.play.session import Session
from game.rules import PILES, Move, Outcome
from game.ui import timing
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.theme import CORAL, CYAN, GOLD, MINT, Theme
from game.ui.input.actions import Action
from game.ui.shell import dealer
from game.ui.shell.assistance import with_help
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToReview, Transition, push
from game.ui.table.coaching import Hints
from game.ui.table.fan import Hit
from game.ui.table.layout import TableLayout
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.scene import TableScene
from game.ui.table.view import Display
from game.words import games
from game.words import school as words
from game.words.language import _
from game.words.table import longest_message


class LevelScene(TableScene):
    scored = False

    def __init__(self, context: Context, key: str, begun: Session | None = None) -> None:
        self.level = levels()[key]
        super().__init__(context, begun or Session(self.level.deal))
        self.hints = Hints(self)
        self.hand.focus = Hit(next((pile for pile in PILES if self.session.position.top(pile)), 0))
        self._stars_shown = 0
        self._checking: Request | None = None
        self.position_listeners.append(self._check_winnable)
        self._check_winnable()

    @property
    def won(self) -> bool:
        return self.session.outcome is Outcome.WON

    @property
    def playing(self) -> bool:
        return super().playing and not self.missed

    def _check_winnable(self) -> None:
        """The solver sees every card, so it is asked only when the player does too."""
        if self._checking:
            self._checking.cancel()
        self.missed = self.session.outcome is Outcome.LOST
        self._missed_for, self._reviewed = 0.0, False
        if self.session.outcome is Outcome.PLAYING and not any(self.session.position.face_down):
            self._checking = self.analyse(AskWinnable(self.session.position), self._take_verdict)

    def _take_verdict(self, answer: Answer) -> None:
        self.missed = isinstance(answer, Solution) and answer.verdict is Verdict.UNWINNABLE

    def arrange(self) -> None:
        bars = (
            *self.hints.every_prompt(),
            self._usual_prompts(),
            self._review_prompt(),
            self._onward_prompt(),
        )
        longest = max(longest_message(), words.set_up(self.level), words.advice(self.level.topic), key=len)
        self.make_room(*bars, message=longest)
        if self.won:  # Laying out has cleared the effects that were still to bring the stars.
            self._stars_shown = len(Stars._fields)

    def leave(self) -> None:
        self.hints.forget()
        super().leave()

    def act(self, action: Action) -> Transition | None:
        match action:
            case Action.PAUSE:
                return dealer.to_school(self.level)
            case Action.REDO if self.session.steps:
                return dealer.start_exercise(self.level)
            case Action.CONFIRM if self._stars_shown:
                return dealer.after_exercise(self.context, self.level)
            case Action.UNDO if not self.won:
                return with_help(self.context, self.session, self._undo, needed=self.session.undo_would_peek)
            case Action.HINT if self.missed:
                return self._review()
            case Action.HINT if not self.won:
                self.hints.press()
        return None

    def _undo(self) -> None:
        self.session.undo()
        self.follow()

    def play(self, moves: tuple[Move, ...]) -> None:
        super().play(moves)
        if self.won:
            stars = stars_for(self.level, self.session)
            dealer.award(self.context, self.level, sum(stars))
            for number in range(len(stars)):
                self.view.effects.later(timing.SPARKS * (1 + number / 2), partial(self._show_star, number))

    def _show_star(self, number: int) -> None:
        self._stars_shown = number + 1
        if stars_for(self.level, self.session)[number]:
            self.context.cue("star", number)
            if self.theme.moves_freely:
                self.view.effects.sparks(_star_place(self._stars().area, number).scale_by(0.6), GOLD, 24, 2.0)

    def _review(self) -> Transition:
        self._reviewed = True
        return push(ToReview(self.session, at_worst_mistake=True))

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        if not self.missed or self._reviewed:
            return None
        if not self._missed_for:
            self.session.accept_help()  # To be told of a miss is help, if the move is then undone.
            self.hints.forget()
            self.put_back()
            self.view.hush()
            self.context.cue("loss")
        self._missed_for += seconds
        return self._review() if self._missed_for >= timing.READING else None

    def readout(self) -> Readout:
        moves = _("{moves} / par {par}").format(moves=self.session.now.move_count, par=self.level.par)
        return Readout(
            words.level_name(self.level),
            games.starred(moves, self.session.assisted),
            words.best_possible(self.level),
        )

    def message(self) -> Message:
        level, made = self.level, self.session.now.move_count
        if self.won:
            return Message(
                words.verdict(level, sum(stars_for(level, self.session)), is_last=not after(level)), MINT
            )
        if self.missed:
            return Message(words.miss(), CORAL)
        teaching = Message(words.advice(level.topic)) if made else Message(words.set_up(level), CYAN)
        return self.hints.message() or super().message() or teaching

    def own_prompts(self) -> Prompts:
        usual = self._usual_prompts()
        if self.won:
            return usual._replace(help=None, undo=None) | self._onward_prompt()
        return self._review_prompt() | usual if self.missed else usual

    def _usual_prompts(self) -> Prompts:
        return Prompts(
            help=self.hints.prompt(),
            undo=Prompt(Action.UNDO, _("Undo"), self.session.can_undo),
            redo=Prompt(Action.REDO, _("Retry"), bool(self.session.steps), self.missed),
            menu=Prompt(Action.PAUSE, _("Leave")),
        )

    def _review_prompt(self) -> Prompts:
        return Prompts(help=Prompt(Action.HINT, _("Review")))

    def _onward_prompt(self) -> Prompts:
        name = _("Next") if after(self.level) else _("Full game")
        ready = bool(self._stars_shown)
        return Prompts(confirm=Prompt(Action.CONFIRM, name, ready, urged=ready, glyph="right"))

    def marks(self) -> Marks:
        return self.hints.marked(super().marks())

    def _stars(self) -> Piece:
        lit = [won and at < self._stars_shown for at, won in enumerate(stars_for(self.level, self.session))]
        return _stars_piece(self.theme, self.view.layout, words.star_captions(self.level), lit)

    def display(self) -> Display:
        return super().display()._replace(over=[self._stars()] if self._stars_shown else [])


def _stars_piece(theme: Theme, layout: TableLayout, captions: Sequence[str], lit: Sequence[bool]) -> Piece:
    widest = max(text.width(caption, theme.strong) for caption in captions)
    width = len(captions) * (max(widest, theme.px(130)) + theme.px(24))
    height = max(layout.cells[1].height, 3 * theme.strong.line + theme.px(12))
    plate = Rect(0, 0, width, height).move_to(midtop=(layout.kite.centerx, layout.cells[1].top))
    return Piece(plate, _paint_stars, (tuple(captions), tuple(lit)))


def _star_place(plate: Rect, number: int) -> Rect:
    width = plate.width // len(Stars._fields)
    return plate.move_to(left=plate.left + number * width, width=width)


def _paint_stars(canvas: Canvas, plate: Rect, captions: tuple[str, ...], lit: tuple[bool, ...]) -> None:
    theme, gap = canvas.theme, canvas.theme.px(12)
    canvas.plate(plate, theme.px(22), theme.plate, GOLD, theme.px(2))
    for number, (caption, won) in enumerate(zip(captions, lit, strict=True)):
        box = _star_place(plate, number).inflate(0, -2 * gap)
        words = canvas.text(
            caption, theme.strong, theme.text if won else theme.muted, midbottom=box.midbottom
        )
        room = box.move_to(height=words.top - box.top)
        size, colour = (0.85, GOLD) if won else (0.5, theme.edge)
        canvas.glyph("star", min(room.size) * size, colour, center=room.center)
