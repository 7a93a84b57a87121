"""Who may open a club's party, contest or game. Unlike any other, its id is not enough."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, Connection, bindparam, exists, select

from scorpion_server.ids import is_id
from scorpion_server.store.clubs.rows import HAS_PLACE, IS_MEMBER, members_of
from scorpion_server.store.driver import run
from scorpion_server.store.games.kinds import IS_GO, IS_ROUND
from scorpion_server.store.games.visible_games import viewer_of
from scorpion_server.store.schema import club_events, club_members, contests, flags, races, seats
from scorpion_server.visibility import STRANGER, Visibility, may_see

_PARENTS = (
    select(races.c.id, races.c.origin, contests.c.id.label("contest"))
    .outerjoin(contests, contests.c.deal == races.c.deal)
    .where(races.c.id.in_(bindparam("ids", expanding=True)), IS_ROUND | IS_GO)
)
_CLUBS = select(*club_events.c["game", "club"]).where(
    club_events.c.game.in_(bindparam("ids", expanding=True))
)


def parents_of(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    """The party of each that is a round, and the contest of each that is a go."""
    parents = {}
    for race, origin, contest in run(connection, _PARENTS, ids=list(ids)):
        kind, _, rest = (origin or "").partition(":")
        if parent := (rest.partition(":")[0] if kind == "round" else contest):
            parents[race] = parent
    return parents


def club_of_game(connection: Connection, game: str) -> str | None:
    """For a party or a contest."""
    return next((row.club for row in run(connection, _CLUBS, ids=[game])), None)


def are_barred(connection: Connection, asks: Sequence[tuple[str, str | None]]) -> list[bool]:
    """Each is a stranger's text for the id of a party, a contest or a race, and the player who asks."""
    if not (ids := {id_ for id_, _ in asks if is_id(id_)}):
        return [False] * len(asks)
    games = {id_: id_ for id_ in ids} | parents_of(connection, ids)
    found = dict(run(connection, _CLUBS, ids=list(games.values())))
    clubs = {id_: found[game] for id_, game in games.items() if game in found}
    return [id_ in clubs and not _may_open(connection, clubs[id_], id_, player) for id_, player in asks]


def is_open_to(game: ColumnElement[str], player: ColumnElement[str] | str) -> ColumnElement[bool]:
    """The same rule, for a list of parties or contests."""
    is_in = exists().where(
        club_members.c.club == club_events.c.club, club_members.c.player == player, HAS_PLACE
    )
    return ~exists().where(club_events.c.game == game, ~is_in.correlate_except(club_members))


def _may_open(connection: Connection, club: str, id_: str, player: str | None) -> bool:
    """Its people are the club's members and, for a race, whoever played it."""
    viewer = viewer_of(connection, player) if player else STRANGER
    people = members_of(connection, club, IS_MEMBER & club_members.c.player.in_(viewer.players))
    people = people or list(connection.scalars(select(seats.c.player).where(seats.c.race == id_)))
    is_flagged = exists().where(seats.c.race == id_, flags.c.player == seats.c.player, flags.c.race == id_)
    is_voided = exists().where(races.c.id == id_, races.c.voided_at.is_not(None))
    is_suspect = viewer.is_moderator and bool(connection.scalar(select(is_flagged | is_voided)))
    return may_see(Visibility(people, concerns_moderators=is_suspect), viewer)
