"""What the player keeps: games, results and settings."""
