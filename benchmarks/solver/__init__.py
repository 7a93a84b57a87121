"""Every figure in docs/solver.md and docs/bots.md: `python -m benchmarks.solver`."""
