"""What sets each rule set apart. Nothing else asks for one by its name."""

from typing import Literal, TypeAlias

from msgspec import Struct

RuleSet: TypeAlias = Literal["classic", "clearing", "wasp"]


class Rules(Struct, frozen=True, kw_only=True, gc=False):
    #: Whether any card may fill an empty column, or only a King.
    any_card_fills: bool
    #: Whether a finished suit leaves the table, or must end alone in a column.
    suits_leave: bool
    #: The search that proves its deals.
    search: Literal["kings", "wasp"]
    #: The fewest careless wins of an easy deal, and of a medium one: see `solver/grading.py`.
    fewest_wins: tuple[int, int]

    def __post_init__(self) -> None:
        # A search would give false proofs for rules that it does not know.
        if self.search == "kings" and self.any_card_fills:
            raise ValueError("The kings search needs rules in which only a King fills a space.")
        if self.search == "wasp" and not (self.any_card_fills and self.suits_leave):
            raise ValueError("The wasp search needs rules in which any card fills a space and suits leave.")

    @property
    def is_slow_to_solve(self) -> bool:
        """The wasp search takes ten to thirty times as long, and finds few positions lost."""
        return self.search == "wasp"


RULE_SETS: dict[RuleSet, Rules] = {
    "classic": Rules(any_card_fills=False, suits_leave=False, search="kings", fewest_wins=(12, 1)),
    "clearing": Rules(any_card_fills=False, suits_leave=True, search="kings", fewest_wins=(12, 1)),
    "wasp": Rules(any_card_fills=True, suits_leave=True, search="wasp", fewest_wins=(5, 1)),
}

#: Played where none is chosen, and in every rated race and daily deal. Stored games rely on it.
STANDARD_RULES: RuleSet = "classic"
