"""Sound effects and the ambient loop."""


class Audio:
    def start(self) -> None:
        """Open the device."""

    def play(self, name: str, step: int = 0) -> None:
        """Play an effect."""

    def set_volumes(self, effects: float, ambience: float) -> None:
        """Both from 0 to 1."""

    def set_awake(self, awake: bool) -> None:
        """The ambience pauses while the window is not in use."""

    def close(self) -> None:
        """Release the device."""
