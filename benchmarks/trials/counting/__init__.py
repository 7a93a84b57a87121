"""Results, scores and ratings, through kills that come as they are being stored."""
