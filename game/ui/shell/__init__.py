"""What every scene is, what it can reach, and how it asks for another."""
