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
    quit_at: int | None


_NO_PROGRESS = (0, 0)


def verify(record: Record) -> None:
    """Raise BadRecordError naming the first thing that does not hold."""
    start = opening(record.rules, _checked_deal(record))
    replays = [_replay(record, seat, start, quit_at) for seat, quit_at in enumerate(_quit_times(record))]
    _check_ending(record, replays)
    _check_places(record, replays)
    is_solo_win = len(replays) == 1 and replays[0].won_at is not None
    points = score(replays[0].moves, record.clock_ms) if is_solo_win else None
    _require(record.result.score == points, f"The score should be {points}.")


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


def _replay(record: Record, seat: int, start: Position, quit_at: int | None) -> _Replay:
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
    if quit_at is not None:
        is_possible = won_at is None and previous_ms <= quit_at <= record.clock_ms
        _require(is_possible, f"Seat {seat} gave up at an impossible time.")
    return _Replay(len(game.line), won_at, best, best_at, quit_at)


def _quit_times(record: Record) -> list[int | None]:
    """Who gave up leaves no trace in the actions. In the first release's records, only the result says."""
    times = [seat.quit_ms for seat in record.seats]
    if record.result.reason in ("resigned", "abandoned") and all(at is None for at in times):
        return [None if seat == record.result.winner else record.clock_ms for seat in range(len(times))]
    return times


def _check_ending(record: Record, replays: list[_Replay]) -> None:
    """A race ends once at most one seat still plays, a grace after the first win, or at its limit.

    A party's host may stop it before any of these.
    """
    reason = record.result.reason
    _require(record.mode == "party" or not record.stopped, "Only a party's round can be stopped early.")
    _require(
        record.limit_ms is None or record.clock_ms <= record.limit_ms, "The game outlasts its time limit."
    )
    wins = [each.won_at for each in replays if each.won_at is not None]
    _require(bool(wins) == (reason == "solved"), "The actions do not bear out the result's reason.")
    done = sorted(wins + [each.quit_at for each in replays if each.quit_at is not None])
    decisive = max(1, len(replays) - 1)
    _require(len(done) <= decisive, "The actions do not bear out the result's winner.")
    if reason == "aborted":
        _require(not any(seat.actions for seat in record.seats), "An aborted race has actions.")
    elif len(done) == decisive:
        _require(reason != "time", "The actions do not bear out the result's reason.")
        _require(done[-1] == record.clock_ms, "The clock did not stop when the race was decided.")
    elif wins:
        end = min(min(wins) + record.grace_ms, record.limit_ms or record.clock_ms)
        is_on_time = record.clock_ms <= end if record.stopped else record.clock_ms == end
        _require(is_on_time, "The clock did not stop when the time after the first win ran out.")
    else:
        _require(reason == "time", "The actions do not bear out the result's reason.")
        _require(record.stopped or record.clock_ms == record.limit_ms, "The time limit had not been reached.")


def _check_places(record: Record, replays: list[_Replay]) -> None:
    """The server orders what happens within one millisecond, so there either order holds."""
    if record.result.reason == "aborted" or (len(replays) == 1 and replays[0].won_at is None):
        _require(record.result.winner is None, "The actions do not bear out the result's winner.")
        return
    marks = [_mark(each) for each in replays]
    leaders = [seat for seat, mark in enumerate(marks) if mark == min(marks)]
    is_shared = len(leaders) > 1 and min(marks) == _NO_PROGRESS
    winners: list[int | None] = [None] if is_shared else [*leaders]
    _require(record.result.winner in winners, "The actions do not bear out the result's winner.")

    places = [seat.place for seat in record.seats]
    if all(place is None for place in places) and len(places) <= 2:
        return  # The first release's records have none.
    for seat, (place, mark) in enumerate(zip(places, marks, strict=True)):
        first = 1 + sum(other < mark for other in marks)
        if mark == _NO_PROGRESS:
            holds = place == first
        else:
            holds = place in range(first, first + marks.count(mark)) and places.count(place) == 1
        _require(holds, f"The actions do not bear out the place of seat {seat}.")
    _require(is_shared or places[record.result.winner or 0] == 1, "The winner is not in first place.")


def _mark(replay: _Replay) -> tuple[int, int]:
    """The lower, the better the place."""
    if replay.quit_at is not None:
        return (1, -replay.quit_at)
    return _NO_PROGRESS if replay.best_at is None else (-replay.best, replay.best_at)
