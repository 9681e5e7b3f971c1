"""The parts of the command line. None of them imports pygame."""


class UsageError(Exception):
    """The command line had bad input. The text names the cause."""


class CommandError(Exception):
    """Something outside the input failed. Its text names the cause."""
