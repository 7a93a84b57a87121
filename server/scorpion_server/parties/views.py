"""A party as its followers see it, as a spreadsheet, and as one member's export."""

import csv
import io
import unicodedata
from collections.abc import Container, Mapping

from msgspec.structs import asdict

from scorpion_core.wire.server_messages import MemberState, PartyState, Player
from scorpion_server.parties.deadlines import next_round_at
from scorpion_server.parties.formats import table_of
from scorpion_server.parties.party import Party
from scorpion_server.parties.visibility import next_party_for
from scorpion_server.visibility import STRANGER


def watchers_view(
    party: Party, players: Mapping[str, Player], connected: Container[str], now: int
) -> PartyState:
    """A member's is the same, with the code, and always with the next party."""
    rounds, round_at = party.rounds, next_round_at(party)
    return PartyState(
        party=party.id,
        code=None,
        host=party.host,
        status=party.status,
        round=len(rounds),
        race=rounds[-1] if rounds else None,
        rounds=rounds,
        next_round_ms=None if round_at is None else max(0, round_at - now),
        members=[
            MemberState(
                player=players[member.player],
                points=member.points,
                wins=member.wins,
                out=member.plays and member.out_after is not None,
                away=member.level is None and member.player not in connected,
                plays=member.plays,
                level=member.level,
                rank=rank,
                last=member.placings.get(len(party.counted)),
            )
            for rank, member in table_of(party)
        ],
        winners=None if party.winners is None else list(party.winners),
        next=next_party_for(party, STRANGER),
        **asdict(party.options),
    )


def table_csv(party: Party, players: Mapping[str, Player]) -> str:
    numbers, text = range(1, len(party.counted) + 1), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rank", "name", "points", "wins", *(f"round {number}" for number in numbers)])
    for rank, member in table_of(party):
        if rank is not None:
            places = [member.placings[n].place if n in member.placings else None for n in numbers]
            writer.writerow(
                [rank, _as_text(players[member.player].name), member.points, member.wins, *places]
            )
    return text.getvalue()


def exported(party: Party, player: str) -> dict[str, object]:
    member = party.known[player]
    return {
        "party": party.id,
        "created_at": party.opened_at,
        "status": party.status,
        "format": party.options.format,
        "points": member.points,
        "wins": member.wins,
        "rank": next((rank for rank, each in table_of(party) if each is member), None),
        "rounds": [{"race": party.counted[n - 1], **asdict(each)} for n, each in member.placings.items()],
    }


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and in some countries starts a cell at `;`."""
    cells = name.split(";")
    starts = [unicodedata.normalize("NFKC", cell).lstrip(' "')[:1] for cell in cells]
    return ";".join("'" * (start in set("=+-@")) + cell for start, cell in zip(starts, cells, strict=True))
