"""A party in memory."""
