"""This package turns facts into sentences, in the player's language."""
