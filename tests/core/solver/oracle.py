"""A search that knows only the rules, and random positions small enough for it to finish."""

from functools import reduce
from random import Random

from scorpion_core.rules.cards import FULL_SUITS, SUITS
from scorpion_core.rules.moves import legal_moves, play
from scorpion_core.rules.position import COLUMNS, Position, is_won
from scorpion_core.rules.scoring import progress


def wins_unpruned(start, limit):
    """Try every legal move in every position. None if there are more positions than the limit."""
    seen, frontier = set(), [start]
    while frontier:
        position = frontier.pop()
        if is_won(position):
            return True
        columns = list(zip(position.columns, position.hidden, strict=True))
        # Once the reserve is spent, no rule tells one column from another.
        key = tuple(columns) if position.reserve else frozenset(columns)
        if key not in seen:
            seen.add(key)
            if len(seen) > limit:
                return None
            frontier += sorted((play(position, move) for move in legal_moves(position)), key=progress)
    return False


def replays_to_a_win(position, moves):
    return is_won(reduce(play, moves, position))


def scrambled(rules, seed):
    """The suits cut into a few runs and piled up at random, with cards face down and often a reserve."""
    chance = Random(f"{rules}:{seed}")
    while True:
        position = _scramble(rules, chance)
        # In a real game, a finished suit would have left already.
        if rules == "classic" or not any(column[-13:] in FULL_SUITS.values() for column in position.columns):
            return position


def _scramble(rules, chance):
    cleared = "" if rules == "classic" else "".join(suit for suit in "SH" if chance.random() < 0.3)
    cut = chance.uniform(0.2, 0.7) if rules == "wasp" else chance.uniform(0.05, 0.25)
    runs = []
    for suit in (suit for suit in SUITS if suit not in cleared):
        for card in FULL_SUITS[suit]:
            if card[0] == "K" or chance.random() < cut:
                runs.append([])
            runs[-1].append(card)
    chance.shuffle(runs)
    reserve = tuple(run.pop() for run in runs[:3]) if len(runs) > 3 and chance.random() < 0.6 else ()

    used = chance.choice((6, 7, 7))
    columns = [[] for _ in range(COLUMNS)]
    for index, run in enumerate(runs):
        columns[index if index < used else chance.randrange(used)] += run
    chance.shuffle(columns)
    hidden = tuple(_face_down(rules, len(column), chance) for column in columns)
    return Position(rules, tuple(map(tuple, columns)), hidden, reserve, cleared)


def _face_down(rules, cards, chance):
    # A space makes nearly any `wasp` position winnable, unless most of it is face down.
    if rules == "wasp":
        return max(0, cards - chance.randint(1, 6))
    return min(chance.randint(1, 2), cards - 1) if cards and chance.random() < 0.25 else 0
