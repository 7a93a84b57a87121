"""The ways in which the bot gives up. Each text is one line, fit for the person who started it."""


class BotError(Exception):
    """Trying again would not help."""


class BadStrategyError(BotError):
    """A STRATEGY argument that cannot be loaded."""


class StrategyFaultError(Exception):
    """It costs the strategy one game. Its text follows the strategy's name, as in "raised KeyError"."""
