"""The server's own bots. Everything else knows one by `Player.house`."""

import re

from scorpion_core.levels import LEVELS
from scorpion_core.wire.server_messages import Player


def house_bot(level: int, number: int = 1) -> Player:
    """A party may have several of one level."""
    if number == 1:
        return Player(f"bot{level}", LEVELS[level].name, "bot", house=True)
    return Player(f"bot{level}x{number}", f"{LEVELS[level].name} {number}", "bot", house=True)


SPARRING_BOT = Player("sparring", "Sparring Partner", "bot", house=True)
#: Those that have a row in the database, by id.
HOUSE_BOTS = {bot.id: bot for bot in (*map(house_bot, LEVELS), SPARRING_BOT)}


def house_bot_with_id(player: str) -> Player | None:
    """A party's numbered bots have no row, so theirs is the one id that is read back."""
    numbered = re.fullmatch("bot([0-9])x([0-9]{1,9})", player)
    if numbered and int(numbered[1]) in LEVELS:
        return house_bot(int(numbered[1]), int(numbered[2]))
    return HOUSE_BOTS.get(player)
