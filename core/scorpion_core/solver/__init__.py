"""Decides whether a position can be won. Each file of `search/` explains its part of the method."""
