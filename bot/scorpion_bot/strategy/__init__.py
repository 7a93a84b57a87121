"""How the bot chooses its actions. Nothing here has a socket or a clock."""
