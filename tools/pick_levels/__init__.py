"""Picks Flight School's levels."""
