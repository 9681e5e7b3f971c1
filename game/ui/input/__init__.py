"""Devices and bindings: events in, actions out."""
