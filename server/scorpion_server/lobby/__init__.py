"""What the lobby shows of other people, and the ghost that it offers."""
