"""The drawings that `python -m tools.draw_art` writes to assets/art."""
