"""Trials of reliability: `python -m benchmarks.trials`. docs/reliability.md explains them."""
