"""Clubs: their members, the parties and contests that are their events, and the tables of their seasons."""
