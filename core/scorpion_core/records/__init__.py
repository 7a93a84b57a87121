"""Finished games, as anyone may download and check them."""
