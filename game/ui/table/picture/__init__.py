"""The table as pieces of a picture."""
