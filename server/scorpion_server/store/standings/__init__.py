"""What follows from finished games: statistics, ratings and boards."""
