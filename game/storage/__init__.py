"""What the player keeps: games, climbs, stars and settings.

One rule shapes all of it: nothing that a player did is discarded unless they erase it.
"""
