"""Child processes, for the server and the bot alike."""
