"""What overload does to a running race. docs/performance.md has the method."""
