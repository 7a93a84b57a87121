"""The messages of the public protocol, and their two encodings."""
