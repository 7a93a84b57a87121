"""What a large round costs, and a whole knockout of 100."""
