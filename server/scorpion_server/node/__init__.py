"""One server among any number: its lease, the rooms that it owns, routing, and group commit."""
