"""Fitting rows of widgets to a width, and dealing them on to pages of a height."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Rect

from game.ui.panels.widgets import Row


class Line(NamedTuple):
    widgets: Row
    height: int


def _share(width: int, count: int, gap: int) -> int:
    return (width - gap * (count - 1)) // count


def lines_of(rows: Iterable[Row], width: int, gap: int) -> Iterator[Line]:
    """A row's widgets share its width equally. If they cannot, it breaks into even shorter ones."""
    for row in filter(None, rows):
        needed = max(widget.least_width() for widget in row)
        fit = max(1, min(len(row), (width + gap) // (needed + gap)))
        breaks = -(-len(row) // fit)
        per_line = -(-len(row) // breaks)
        for first in range(0, len(row), per_line):
            part = row[first : first + per_line]
            yield Line(part, max(widget.height(_share(width, len(part), gap)) for widget in part))


def extent(lines: Iterable[Line], gap: int) -> int:
    """The height of the lines, with a gap after each."""
    return sum(line.height + gap for line in lines)


def pages_of(lines: Iterable[Line], height: int, gap: int) -> list[list[Line]]:
    pages: list[list[Line]] = [[]]
    for line in lines:
        if pages[-1] and extent([*pages[-1], line], gap) > height:
            pages.append([])
        pages[-1].append(line)
    return pages


def place(lines: Iterable[Line], left: int, top: int, width: int, gap: int) -> None:
    for line in lines:
        share = _share(width, len(line.widgets), gap)
        for i, widget in enumerate(line.widgets):
            widget.rect = Rect(left + i * (width + gap) // len(line.widgets), top, share, line.height)
        top += line.height + gap
