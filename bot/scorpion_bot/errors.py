"""The one way in which the bot gives up."""


class BotError(Exception):
    """Trying again would not help. Its text is one line, fit for the person who started the bot."""
