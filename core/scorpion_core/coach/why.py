"""Why a position is lost, in a sentence."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from scorpion_core.coach.locks import SPACE, Lock, Wait, locks_in
from scorpion_core.rules.cards import NEXT_HIGHER, Card
from scorpion_core.rules.moves import CARD_MOVES, RESERVE
from scorpion_core.rules.position import Position
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.budget import Budget, BudgetSpentError
from scorpion_core.solver.solve import can_win, wins_with_reserve_aside
from scorpion_core.solver.unseen import Unseen

#: A sentence that names more cards than this explains nothing.
MOST_CARDS = 6
_RESERVE_BUDGET = 20_000
_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Why(Struct, frozen=True):
    text: str
    #: Those that the text names.
    cards: tuple[Card, ...]
    #: The whole proof, a sentence for each card, where the text only sums it up.
    steps: tuple[str, ...] = ()


def why_lost(position: Position, move: str, unseen: Unseen = frozenset()) -> Why | None:
    """A short reason why the position that this move led to is lost, however the unseen cards lie."""
    locks = sorted(locks_in(position, unseen), key=len)
    if not locks:
        return None if unseen else _reserve_in_the_way(position)
    keyed = [(lock, min(lock, key=partial(_remoteness, position, move, lock))) for lock in locks]
    for lock, key in keyed:
        if why := _spelled_out(lock, key):
            return why
    return _summed_up(position, *min(keyed, key=lambda pair: _remoteness(position, move, *pair)))


def _remoteness(position: Position, move: str, lock: Lock, member: str) -> int:
    """Lowest for the member of a lock that shows best what the move did."""
    reason = lock[member].reason
    moved = CARD_MOVES[move][0] if move != RESERVE else None
    if reason == "target_in_pile":
        column = next(column for column in position.columns if member in column)
        return 0 if moved in column[column.index(member) + 1 : column.index(NEXT_HIGHER[member]) + 1] else 2
    if reason == "needs_space":
        return 1 if moved and moved not in NEXT_HIGHER else 3
    return 4 if reason.startswith("target") else 5


def _spelled_out(lock: Lock, key: str) -> Why | None:
    order = _in_order(lock, key)
    targets = {card: NEXT_HIGHER[card] for card, wait in lock.items() if wait.reason.startswith("target")}
    cards = tuple(dict.fromkeys(named for card in order for named in (card, targets.get(card, card))))
    if len(cards) > MOST_CARDS or SPACE in lock:
        return None
    return Why(_sentence("; ".join(_clause(lock, card) for card in order)), cards)


def _summed_up(position: Position, lock: Lock, key: str) -> Why:
    """A lock has no card to spare, so all the rest of it is waiting for any one member."""
    steps = tuple(_sentence(_clause(lock, card)) for card in _in_order(lock, key))
    wait = lock[key]
    if wait.reason == "needs_space":
        kings = [card for card in lock if lock[card].reason == "needs_space"]
        needs, which = ("needs", "it") if len(kings) == 1 else ("need", "one of them")
        text = f"{_listed(kings, 'and')} {needs} an empty column, "
        text += f"and no column can be emptied until {which} moves"
        return Why(_sentence(text), tuple(kings), steps)

    target, blockers = NEXT_HIGHER[key], _blocking_cards(wait)
    others = [card for card in blockers if card != key]
    cards = tuple(dict.fromkeys((key, target, *others)))
    text = _clause(lock, key)
    if len(cards) > MOST_CARDS or (others and key in blockers):
        where = "lies on it" if wait.reason == "target_in_pile" else "is face down"
        text = f"{_the(key)} needs {_the(target)}, which {where}; nothing can free it until {_the(key)} moves"
        cards = (key, target)
    elif others:
        subject = _the(others[0]) if len(others) == 1 else "each of those"
        text += f"; {subject} has to wait for {_the(key)}"
    if RULE_SETS[position.rules].any_card_fills:
        text += ". No column can be emptied to help"
    return Why(_sentence(text), cards, steps)


def _in_order(lock: Lock, first: str) -> list[str]:
    """Each card followed by the one that it waits for, so that a reader can follow the chain."""
    order: list[str] = []
    pending = [first]
    while pending:
        if (card := pending.pop()) not in order:
            order.append(card)
            pending += reversed(lock[card].blockers)
    return order


def _blocking_cards(wait: Wait) -> list[Card]:
    return [blocker for blocker in dict.fromkeys(wait.blockers) if blocker != SPACE]


def _clause(lock: Lock, card: str) -> str:
    wait = lock[card]
    blockers = _blocking_cards(wait)
    until = f"until {_listed(blockers, 'or')} moves"
    if wait.reason == "no_space":
        return f"no column can be emptied {until}" if blockers else "no column can be emptied"
    if wait.reason == "face_down":
        return f"{_the(card)} is face down under {_the(blockers[0])}"
    if wait.reason == "needs_space":
        leaving = f", and its suit cannot leave {until}" if blockers else ""
        return f"{_the(card)} needs an empty column{leaving}"
    target = NEXT_HIGHER[card]
    cover = "it" if blockers == [card] else _the(blockers[0])
    where = {
        "target_covered": f"{cover} covers",
        "target_face_down": f"is face down under {cover}",
        "target_unseen": f"is face down under {cover}" if len(blockers) == 1 else f"stays face down {until}",
        "target_in_pile": "lies on it" if blockers == [target] else f"lies on it {until}",
    }
    return f"{_the(card)} needs {_the(target)}, which {where[wait.reason]}"


def _reserve_in_the_way(position: Position) -> Why | None:
    budget = Budget(_RESERVE_BUDGET)
    try:
        if not position.reserve or not wins_with_reserve_aside(position, budget) or can_win(position, budget):
            return None
    except BudgetSpentError:
        return None
    cards = _listed(position.reserve, "and")
    return Why(
        f"No moment is left to deal the reserve: whenever {cards} come, they block the win.", position.reserve
    )


def _the(card: Card) -> str:
    return f"the {card[0].replace('T', '10')}{_SIGNS[card[1]]}"


def _listed(cards: Sequence[Card], word: str) -> str:
    names = [_the(card) for card in cards]
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
