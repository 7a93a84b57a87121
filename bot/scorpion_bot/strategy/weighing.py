"""Which probe keeps the most guesses winnable."""

from itertools import islice

from scorpion_bot.strategy.guesses import Guess
from scorpion_bot.strategy.probes import Moves, direct_probes, is_probe, until_news
from scorpion_core.knowledge import Knowledge
from scorpion_core.rules.moves import RESERVE, legal_moves, outcome_of
from scorpion_core.rules.position import Position

_PROBES_WEIGHED = 8
_LINES_WEIGHED = 3


def best_probe(known: Knowledge, hopes: list[Guess], foresight: int) -> Moves:
    """The probe after which the most of these guesses still win; among equals, the shortest."""
    if not known.unseen:
        return hopes[0].winning_line(known)
    scales = _Scales(known, hopes)
    # The reserve is dealt once, so among equals it comes last.
    for probe in sorted(direct_probes(known)[:_PROBES_WEIGHED], key=lambda probe: probe == (RESERVE,)):
        scales.weigh(probe)
    for guess in scales.dashed[:_LINES_WEIGHED]:
        if guess in scales.dashed and (probe := tuple(until_news(known, guess.winning_line(known)))):
            scales.weigh(_trimmed(known, probe, guess) if foresight else probe)
    _look_ahead(known, scales, foresight)
    return scales.best


class _Scales:
    def __init__(self, known: Knowledge, hopes: list[Guess]) -> None:
        self.best: Moves = ()
        #: The guesses that the best probe loses.
        self.dashed = hopes
        self._known, self._hopes = known, hopes
        #: Those that were last to lose come first, as the likeliest to show early that a probe is no better.
        self._suspects = list(hopes)

    def weigh(self, probe: Moves) -> None:
        if len(losses := self._losses(probe, len(self._hopes))) < len(self.dashed):
            self.best, self.dashed = probe, [guess for guess in self._hopes if guess in losses]

    def has_promise(self, moves: Moves) -> bool:
        """Whether a better probe may begin so. Only the chief suspects are asked."""
        saves_one = any(guess.wins(self._known, moves) for guess in self.dashed)
        return saves_one and len(self._losses(moves, 2 * len(self.dashed) + 4)) < len(self.dashed)

    def _losses(self, moves: Moves, asked: int) -> list[Guess]:
        """It stops at as many as the best probe has."""
        lost = (guess for guess in self._suspects[:asked] if not guess.wins(self._known, moves))
        losses = list(islice(lost, len(self.dashed)))
        self._suspects.sort(key=lambda guess: guess not in losses)
        return losses


def _trimmed(known: Knowledge, probe: Moves, guess: Guess) -> Moves:
    """Without the moves that this guess can put off, each of which may lose another."""
    for index in reversed(range(len(probe) - 1)):
        shorter = probe[:index] + probe[index + 1 :]
        if is_probe(known, shorter) and guess.wins(known, shorter):
            probe = shorter
    return probe


def _look_ahead(known: Knowledge, scales: _Scales, foresight: int) -> None:
    """Weigh every probe, shortest first. A few quiet moves often save what the direct way would bury."""
    trails: list[tuple[Position, Moves]] = [(known.position, ())]
    seen = {_essence(known.position)}
    for position, moves in islice(trails, foresight):
        if not scales.has_promise(moves):
            continue
        for move in legal_moves(position):
            outcome = outcome_of(position, move)
            if (essence := _essence(outcome.position)) in seen:
                continue
            seen.add(essence)
            if known.is_news(outcome.turned):
                scales.weigh((*moves, move))
            else:
                trails.append((outcome.position, (*moves, move)))


def _essence(position: Position) -> object:
    """The order of the columns matters only where the reserve is still to land."""
    return position.columns[: len(position.reserve)], frozenset(position.columns)
