"""Whether a losing move was a mistake or bad luck, and why a position is lost. See docs/coach.md."""
