"""The parts of the command line. None of them imports pygame."""


class UsageError(Exception):
    """Bad input on the command line. Its text names the cause."""
