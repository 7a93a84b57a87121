"""The room of a race or a solo game."""
