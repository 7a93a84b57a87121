"""The public record of a finished game."""

from collections.abc import Mapping

from scorpion_core.records.record import Record, RecordedAction, RecordedSeat
from scorpion_core.rules.deals import commitment_of
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Player
from scorpion_server.races.race import Race, deal_in
from scorpion_server.races.views import is_secret_daily, result_view


def check_public(race: Race, now: int) -> None:
    if race.finish is None:
        raise RefusalError("not_finished", "This game is not over yet.")
    if is_secret_daily(race, now):
        raise RefusalError("not_finished", "A daily game stays secret until its day is over, at 00:00 UTC.")


def record_of(race: Race, players: Mapping[str, Player], now: int) -> Record:
    check_public(race, now)
    result, terms = result_view(race, now), race.terms
    assert result is not None
    assert race.finish is not None
    return Record(
        race=race.id,
        mode=terms.mode,
        rules=terms.rules,
        boards=terms.boards,
        rated=race.is_rated,
        ranked=race.is_ranked,
        day=terms.day,
        seed=terms.seed,
        commitment=terms.seed and commitment_of(terms.seed),
        deal=list(deal_in(terms)),
        limit_ms=terms.limit_ms,
        clock_ms=race.clock_ms(now),
        finished_at=race.finish.at,
        result=result,
        seats=[
            RecordedSeat(
                player=players[seat.player] if seat.player else None,
                level=seat.level,
                ghost=seat.is_ghost,
                actions=list(map(RecordedAction, seat.play.actions, seat.play.times)),
            )
            for seat in race.seats
        ],
    )
