"""The search for `wasp`, where any card may fill a space."""
