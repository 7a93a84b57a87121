"""Measurements of a real server. None of this ships in the wheel."""
