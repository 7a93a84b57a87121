"""A position as links between cards, in which a move changes only a few entries."""

from msgspec import Struct

from scorpion_core.rules.position import Position
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.search.facts import ASTRAY, HOME, PARKED, SUIT_AWAY, Facts, landed
from scorpion_core.solver.steps import CARDS, DEAL_RESERVE, INTO_ANY_SPACE, IS_KING, NUMBER, ONTO_TARGET, Step

#: What the bottom card of a column lies on.
FLOOR = CARDS
#: What lies on a free card, what a reserve card lies on, and the bottom card of an empty column.
NOTHING = CARDS + 1


class Table(Struct, gc=False):
    """Moves return a new table. Until it is dealt, each reserve card lies aside in a column of its own."""

    suits_leave: bool
    any_card_fills: bool
    reserve: tuple[int, ...]
    #: By card. Both lists have room for FLOOR and NOTHING, so that a move needs no special case.
    under: list[int]
    over: list[int]
    #: By card: the facts that say where it lies.
    place: list[Facts]
    #: By column.
    bottoms: list[int]
    #: A bit for each card.
    face_down: int
    facts: Facts

    @classmethod
    def of(cls, position: Position) -> "Table":
        under, over = [NOTHING] * (CARDS + 2), [NOTHING] * (CARDS + 2)
        place, bottoms, face_down = [0] * CARDS, [], 0
        for column, down in zip(position.columns, position.hidden, strict=True):
            bottoms.append(NUMBER[column[0]] if column else NOTHING)
            support = FLOOR
            for row, name in enumerate(column):
                card = NUMBER[name]
                under[card], over[support] = support, card
                home = row == 0 if IS_KING[card] else support == card + 1 and row > down
                place[card] = HOME[card] if home else ASTRAY[card]
                if row < down:
                    face_down |= 1 << card
                support = card
        reserve = tuple(NUMBER[name] for name in position.reserve)
        for card in reserve:
            place[card] = ASTRAY[card]
        rules = RULE_SETS[position.rules]
        return cls(
            rules.suits_leave,
            rules.any_card_fills,
            reserve,
            under,
            over,
            place,
            bottoms,
            face_down,
            sum(place),
        )

    def face_up_cards(self) -> list[int]:
        """Those in the columns, each column from the bottom."""
        cards = []
        for card in self.bottoms:
            while card != NOTHING:
                if not self.face_down >> card & 1:
                    cards.append(card)
                card = self.over[card]
        return cards

    def after(self, step: Step) -> "Table":
        if step == DEAL_RESERVE:
            return self.after_reserve()
        card, column = step
        table = self._copy()
        table._lift(card)
        if column == ONTO_TARGET:
            table._put(card, card + 1, HOME[card])
        else:
            table.bottoms[self.bottoms.index(NOTHING) if column == INTO_ANY_SPACE else column] = card
            table._put(card, FLOOR, HOME[card] if IS_KING[card] else PARKED[card])
        if self.suits_leave:
            table._clear_suits()
        return table

    def after_reserve(self) -> "Table":
        table = self._copy()
        table.reserve = ()
        for column, card in enumerate(self.reserve):
            support = self.bottoms[column]
            if support == NOTHING:
                support, table.bottoms[column] = FLOOR, card
            else:
                while self.over[support] != NOTHING:
                    support = self.over[support]
            home = support == (FLOOR if IS_KING[card] else card + 1)
            table._put(card, support, HOME[card] if home else ASTRAY[card] | landed(column, support))
        if self.suits_leave:
            table._clear_suits()
        return table

    def _copy(self) -> "Table":
        return Table(
            self.suits_leave,
            self.any_card_fills,
            self.reserve,
            self.under[:],
            self.over[:],
            self.place[:],
            self.bottoms[:],
            self.face_down,
            self.facts,
        )

    def _lift(self, card: int) -> None:
        support = self.under[card]
        self.over[support] = NOTHING
        self.face_down &= ~(1 << support)
        if support == FLOOR:
            self.bottoms[self.bottoms.index(card)] = NOTHING

    def _put(self, card: int, support: int, place: Facts) -> None:
        self.under[card], self.over[support] = support, card
        self.facts ^= self.place[card] ^ place
        self.place[card] = place

    def _clear_suits(self) -> None:
        for king, away in SUIT_AWAY.items():
            if not self.facts & away and self.place[king] and self.over[king - 12] == NOTHING:
                self._lift(king)
                for card in range(king - 12, king + 1):
                    self._put(card, NOTHING, 0)
                self._clear_suits()  # The King may have lain on the Ace of another finished suit.
