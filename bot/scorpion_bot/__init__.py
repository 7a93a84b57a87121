"""A bot that plays over the public protocol, and knows only the cards it has turned up."""
