"""The search for `classic` and `clearing`, where only a King may fill a space."""
