"""Real server processes on loopback ports, for tests, trials and benchmarks."""
