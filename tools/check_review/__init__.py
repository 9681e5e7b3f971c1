"""Checks the review against games that the coach plays out."""
