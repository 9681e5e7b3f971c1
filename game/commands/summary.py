"""What a run over many games adds up to."""

from collections import Counter
from math import sqrt

_Z = 1.959964  # For 95% confidence.


class Summary:
    def __init__(self, possible: tuple[str, ...]) -> None:
        """The first of the possible results is the win."""
        self._results = Counter(dict.fromkeys(possible, 0))
        self._win = possible[0]
        self._tethered = 0

    def add(self, result: str, has_tether: bool) -> None:
        self._results[result] += 1
        self._tethered += has_tether or result == self._win  # A game already won has played its tether.

    def __str__(self) -> str:
        games, wins = self._results.total(), self._results[self._win]
        lines = [
            f"{games:,} games: " + ", ".join(f"{count:,} {name}" for name, count in self._results.items()),
            f"{self._win}: {_share(wins, games)} of all",
        ]
        if self._tethered:
            lines.append(
                f"{self._win}: {_share(wins, self._tethered)} of the {self._tethered:,} with a tether"
            )
        return "\n".join(lines)


def confidence_interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0% and 100%."""
    middle = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max((middle - spread) / (trials + _Z**2), 0), min((middle + spread) / (trials + _Z**2), 1)


def _share(successes: int, trials: int) -> str:
    low, high = confidence_interval(successes, trials)
    return f"{successes / trials:.1%} (95% confidence interval {low:.1%} to {high:.1%})"
