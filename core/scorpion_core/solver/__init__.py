"""Decides whether a position can be won. docs/solver.md explains the method."""
