"""Stopping the solver's processes."""

import multiprocessing


def kill_all() -> None:
    """Nobody is left to want the answer of a job under way."""
    for process in multiprocessing.active_children():
        process.kill()
