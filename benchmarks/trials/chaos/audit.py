"""Compares what clients were told with what the server holds in the end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.trials.chaos.ledger import Ledger, Sighting
from scorpion_core.records.record import Record
from scorpion_core.records.verify import BadRecordError, verify
from scorpion_core.rules.board import Board, board_of
from scorpion_core.rules.cards import FACE_DOWN
from scorpion_core.rules.game import Game
from scorpion_core.rules.position import opening


class Standing(NamedTuple):
    """What the server says of one player."""

    player: str
    played: int
    won: int
    history: list[str]
    unfinished: list[str]


def faults_of_race(ledger: Ledger, record: Record) -> Iterator[str]:
    yield from ledger.complaints
    if tuple(seat.player and seat.player.id for seat in record.seats) != ledger.players:
        yield "the record has other players"
    for seat, sent in enumerate(ledger.sent):
        stored = [action.move for action in record.seats[seat].actions]
        if stored != sent[: len(stored)]:
            yield f"the actions of seat {seat} are not those that it sent, once each and in order"
    result = record.result
    if ledger.results != {result}:
        yield f"the record has {result}, but viewers saw {ledger.results}"
    was_resigned = result.reason == "resigned" and result.winner in {1 - seat for seat in ledger.resigners}
    if result.reason != "solved" and not was_resigned:
        yield f"the race ended in a way that no racer brought about: {result}"
    try:
        verify(record)
    except BadRecordError as error:
        yield f"the record breaks the rules: {error}"
    else:
        yield from _faults_of_sightings(ledger, record)
        yield from _faults_of_glimpses(ledger, record)


def faults_of_player(standing: Standing, ledgers: Sequence[Ledger]) -> Iterator[str]:
    own = [ledger for ledger in ledgers if standing.player in ledger.players]
    won = sum(
        result.winner == ledger.players.index(standing.player) for ledger in own for result in ledger.results
    )
    if (standing.played, standing.won) != (len(own), won):
        yield f"the statistics count {standing.won} wins in {standing.played} races, not {won} in {len(own)}"
    if sorted(standing.history) != sorted(ledger.race for ledger in own):
        yield "the history does not list each race once"
    if standing.unfinished:
        yield f"there are races that nobody asked for: {standing.unfinished}"


def _faults_of_sightings(ledger: Ledger, record: Record) -> Iterator[str]:
    """An action that was lost and resent has the same move, but is given away by its time."""
    truths = {(each.seat, each.n): each for each in _replay(record)}
    for seen in ledger.sightings:
        truth = truths.get((seen.seat, seen.n))
        if truth is None:
            yield f"action {seen.n} of seat {seen.seat} was shown, and is not in the record"
        elif any(told not in (None, stored) for told, stored in zip(seen, truth, strict=True)):
            yield f"action {seen.n} of seat {seen.seat} was shown otherwise than the record has it"


def _faults_of_glimpses(ledger: Ledger, record: Record) -> Iterator[str]:
    seen: dict[tuple[int, int], set[str]] = {}
    for each in _replay(record):
        seen[each.seat, each.n] = seen.get((each.seat, each.n - 1), set()) | _cards_on(each.board)
    for board, counts in ledger.glimpses:
        for seat, n in enumerate(counts):
            if (seat, n) in seen and (early := _cards_on(board) - seen[seat, n]):
                yield f"a spectator was shown {' '.join(sorted(early))}, which seat {seat} had not turned"


def _cards_on(board: Board | None) -> set[str]:
    return {card for column in board.columns for card in column} - {FACE_DOWN} if board else set()


def _replay(record: Record) -> Iterator[Sighting]:
    for seat, recorded in enumerate(record.seats):
        game = Game.start(opening(record.rules, tuple(record.deal)))
        yield Sighting(seat, 0, board_of(game.position))
        for n, action in enumerate(recorded.actions, 1):
            game.act(action.move)
            yield Sighting(seat, n, board_of(game.position), action.move, action.at_ms)
