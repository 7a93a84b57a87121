"""A level's game with the pauses that it would make on a server, but with no waiting."""

from random import Random

from msgspec import Struct

from scorpion_bot.pacing import pause_before
from scorpion_bot.strategy.levels import LevelStrategy
from scorpion_core.rules.game import RESTART, UNDO
from scorpion_core.rules.position import Position
from scorpion_race.game import game_at
from scorpion_race.strategy import RESIGN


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
    chance, game = Random(seed), game_at(opening)
    strategy, pauses, unseen = LevelStrategy(level, chance), [], None
    while not game.is_won and (action := strategy.choose(game.view)) != RESIGN:
        after_news, unseen = game.view.unseen != unseen, game.view.unseen
        pauses.append(pause_before(action, after_news=after_news, level=level, chance=chance))
        game.play(action)
    return Playout(game.is_won, game.history, tuple(pauses))
