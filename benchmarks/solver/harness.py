"""What `scorpion bench` adds to the rules, for a strategy that hardly thinks."""

import random
from collections.abc import Iterator
from ctypes import c_longlong
from itertools import islice
from time import process_time

from benchmarks.solver.figures import Figure, at_most
from scorpion_bot.bench.games import play_deal
from scorpion_bot.bench.running import winnable_seeds
from scorpion_bot.hosting.faults import MOST_ACTIONS
from scorpion_bot.hosting.process import Hosted
from scorpion_core.rules.board import board_of
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.game import RESTART, Game
from scorpion_core.rules.moves import legal_moves
from scorpion_core.rules.position import is_won, opening
from scorpion_race import Strategy, View
from scorpion_race.strategy import RESIGN

_DEALS = 300


class _Restarting(Strategy):
    when_stuck = RESTART

    def choose(self, view: View) -> str:
        return random.choice(view.legal_moves or [self.when_stuck])


class _Resigning(_Restarting):
    """The harness's worst case: its games are short, and many of its moves turn up a new card."""

    when_stuck = RESIGN


def _bare_game(seed: str, when_stuck: str) -> int:
    """The same game with only the rules: list the moves, make one, and look for a win."""
    game = Game.start(opening("classic", deal_of(seed)))
    random.seed(str(board_of(game.position).columns))
    for actions in range(MOST_ACTIONS):
        if is_won(game.position):
            return actions
        if (action := random.choice(legal_moves(game.position) or [when_stuck])) == RESIGN:
            return actions
        game.act(action)
    return MOST_ACTIONS


def cost(scale: float) -> Iterator[Figure]:
    seeds = list(islice(winnable_seeds("classic"), max(1, round(scale * _DEALS))))
    for strategy in (_Restarting, _Resigning):
        hosted, actions, bare_s, harness_s = Hosted(strategy, c_longlong()), 0, 0.0, 0.0
        for seed in seeds:
            began = process_time()
            actions += _bare_game(seed, strategy.when_stuck)
            between = process_time()
            play_deal(hosted, seed, "classic")
            bare_s, harness_s = bare_s + between - began, harness_s + process_time() - between
        times = f"{1e6 * harness_s / actions:.1f}, {1e6 * bare_s / actions:.1f}"
        yield Figure(f"random, then {strategy.when_stuck}: us an action; bare", times)
        yield at_most("  against the bare rules", harness_s / bare_s, 1.5, "{:.2f} times")
