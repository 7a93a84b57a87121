"""A position as text: written one way, and read in the many ways that people type and save it."""

from scorpion_core.parsing.layout import IF_ROWS, read_piles
from scorpion_core.parsing.lines import NotationError
from scorpion_core.parsing.piles import Pile
from scorpion_core.rules.cards import DECK, FULL_SUITS, SUITS
from scorpion_core.rules.position import COLUMNS, Position, RuleSet
from scorpion_core.rules.rule_sets import RULE_SETS

__all__ = ["RESERVE_CARDS", "NotationError", "read_position", "write_position"]

RESERVE_CARDS = 3


def write_position(position: Position) -> str:
    lines = [
        " ".join(f"<{card}>" if row < down else card for row, card in enumerate(column)) or "-"
        for column, down in zip(position.columns, position.hidden, strict=True)
    ]
    if position.reserve:
        lines.append(f"Reserve: {' '.join(position.reserve)}")
    return "\n".join(lines) + "\n"


def read_position(text: str, rules: RuleSet) -> Position:
    """Seven lines of cards, and the reserve unless it is spent; or raise NotationError."""
    columns, reserve = read_piles(text)
    if len(columns) != COLUMNS:
        raise NotationError(_wrong_count(columns))
    for line in columns:
        if line.cards and line.face_down == len(line.cards):
            raise NotationError(f"{line.place.capitalize()}: the last card of a column is never face down.")
        if RULE_SETS[rules].suits_leave and line.cards[line.face_down :][-13:] in FULL_SUITS.values():
            raise NotationError(
                f"{line.place.capitalize()} ends in a finished suit, which in {rules} has left. "
                "Leave its cards out."
            )
    if reserve and len(reserve.cards) not in (0, RESERVE_CARDS):
        raise NotationError(
            f"{reserve.place.capitalize()}: the reserve holds three cards or none, not {len(reserve.cards)}."
        )
    cleared = _check_deck([*columns, reserve] if reserve else columns, rules)
    cards, hidden = tuple(line.cards for line in columns), tuple(line.face_down for line in columns)
    return Position(rules, cards, hidden, reserve.cards if reserve else (), cleared)


def _wrong_count(columns: list[Pile]) -> str:
    if not columns:
        return "There are no cards here. A position is seven lines of cards, such as: <9S> <2D> KH 10c"
    found = f"A position has {COLUMNS} columns, but this has {len(columns)}"
    if len(columns) > COLUMNS:
        return f'{found}. If {columns[COLUMNS].place} is the reserve, begin it with "Reserve:". {IF_ROWS}'
    numbers = ", ".join(line.place.removeprefix("line ") for line in columns)
    return f"{found} (lines read as columns: {numbers}). Write - for an empty column."


def _check_deck(lines: list[Pile], rules: RuleSet) -> str:
    """Every card once, but for whole suits that have left the table, whose letters are returned."""
    places = {card: [line.place for line in lines for other in line.cards if other == card] for card in DECK}
    absent = [suit for suit in SUITS if not any(places[card] for card in FULL_SUITS[suit])]
    cleared = "".join(absent) if RULE_SETS[rules].suits_leave else ""
    faults = [
        f"{card} is doubled, on {' and '.join(dict.fromkeys(found))}."
        for card, found in places.items()
        if len(found) > 1
    ]
    if missing := [card for card in DECK if not places[card] and card[1] not in cleared]:
        faults.append(f"{' '.join(missing)} {'is' if len(missing) == 1 else 'are'} missing.")
        if absent and not cleared:
            leaving = " and ".join(name for name, each in RULE_SETS.items() if each.suits_leave)
            faults.append(f"A finished suit leaves the table only in {leaving}.")
        elif len(faults) == 1:
            faults += _short_lines(lines, len(missing))
    if faults:
        raise NotationError(" ".join(faults))
    return cleared


def _short_lines(lines: list[Pile], missing: int) -> list[str]:
    """If this looks like a deal, with seven cards to a column, the lines where cards are lacking."""
    short = [line for line in lines[:COLUMNS] if len(line.cards) < COLUMNS]
    if sum(COLUMNS - len(line.cards) for line in short) == missing:
        return [f"{line.place.capitalize()} has only {len(line.cards)} cards." for line in short]
    if missing == RESERVE_CARDS and len(lines) == COLUMNS:
        return ['If they are the reserve, add a line that begins with "Reserve:".']
    return []
