"""Players, their names and their credentials."""
