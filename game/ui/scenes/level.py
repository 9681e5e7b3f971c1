"""One of Flight School's levels."""

from game.ui.shell.context import Context
from game.ui.shell.scene import Scene


class LevelScene(Scene):
    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context)
        self.key = key
