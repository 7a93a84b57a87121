"""Play with no connection: deals to take away, and the games that come back."""
