"""One strategy on one deal, in the strategy's process."""

import random
from time import process_time

from msgspec import Struct

from scorpion_bot.hosting.faults import MOST_ACTIONS, illegal, raised
from scorpion_bot.hosting.process import Hosted
from scorpion_core.rules.game import RESTART, UNDO
from scorpion_core.rules.position import RuleSet
from scorpion_race import Game, IllegalMoveError
from scorpion_race.strategy import RESIGN


class Outcome(Struct, frozen=True):
    won: bool = False
    won_with_no_undo: bool = False
    actions: int = MOST_ACTIONS
    #: None if the process had to be stopped.
    cpu_s: float | None = None
    fault: str | None = None


def play_deal(hosted: Hosted, seed: str, rules: RuleSet) -> Outcome:
    began, game = process_time(), Game(seed, rules)
    # From the board and not from the seed, which would tell of the face-down cards.
    random.seed(str(game.board.columns))
    fault = _play(hosted, game)
    cpu_s = process_time() - began
    if not game.is_won:
        return Outcome(cpu_s=cpu_s, fault=fault)
    return Outcome(True, {UNDO, RESTART}.isdisjoint(game.history), len(game.history), cpu_s)


def _play(hosted: Hosted, game: Game) -> str | None:
    """Returns the strategy's fault, if one ended the game."""
    choices = hosted.choices
    try:
        choose = hosted.new_strategy().choose
        for _ in range(MOST_ACTIONS):
            choices.value += 1
            if (action := choose(game.view)) == RESIGN:
                break
            try:
                game.play(action)
            except IllegalMoveError as why:
                return str(illegal(action, why))
            if game.is_won:
                break
    except BaseException as error:
        return str(raised(error))
    return None
