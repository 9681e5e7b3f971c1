"""One row of the benchmark's table."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: str
    reference: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {None: "", True: "yes", False: "**no**"}[self.met]
        return f"| {self.what} | {self.measured} | {self.reference} | {self.target} | {verdict} |"


HEADING = "| What | Box Kite | Reference | Target | Met |\n|---|---|---|---|---|"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{1 if seconds < 0.02 else 0}f} ms"


def against(what: str, seconds: float, name: str, reference: float, most: float) -> Figure:
    ratio = seconds / reference
    return Figure(
        what, f"{ms(seconds)} ({ratio:.2f}×)", f"{name}: {ms(reference)}", f"{most:g}×", ratio <= most
    )


def within(what: str, seconds: float, most: float, reference: str = "") -> Figure:
    return Figure(what, ms(seconds), reference, ms(most), seconds <= most)
