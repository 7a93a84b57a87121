"""Running an author's strategy, which may be wrong in any way, for the bench and online alike."""
