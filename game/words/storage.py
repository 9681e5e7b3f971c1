"""What the player is told about the saved games."""


def describe_notice(notice: str) -> str:
    return notice
