"""Checks a record against the rules alone, trusting nothing that the server concluded."""

from typing import NamedTuple

from scorpion_core.records.record import Record
from scorpion_core.rules.deals import Deal, check_deal, commitment_of, deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.moves import IllegalMoveError
from scorpion_core.rules.position import Position, is_won, opening
from scorpion_core.rules.scoring import progress, score


class BadRecordError(ValueError):
    pass


class _Replay(NamedTuple):
    moves: int
    won_at: int | None
    best: int
    #: None if the seat never improved on the opening.
    best_at: int | None


def verify(record: Record) -> None:
    """Raise BadRecordError naming the first thing that does not hold."""
    start = opening(record.rules, _checked_deal(record))
    replays = [_replay(record, seat, start) for seat in range(len(record.seats))]
    _check_result(record, replays)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BadRecordError(otherwise)


def _checked_deal(record: Record) -> Deal:
    try:
        deal = check_deal(record.deal)
        seeded = deal if record.seed is None else deal_of(record.seed)
    except ValueError as error:
        raise BadRecordError(str(error)) from None
    commitment = record.seed and commitment_of(record.seed)
    _require(record.commitment == commitment, "The seed does not match the commitment.")
    _require(deal == seeded, "The deal is not the seed's.")
    _require(record.result.seed == record.seed, "The result names another seed.")
    return deal


def _replay(record: Record, seat: int, start: Position) -> _Replay:
    game = Game.start(start)
    best, best_at, won_at, previous_ms = progress(start), None, None, 0
    for n, action in enumerate(record.seats[seat].actions, 1):
        where = f"Seat {seat}, action {n}"
        _require(won_at is None, f"{where} comes after the win.")
        _require(previous_ms <= action.at_ms <= record.clock_ms, f"{where} has an impossible time.")
        try:
            game.act(action.move)
        except IllegalMoveError as error:
            raise BadRecordError(f"{where} is illegal. {error}") from None
        previous_ms = action.at_ms
        if (reached := progress(game.position)) > best:
            best, best_at = reached, action.at_ms
        if is_won(game.position):
            won_at = action.at_ms
    return _Replay(len(game.line), won_at, best, best_at)


def _check_result(record: Record, replays: list[_Replay]) -> None:
    result, solo = record.result, len(replays) == 1
    solvers = [seat for seat, replay in enumerate(replays) if replay.won_at is not None]
    _require(
        record.limit_ms is None or record.clock_ms <= record.limit_ms, "The game outlasts its time limit."
    )
    _require(bool(solvers) == (result.reason == "solved"), "The actions do not bear out the result's reason.")

    winners: list[int | None]
    if result.reason == "solved":
        winners = [*solvers] if len(solvers) == 1 else []
        _require(replays[solvers[0]].won_at == record.clock_ms, "The clock did not stop at the win.")
    elif result.reason == "time":
        _require(record.clock_ms == record.limit_ms, "The time limit had not been reached.")
        winners = _leaders(replays)
    elif result.reason == "aborted":
        _require(not any(seat.actions for seat in record.seats), "An aborted race has actions.")
        winners = [None]
    else:
        # Who resigned or went away leaves no trace in the actions.
        winners = [None] if solo else [0, 1]
    _require(result.winner in winners, "The actions do not bear out the result's winner.")

    points = score(replays[0].moves, record.clock_ms) if solo and solvers else None
    _require(result.score == points, f"The score should be {points}.")


def _leaders(replays: list[_Replay]) -> list[int | None]:
    """Both seats, if they reached the same best in the same millisecond."""
    marks = {
        seat: (each.best, -each.best_at) for seat, each in enumerate(replays) if each.best_at is not None
    }
    return [seat for seat, mark in marks.items() if mark == max(marks.values())] or [None]
