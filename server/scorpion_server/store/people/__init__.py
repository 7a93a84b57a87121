"""Players, their names and their bots."""
