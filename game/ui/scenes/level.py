"""One of Flight School's levels, and the stars that it gives."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.play.school import Stars, after, levels, stars_for
from game.play.session import Session
from game.rules import PILES, Move, Outcome
from game.ui import timing
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.theme import CORAL, CYAN, GOLD, MINT, Theme
from game.ui.input.actions import Action, Input, Press
from game.ui.shell import dealer
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToReview, Transition, push
from game.ui.table.coaching import Hints, Lookout
from game.ui.table.fan import Hit
from game.ui.table.layout import TableLayout
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.play_scene import PlayScene
from game.ui.table.selection import Play
from game.ui.table.view import Display
from game.words import games
from game.words import school as words
from game.words.language import _
from game.words.table import longest_message


class LevelScene(PlayScene):
    def __init__(self, context: Context, key: str, begun: Session | None = None) -> None:
        self.level = levels()[key]
        super().__init__(context, begun or Session(self.level.deal))
        self.hints, self.lookout = Hints(context, self.session), Lookout(context, self.session)
        self.field.hand.focus = Hit(next((pile for pile in PILES if self.session.position.top(pile)), 0))
        self._stars_shown = 0
        self._missed_for, self._reviewed = 0.0, False

    @property
    def won(self) -> bool:
        return self.session.outcome is Outcome.WON

    @property
    def over(self) -> bool:
        return self.won or self.lookout.lost

    def arrange(self) -> None:
        bars = [self._playing(menu, hint) for menu in (Action.BACK, Action.PAUSE) for hint in (False, True)]
        longest = max(longest_message(), words.set_up(self.level), words.habit(self.level.chapter), key=len)
        self.field.arrange(*bars, self._missed(), self._onward(), message=longest)
        if self.won:  # That has cleared the effects that were still to bring them.
            self._stars_shown = len(Stars._fields)

    def leave(self) -> None:
        super().leave()
        self.hints.forget()
        self.lookout.interrupt()

    def handle(self, event: Input) -> Transition | None:
        match self.take(event):
            case Play(moves):
                self.play(moves)
            case Press(action=action) if action in (Action.PAUSE, self.field.menu_action):
                return dealer.to_school()
            case Press(action=Action.REDO) if self.session.steps:
                return dealer.start(self.level)
            case Press(action=Action.CONFIRM) if self._stars_shown:
                return dealer.go_on(self.context, self.level)
            case Press(action=Action.UNDO) if not self.won:
                self.session.undo()
                self._follow()
            case Press(action=Action.HINT) if self.lookout.lost:
                return self._review()
            case Press(action=Action.HINT) if not self.won:
                self._hint()
        return None

    def play(self, moves: tuple[Move, ...]) -> None:
        self.session.play(*moves)
        self._follow()
        if self.won:
            stars = stars_for(self.level, self.session)
            dealer.award(self.context, self.level, sum(stars))
            for number in range(len(stars)):
                self.view.effects.later(timing.SPARKS * (1 + number / 2), partial(self._show_star, number))

    def _follow(self) -> None:
        self.hints.forget()
        self.lookout.look()
        self.field.follow(self.session.now)
        self._missed_for, self._reviewed = 0.0, False

    def _hint(self) -> None:
        if self.hints.moves:
            self.play(self.hints.moves)
        elif not self.hints.waiting:
            self.field.drop()
            self.view.hush()
            self.session.accept_help()
            self.hints.ask()
            self.lookout.interrupt()

    def _show_star(self, number: int) -> None:
        self._stars_shown = number + 1
        if stars_for(self.level, self.session)[number]:
            self.context.cue("star", number)
            if self.theme.moves_freely:
                self.view.effects.sparks(star_place(self._stars().area, number).scale_by(0.6), GOLD, 24, 2.0)

    def _review(self) -> Transition:
        self._reviewed = True
        return push(ToReview(self.session, at_the_slip=True))

    def update(self, seconds: float) -> Transition | None:
        self.view.update(seconds)
        if self.hints.update():
            self.view.hush()
            if self.hints.trouble:
                self.view.say(self.hints.trouble, CORAL)
            else:
                self.context.cue("hint")
        elif not self.hints.waiting:
            self.lookout.update()
        if not self.lookout.lost or self._reviewed:
            return None
        if not self._missed_for:
            self.session.accept_help()  # To be told so is help, if the move is then undone.
            self.hints.forget()
            self.field.drop()
            self.view.hush()
            self.context.cue("loss")
        self._missed_for += seconds
        return self._review() if self._missed_for >= timing.READING else None

    def message(self) -> Message:
        level, made = self.level, self.session.now.move_count
        if self.won:
            return Message(words.verdict(sum(stars_for(level, self.session)), is_last=not after(level)), MINT)
        if self.lookout.lost:
            return Message(words.miss(), CORAL)
        if self.hints.waiting:
            return Message(_("Thinking…"), CYAN)
        teaching = Message(words.habit(level.chapter)) if made else Message(words.set_up(level), CYAN)
        return self.hints.message() or self.field.message() or teaching

    def prompts(self) -> Prompts:
        playing = self._playing(self.field.menu_action, bool(self.hints.hint))
        if self.won:
            return playing._replace(help=None, undo=None) | self._onward()
        return self._missed() | playing if self.lookout.lost else playing | self.field.prompts()

    def _playing(self, menu: Action, has_hint: bool) -> Prompts:
        return Prompts(
            help=Prompt(Action.HINT, _("Play it") if has_hint else _("Hint")),
            undo=Prompt(Action.UNDO, _("Undo"), self.session.can_undo),
            redo=Prompt(Action.REDO, _("Retry"), bool(self.session.steps), self.lookout.lost),
            menu=Prompt(menu, _("Leave")),
        )

    def _missed(self) -> Prompts:
        return Prompts(help=Prompt(Action.HINT, _("Review")))

    def _onward(self) -> Prompts:
        name = _("Next") if after(self.level) else _("Full game")
        ready = bool(self._stars_shown)
        return Prompts(confirm=Prompt(Action.CONFIRM, name, ready, urged=ready, glyph="right"))

    def _stars(self) -> Piece:
        lit = [won and at < self._stars_shown for at, won in enumerate(stars_for(self.level, self.session))]
        return stars_piece(self.theme, self.view.layout, words.star_captions(self.level), lit)

    def draw(self, canvas: Canvas, blend: float) -> None:
        level, session = self.level, self.session
        moves = _("{moves} / par {par}").format(moves=session.now.move_count, par=level.par)
        readout = Readout(words.level_name(level), "", games.starred(moves, session.assisted))
        marks = Marks() if self.over else self.hints.marked(self.field.marks())
        stars = [self._stars()] if self._stars_shown else []
        self.view.draw(canvas, blend, Display(readout, self.prompts(), marks, self.message(), over=stars))


def stars_piece(theme: Theme, layout: TableLayout, captions: Sequence[str], lit: Sequence[bool]) -> Piece:
    widest = max(text.width(caption, theme.strong) for caption in captions)
    width = len(captions) * (max(widest, theme.px(130)) + theme.px(24))
    height = max(layout.cells[1].height, 3 * theme.strong.line + theme.px(12))
    plate = Rect(0, 0, width, height).move_to(midtop=(layout.kite.centerx, layout.cells[1].top))
    return Piece(plate, _paint, (tuple(captions), tuple(lit)))


def star_place(plate: Rect, number: int) -> Rect:
    width = plate.width // len(Stars._fields)
    return plate.move_to(left=plate.left + number * width, width=width)


def _paint(canvas: Canvas, plate: Rect, captions: tuple[str, ...], lit: tuple[bool, ...]) -> None:
    theme, gap = canvas.theme, canvas.theme.px(12)
    canvas.plate(plate, theme.px(22), theme.plate, GOLD, theme.px(2))
    for number, (caption, won) in enumerate(zip(captions, lit, strict=True)):
        box = star_place(plate, number).inflate(0, -2 * gap)
        words = canvas.text(
            caption, theme.strong, theme.text if won else theme.muted, midbottom=box.midbottom
        )
        room = box.move_to(height=words.top - box.top)
        size, colour = (0.85, GOLD) if won else (0.5, theme.edge)
        canvas.glyph("star", min(room.size) * size, colour, center=room.center)
