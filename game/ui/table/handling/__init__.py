"""Choosing cards and where they go, on any device. None of it needs a window."""
