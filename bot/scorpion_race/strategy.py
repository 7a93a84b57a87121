"""What an author writes."""

from abc import ABC, abstractmethod

from scorpion_race.view import View

RESIGN = "resign"


class Strategy(ABC):
    """A way to play. One instance is made for each game, with no arguments."""

    @abstractmethod
    def choose(self, view: View) -> str:
        """Return one of `view.legal_moves`, or "undo", "restart" or "resign"."""
