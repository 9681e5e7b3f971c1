"""The effects, the wind and the music that `python -m tools.make_sounds` writes to assets."""
