"""Contests: one secret deal, a deadline, and one go for each entrant."""
