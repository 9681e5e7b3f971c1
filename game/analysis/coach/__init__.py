"""The coach sees only what a player sees."""
