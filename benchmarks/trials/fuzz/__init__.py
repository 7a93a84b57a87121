"""Seeded bad input for everything that reads a stranger's bytes."""
