"""Real races under faults, and an audit of what their viewers were told."""
