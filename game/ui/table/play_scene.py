"""A scene in which moves are made on a table that is not saved."""

from game.play.session import Session
from game.ui.input.actions import Input
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Scene
from game.ui.shell.transitions import Transition
from game.ui.table.picture.prompts import Prompts
from game.ui.table.playfield import Playfield
from game.ui.table.selection import Play
from game.ui.table.view import TableView


class PlayScene(Scene):
    fades_in = False

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.view = TableView(context, session.now, self.invalidate)
        self.field = Playfield(context, self.view)

    @property
    def over(self) -> bool:
        """The cards take no more moves."""
        raise NotImplementedError

    def prompts(self) -> Prompts:
        raise NotImplementedError

    def take(self, event: Input) -> Play | Input | None:
        """What is left for the scene to decide."""
        if self.over:
            return self.view.through_prompts(event, self.prompts())
        return self.field.handle(event, self.prompts())

    def leave(self) -> None:
        self.field.drop()

    def interrupt(self, unplugged: bool) -> Transition | None:
        self.field.let_go()
        return None

    @property
    def animating(self) -> bool:
        return self.view.animating

    def focused(self) -> Focus | None:
        return self.field.focus()
