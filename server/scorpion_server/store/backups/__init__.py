"""Backups of a SQLite database: taking one, keeping a week of them, and putting one back."""
