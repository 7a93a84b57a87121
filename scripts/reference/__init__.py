"""Writes docs/reference/ from the server's own types, routes, commands and limits: `make reference`."""
