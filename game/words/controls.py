"""What keys, pad buttons and the things that they do are called."""

from game.words.language import _, pgettext

_LONGEST_KEYCAP = 5


def key_name(code: str) -> str:
    """The name is short enough for a prompt. A key that is not listed goes by what is printed on it."""
    names = {
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
        "return": pgettext("key", "Enter"),
        "enter": pgettext("key", "Enter"),
        "escape": pgettext("key", "Esc"),
        "space": pgettext("key", "Space"),
        "tab": pgettext("key", "Tab"),
        "backspace": pgettext("key", "Bksp"),
        "insert": pgettext("key", "Ins"),
        "delete": pgettext("key", "Del"),
        "home": pgettext("key", "Home"),
        "end": pgettext("key", "End"),
        "page up": pgettext("key", "PgUp"),
        "page down": pgettext("key", "PgDn"),
        "caps lock": pgettext("key", "Caps"),
        "numlock": pgettext("key", "Num"),
        "scroll lock": pgettext("key", "ScrLk"),
        "print screen": pgettext("key", "PrtSc"),
        "pause": pgettext("key", "Pause"),
        "menu": pgettext("key", "Menu"),
    }
    return names.get(code) or code.upper()[:_LONGEST_KEYCAP]


def button_names(code: str) -> tuple[str, str, str]:
    """Name a button on an Xbox, a PlayStation and a Nintendo pad. Printed labels are not translated."""
    names = {
        # SDL reports a Nintendo pad's buttons by their labels, so "a" confirms where its owners expect it.
        "a": ("A", pgettext("pad button", "Cross"), "A"),
        "b": ("B", pgettext("pad button", "Circle"), "B"),
        "x": ("X", pgettext("pad button", "Square"), "X"),
        "y": ("Y", pgettext("pad button", "Triangle"), "Y"),
        "lb": ("LB", "L1", "L"),
        "rb": ("RB", "R1", "R"),
        "lt": ("LT", "L2", "ZL"),
        "rt": ("RT", "R2", "ZR"),
        "ls": ("LS", "L3", "LS"),
        "rs": ("RS", "R3", "RS"),
        "start": (pgettext("pad button", "Start"), pgettext("pad button", "Options"), "+"),
        "back": (pgettext("pad button", "View"), pgettext("pad button", "Share"), "–"),
    }
    return names.get(code, ("?", "?", "?"))


def action_name(action: str) -> str:
    """Name one of the actions that can be given a key or a button."""
    return {
        "up": pgettext("action", "Up"),
        "down": pgettext("action", "Down"),
        "left": pgettext("action", "Left"),
        "right": pgettext("action", "Right"),
        "confirm": pgettext("action", "Pick up, place"),
        "back": pgettext("action", "Put back"),
        "send": pgettext("action", "Send home"),
        "send all": pgettext("action", "Send all"),
        "pour": pgettext("action", "Take more"),
        "fewer": pgettext("action", "Take fewer, or all"),
        "undo": pgettext("action", "Undo"),
        "redo": pgettext("action", "Redo"),
        "hint": pgettext("action", "Hint"),
        "pause": pgettext("action", "Pause"),
    }[action]


def scanning_speed(tenths: int) -> str:
    """Say how long the scan rests on each stop."""
    return _("{seconds}.{tenths} s").format(seconds=tenths // 10, tenths=tenths % 10) if tenths else _("Off")


def unknown_pad(name: str) -> tuple[str, str]:
    """Return the title and the text of the notice."""
    words = _(
        "Box Kite does not know the buttons of {name}. "
        "Switch it to its Xbox or XInput mode, or start the game from Steam."
    )
    return _("Gamepad not recognised"), words.format(name=name)
