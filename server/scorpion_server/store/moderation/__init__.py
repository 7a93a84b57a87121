"""The queue, the log, voiding, and what the signals of cheating keep."""
