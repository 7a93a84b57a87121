"""The HTTP routes. docs/http-api.md is the reference."""
