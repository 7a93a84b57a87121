"""What nodes share besides the database: leases, messages, the queue and counters."""
