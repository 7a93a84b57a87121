"""The exact search: positions as facts, the lessons learned from lost ones, and when to deal."""
