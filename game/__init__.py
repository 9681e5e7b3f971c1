"""Box Kite: two decks, twelve piles in a ring around eight foundations."""

__version__ = "1.0.0"
