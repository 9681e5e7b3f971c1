"""Teaches the review how often the coach wins."""
