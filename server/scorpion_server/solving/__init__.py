"""The solver at work for players, in other processes."""
