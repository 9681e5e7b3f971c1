"""Teaches the coach its sense of danger by self-play."""
