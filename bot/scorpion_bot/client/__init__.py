"""The bot as a client of the public protocol."""
