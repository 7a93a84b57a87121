"""Races in memory: who follows them, and the way from a command to the journal to the sockets."""
