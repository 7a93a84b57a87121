"""The bot's next actions: as far as the next card that it has not seen, or to the win.

Every plan ends in one of those two, and only fifteen cards are unseen. So the bot cannot go in circles.
"""

from itertools import islice
from random import Random
from statistics import median_high

from scorpion_bot.strategy.guesses import Guess, guesses
from scorpion_bot.strategy.probes import Moves, direct_probes, forward_moves, until_news
from scorpion_bot.strategy.skills import HURRIED_GUESSES, SKILLS, Skill
from scorpion_core.knowledge import Knowledge
from scorpion_core.rules.game import RESTART, UNDO
from scorpion_core.rules.moves import RESERVE, outcome_of
from scorpion_core.rules.position import is_won
from scorpion_core.rules.rule_sets import RULE_SETS

#: When no guess wins, it guesses this many times as often, and gives the solver that much more budget.
_EFFORTS = (1, 4, 16, 64, 256)
_GUESSES_HERE = 100
_GUESSES_AT_OPENING = 300
_BUDGET = 1_500
#: For rules that are slow to solve.
_MOST_SLOW_GUESSES = 4
_PROBES_WEIGHED = 8
_LINES_WEIGHED = 3
_CARELESS_MOVES = 8


def plan(known: Knowledge, level: int, seed: int, hurried: bool = False) -> Moves:
    """The same knowledge and seed give the same plan. It is empty only if the deal seems unwinnable."""
    skill, chance = SKILLS[level], Random(seed)
    if hurried:
        skill = Skill(min(skill.guesses, HURRIED_GUESSES), skill.carelessness)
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
    is_slow = RULE_SETS[known.opening.rules].is_slow_to_solve
    wanted = min(skill.guesses, _MOST_SLOW_GUESSES) if is_slow else skill.guesses

    def hopes(of: Knowledge, tries: int) -> list[Guess]:
        winners = (guess for guess in guesses(of, chance, tries * effort, _BUDGET * effort) if guess.wins(of))
        return list(islice(winners, wanted))

    if hopes_here := hopes(known, _GUESSES_HERE):
        return _best_probe(known, hopes_here)

    # This line looks lost. Go back to where at least half of the deals that it may be were not.
    if not (hopes_at_opening := hopes(known.back_to(0), _GUESSES_AT_OPENING)):
        return ()
    depths = [guess.sound_moves(known) for guess in hopes_at_opening]
    depth = median_high(depths)
    retreat, earlier = _retreat(known, depth)
    probe = _best_probe(
        earlier, [g for g, sound in zip(hopes_at_opening, depths, strict=True) if sound >= depth]
    )
    return probe and (*retreat, *probe)


def _best_probe(known: Knowledge, hopes: list[Guess]) -> Moves:
    """The probe after which the most of these guesses still win; among equals, the shortest."""
    if not known.unseen:
        return hopes[0].winning_line(known)

    best: Moves = ()
    dashed = hopes

    def weigh(probe: Moves) -> None:
        nonlocal best, dashed
        # The guesses that the best probe loses are the likeliest to show early that this is no better.
        suspects = sorted(hopes, key=lambda guess: guess not in dashed)
        losses = list(islice((guess for guess in suspects if not guess.wins(known, probe)), len(dashed)))
        if len(losses) < len(dashed):
            best, dashed = probe, losses

    # The reserve is dealt once, so among equals it comes last.
    for probe in sorted(direct_probes(known)[:_PROBES_WEIGHED], key=lambda probe: probe == (RESERVE,)):
        if dashed:
            weigh(probe)
    for guess in dashed[:_LINES_WEIGHED]:
        if guess in dashed and (probe := tuple(until_news(known, guess.winning_line(known)))):
            weigh(probe)
    return best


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
