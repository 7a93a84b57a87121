"""A room is a race or a party in memory: requests in, events and views out. It knows no node or socket."""
