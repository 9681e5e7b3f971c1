"""How long a simulated player takes. The figures are assumptions, not measurements of people."""

from math import log
from random import Random

SPREAD = 0.6  # Thinking times are log-normal: most are short, and a few are long.
HOME_SHARE = 0.5  # A foundation play is seen, and made, in this share of the usual time.
SECONDS_PER_FURTHER_CARD = 0.25  # Marking how deep a pour goes.


def seconds_for(cards: int, goes_home: bool, pace: float, random: Random) -> float:
    """Time one move or pour. `pace` is the mean time to choose and make a move between piles."""
    usual = pace * (HOME_SHARE if goes_home else 1)
    return random.lognormvariate(log(usual) - SPREAD**2 / 2, SPREAD) + SECONDS_PER_FURTHER_CARD * (cards - 1)
