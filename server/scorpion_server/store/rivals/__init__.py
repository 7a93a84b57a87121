"""Who has met whom, the score between them, and who has blocked whom."""
