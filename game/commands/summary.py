"""What a run over many games adds up to."""

from collections import Counter
from math import sqrt

from game.words.reports import Result, Share, describe_summary

_Z = 1.959964  # For 95% confidence.


class Summary:
    def __init__(self, possible: tuple[Result, ...]) -> None:
        """The first of the possible results is the win."""
        self._results = Counter(dict.fromkeys(possible, 0))
        self._win = possible[0]
        self._tethered = 0

    def add(self, result: Result, has_tether: bool) -> None:
        self._results[result] += 1
        self._tethered += has_tether or result == self._win  # A game already won has played its tether.

    def __str__(self) -> str:
        wins = self._results[self._win]
        of_tethered = _share(wins, self._tethered) if self._tethered else None
        return describe_summary(self._results, _share(wins, self._results.total()), of_tethered)


def confidence_interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0% and 100%."""
    middle = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max((middle - spread) / (trials + _Z**2), 0), min((middle + spread) / (trials + _Z**2), 1)


def _share(successes: int, trials: int) -> Share:
    return Share(trials, successes / trials, *confidence_interval(successes, trials))
