"""The moderators' queue: reasons to look at a player or a game, from signals and from reports."""

from sqlalchemy import Connection
from sqlalchemy.dialects import postgresql, sqlite

from scorpion_server.clock import now_ms
from scorpion_server.store.schema import flags


def add_flag(
    connection: Connection, player: str, kind: str, reason: str, race: str | None = None, reporter: str = ""
) -> None:
    """Queue a `reason` that a person can read. It needs no lock.

    There is one for each player, race, `kind` and reporter. Adding it again only brings its words up to
    date, so one that a moderator has dealt with stays closed.
    """
    insert = sqlite.insert(flags) if connection.dialect.name == "sqlite" else postgresql.insert(flags)
    row = insert.values(
        player=player, race=race or "", kind=kind, reporter=reporter, reason=reason, created_at=now_ms()
    )
    connection.execute(
        row.on_conflict_do_update(index_elements=list(flags.primary_key), set_={"reason": reason})
    )
