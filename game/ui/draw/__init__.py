"""Colours, type, card images and the primitives that draw them."""
