"""SQLite or PostgreSQL. A query is a plain function of a connection; `Database` runs it on a thread."""
