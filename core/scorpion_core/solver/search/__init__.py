"""The exact search: positions as facts, the nogoods learned from lost ones, and when to deal."""
