"""The Scorpion Race server."""
