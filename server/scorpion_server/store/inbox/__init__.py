"""What waits for each player, and the browsers that asked to be told of it."""
