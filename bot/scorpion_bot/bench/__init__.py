"""`scorpion bench`: strategies play the same deals with no server, and are compared."""
