"""The analysis of a finished game, with the blame and the reason for each losing move."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from scorpion_core.coach.blame import MOVE_BUDGET, Blame, judge
from scorpion_core.coach.why import Cause, why_lost
from scorpion_core.rules.moves import outcome_of, play
from scorpion_core.rules.position import Position
from scorpion_core.solver.analysis import SEAT_BUDGET, ActionAnalysis, Analysis, SeatAnalysis, analyse
from scorpion_core.solver.budget import Budget
from scorpion_core.solver.solve import is_winnable
from scorpion_core.solver.unseen import Unseen, as_seen

#: However many seats there are, a review costs no more than this many may.
FULL_SEATS = 2
#: For each seat: how many different losing moves are looked into, and the positions to spend on their odds.
MOST_LOSSES = 30
_ODDS_BUDGET = 1_000_000
_CHECK_BUDGET = 10_000

_Choice: TypeAlias = tuple[Position, Unseen, str]


class LosingMove(ActionAnalysis, frozen=True):
    why: Cause | UnsetType | None = UNSET
    #: Whether `why` rests on cards that the seat had not seen.
    hindsight: bool | UnsetType = UNSET
    blame: Blame | UnsetType = UNSET
    odds: float | UnsetType = UNSET
    best_odds: float | UnsetType = UNSET
    best_move: str | UnsetType = UNSET
    #: Whether `best_move` is proved to keep the win as the cards really lay.
    best_keeps: bool | UnsetType = UNSET


def verdicts(opening: Position, seats: Sequence[Sequence[str]]) -> Analysis:
    """Finds the losing moves. Nearly all of a review's time goes into their odds, which this leaves out."""
    return analyse(opening, seats, SEAT_BUDGET * FULL_SEATS // max(FULL_SEATS, len(seats)))


def review(opening: Position, seats: Sequence[Sequence[str]]) -> Analysis:
    """Each seat is its actions, undo and restart included."""
    analysis = verdicts(opening, seats)
    reviewed, positions, losses = [], FULL_SEATS * _ODDS_BUDGET, FULL_SEATS * MOST_LOSSES
    for actions, seat in zip(seats, analysis.seats, strict=True):
        allowed = min(positions, _ODDS_BUDGET)
        budget = Budget(allowed)
        choices = _losing_choices(opening, actions, seat)
        chosen = list(dict.fromkeys(choices.values()))[: min(losses, MOST_LOSSES)]
        found = {choice: _look_into(choice, budget) for choice in chosen}
        positions -= allowed - budget.left
        losses -= len(found)
        entries = list(seat.actions)
        for index, choice in choices.items():
            if choice in found:
                entries[index] = replace(found[choice], better=entries[index].better)
        reviewed.append(SeatAnalysis(tuple(entries)))
    return replace(analysis, seats=tuple(reviewed))


def _losing_choices(opening: Position, actions: Sequence[str], seat: SeatAnalysis) -> dict[int, _Choice]:
    """By index. The last comes first, because it is the one that may have decided the game."""
    if not any(entry.lost for entry in seat.actions):
        return {}
    choices = [
        (index, (position, unseen, actions[index]))
        for index, (position, unseen) in enumerate(as_seen(opening, actions[:-1]))
        if seat.actions[index].lost
    ]
    return dict([choices[-1], *choices])


def _look_into(choice: _Choice, budget: Budget) -> LosingMove:
    position, unseen, move = choice
    outcome = outcome_of(position, move)
    still_unseen = unseen.difference(outcome.turned)
    why = why_lost(outcome.position, move, still_unseen)
    in_hindsight = why_lost(outcome.position, move) if still_unseen and not why else None
    loss = LosingMove("unwinnable", lost=True, why=why or in_hindsight, hindsight=bool(in_hindsight))

    allowed = min(budget.left, MOVE_BUDGET)
    own_budget = Budget(allowed)
    judgement = judge(position, unseen, move, own_budget) if allowed > 0 else None
    budget.left -= allowed - own_budget.left
    if not judgement:
        return loss
    keeps = is_winnable(play(position, judgement.best_move), _CHECK_BUDGET)
    return replace(loss, **asdict(judgement), best_keeps=keeps)
