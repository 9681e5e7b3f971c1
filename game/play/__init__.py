"""A game and its policy: deals, modes, sessions, scores and records. No pygame, and no storage."""
