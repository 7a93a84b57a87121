"""A room is a race in memory: requests in, events and views out. It knows no node, socket or table."""
