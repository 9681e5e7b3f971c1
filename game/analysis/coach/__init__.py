"""The coach, which sees only what a player sees."""
