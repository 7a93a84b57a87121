"""The bot's next actions: as far as the next card that it has not seen, or to the win.

Every plan ends in one of those two, and only fifteen cards are unseen. So the bot cannot go in circles.
"""

from itertools import islice
from random import Random
from statistics import median_high

from scorpion_bot.strategy.guesses import Guess, guesses
from scorpion_bot.strategy.probes import Moves, direct_probes, forward_moves
from scorpion_bot.strategy.skills import HURRIED_GUESSES, SKILLS, Skill
from scorpion_bot.strategy.weighing import best_probe
from scorpion_core.knowledge import Knowledge
from scorpion_core.rules.game import RESTART, UNDO
from scorpion_core.rules.moves import RESERVE, outcome_of
from scorpion_core.rules.position import is_won
from scorpion_core.rules.rule_sets import RULE_SETS

#: When no guess wins, it guesses this many times as often, and gives the solver that much more budget.
_EFFORTS = (1, 4, 16, 64, 256)
_GUESSES_HERE = 100
#: About one deal in eight can be won.
_GUESSES_A_HOPE = 8
_GUESSES_AT_OPENING = 300
_BUDGET = 1_500
#: For rules that are slow to solve.
_MOST_SLOW_GUESSES = 4
_CARELESS_MOVES = 8


def plan(known: Knowledge, level: int, seed: int, hurried: bool = False) -> Moves:
    """The same knowledge and seed give the same plan. It is empty only if the deal seems unwinnable."""
    skill, chance = SKILLS[level], Random(seed)
    if hurried:
        skill = Skill(min(skill.guesses, HURRIED_GUESSES), skill.carelessness)
    if RULE_SETS[known.opening.rules].is_slow_to_solve:
        skill = Skill(min(skill.guesses, _MOST_SLOW_GUESSES), skill.carelessness)
    hasty: Moves = ()
    if chance.random() < skill.carelessness:
        hasty, at_rest = _play_carelessly(known, chance)
        if at_rest is None:
            return hasty
        known = at_rest
    for effort in _EFFORTS:
        if actions := _deliberate(known, skill, chance, effort) or _explore(known):
            return (*hasty, *actions)
    return ()


def _play_carelessly(known: Knowledge, chance: Random) -> tuple[Moves, Knowledge | None]:
    """A few moves at random, and where they end; None in its place if they end in news or a win."""
    moves: list[str] = []
    while len(moves) < _CARELESS_MOVES and (options := forward_moves(known.position)):
        builds = [move for move in options if move != RESERVE and known.position.columns[int(move[-1]) - 1]]
        moves.append(chance.choice(builds or options))
        outcome = outcome_of(known.position, moves[-1])
        if known.is_news(outcome.turned) or is_won(outcome.position):
            return tuple(moves), None
        known = known.playing(moves[-1])
    return tuple(moves), known


def _deliberate(known: Knowledge, skill: Skill, chance: Random, effort: int) -> Moves:
    def hopes(of: Knowledge, tries: int) -> list[Guess]:
        winners = (guess for guess in guesses(of, chance, tries * effort, _BUDGET * effort) if guess.wins(of))
        return list(islice(winners, skill.guesses))

    if hopes_here := hopes(known, max(_GUESSES_HERE, _GUESSES_A_HOPE * skill.guesses)):
        return best_probe(known, hopes_here, skill.foresight)

    # This line looks lost, so dealing the reserve can do no harm, and it shows three cards.
    if skill.foresight and known.is_news(known.position.reserve):
        return (RESERVE,)
    # Go back to where at least half of the deals that it may be were not lost.
    if not (hopes_at_opening := hopes(known.back_to(0), _GUESSES_AT_OPENING)):
        return ()
    depths = [guess.sound_moves(known) for guess in hopes_at_opening]
    depth = median_high(depths)
    retreat, earlier = _retreat(known, depth)
    if skill.foresight and RESTART in retreat:
        # A restart wipes out a last look for nothing, and the moves after it may as well be chosen anew.
        if looks := [probe for probe in direct_probes(known) if len(probe) == 1]:
            return looks[0]
        depth = 0
        retreat, earlier = _retreat(known, depth)
    alive = [guess for guess, sound in zip(hopes_at_opening, depths, strict=True) if sound >= depth]
    probe = best_probe(earlier, alive, skill.foresight)
    return probe and (*retreat, *probe)


def _explore(known: Knowledge) -> Moves:
    """With no winning guess at all, any new card helps: it narrows down what the deal can be."""
    for depth in range(len(known.kept), -1, -1) if known.unseen else ():
        retreat, earlier = _retreat(known, depth)
        if probes := direct_probes(earlier):
            return (*retreat, *probes[0])
    return ()


def _retreat(known: Knowledge, depth: int) -> tuple[Moves, Knowledge]:
    """The fewest actions that leave only the first `depth` moves kept."""
    undos = (UNDO,) * (len(known.kept) - depth)
    replay = (RESTART, *known.kept[:depth])
    return min(undos, replay, key=len), known.back_to(depth)
