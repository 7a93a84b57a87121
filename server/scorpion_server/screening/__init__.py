"""Signals of cheating, for a moderator to weigh. They punish nobody."""
