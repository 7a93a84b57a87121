"""The bot's strategy and pacing played out with no server and no waiting, to measure or test them."""

from random import Random

from msgspec import Struct

from scorpion_bot.pacing import pause_before
from scorpion_bot.strategy.knowledge import Knowledge
from scorpion_bot.strategy.planner import plan
from scorpion_core.rules.board import board_of
from scorpion_core.rules.game import RESTART, UNDO, Game
from scorpion_core.rules.position import Position, is_won


class Playout(Struct, frozen=True):
    won: bool
    actions: tuple[str, ...]
    #: The seconds before each action, at pace 1.
    pauses: tuple[float, ...]

    @property
    def seconds(self) -> float:
        return sum(self.pauses)

    @property
    def went_back(self) -> bool:
        return UNDO in self.actions or RESTART in self.actions


def play_out(opening: Position, level: int, seed: int = 0) -> Playout:
    chance, game = Random(seed), Game.start(opening)
    known = Knowledge.at_opening(opening.rules, board_of(opening))
    actions: list[str] = []
    pauses: list[float] = []
    while not is_won(game.position) and (planned := plan(known, level, chance.getrandbits(64))):
        for index, action in enumerate(planned):
            pauses.append(pause_before(action, after_news=index == 0, level=level, chance=chance))
            game.act(action)
            known = known.after(action, board_of(game.position))
        actions += planned
    return Playout(is_won(game.position), tuple(actions), tuple(pauses))
