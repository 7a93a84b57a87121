"""This server against a Colyseus relay. docs/performance.md has the method."""
