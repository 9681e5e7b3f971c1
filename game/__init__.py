"""Box Kite: two decks, twelve piles in a ring around eight foundations."""

__version__ = "3.0.0"
