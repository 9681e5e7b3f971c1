"""Moving pictures that take no input."""
