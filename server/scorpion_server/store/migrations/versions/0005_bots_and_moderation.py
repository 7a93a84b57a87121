"""Owned bots, shared deals, and what moderation keeps."""

from hashlib import sha256

import msgpack
import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("races", sa.Column("voided_at", sa.BigInteger()))
    _index_wins()
    _add_moderation()
    _add_fair_play()
    _add_open_challenges()
    _add_owned_bots()
    op.add_column("players", sa.Column("recovery_digest", sa.Text()))
    _add_first_tries()


def _add_moderation() -> None:
    op.add_column("players", sa.Column("role", sa.Text()))
    op.add_column("seats", sa.Column("counted_at", sa.BigInteger()))
    op.create_table(
        "flags",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("race", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reporter", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("player", "race", "kind", "reporter", name="pk_flags"),
        sqlite_with_rowid=False,
    )
    is_open = sa.text("closed_at IS NULL")
    op.create_index("ix_flags_open", "flags", ["created_at"], sqlite_where=is_open, postgresql_where=is_open)
    op.create_index("ix_flags_reporter", "flags", ["reporter"])
    op.create_table(
        "moderation_log",
        sa.Column("seq", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("moderator", sa.Text()),
        sa.Column("act", sa.Text(), nullable=False),
        sa.Column("player", sa.Text()),
        sa.Column("race", sa.Text()),
        sa.Column("old_name", sa.Text()),
        sa.Column("why", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("seq", name="pk_moderation_log"),
    )
    op.create_index("ix_moderation_log_player", "moderation_log", ["player"])


def _add_open_challenges() -> None:
    op.add_column("races", sa.Column("advertised_by", sa.Text()))
    is_set = sa.text("advertised_by IS NOT NULL")
    op.create_index(
        "ix_races_advertised", "races", ["advertised_by"], sqlite_where=is_set, postgresql_where=is_set
    )


def _add_owned_bots() -> None:
    op.add_column("players", sa.Column("owner", sa.Text()))
    is_set = sa.text("owner IS NOT NULL")
    op.create_index("ix_players_owner", "players", ["owner"], sqlite_where=is_set, postgresql_where=is_set)
    op.create_table(
        "bot_games",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("race", sa.Text(), nullable=False),
        sa.Column("actions", sa.Integer()),
        sa.PrimaryKeyConstraint("player", "created_at", "race", name="pk_bot_games"),
        sqlite_with_rowid=False,
    )


def _add_fair_play() -> None:
    op.add_column("ratings", sa.Column("uncounted", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("ratings", sa.Column("opponents", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("races", sa.Column("contested", sa.Boolean()))
    op.add_column("races", sa.Column("screen_at", sa.BigInteger()))
    op.add_column("seats", sa.Column("luck", sa.Double()))
    waits = sa.text("screen_at IS NOT NULL")
    op.create_index(
        "ix_races_unscreened", "races", ["status", "screen_at"], sqlite_where=waits, postgresql_where=waits
    )
    op.create_table(
        "daily_addresses",
        sa.Column("race", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("address_hash", sa.Text(), nullable=False),
        sa.Column("player", sa.Text()),
        sa.Column("opened_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("race", name="pk_daily_addresses"),
    )
    op.create_index("ix_daily_addresses_hash", "daily_addresses", ["day", "address_hash", "opened_at"])
    op.create_index("ix_daily_addresses_player", "daily_addresses", ["player"])
    op.create_table(
        "salts",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("day", name="pk_salts"),
    )


def _add_first_tries() -> None:
    op.add_column("seats", sa.Column("best", sa.Integer()))
    op.add_column("seats", sa.Column("time_ms", sa.BigInteger()))
    solved = "outcome = 'won' AND race IN (SELECT id FROM races WHERE reason = 'solved')"
    op.execute(f"UPDATE seats SET best = 100 WHERE {solved}")
    # An unranked solo game may have had help, and a race of many goes on after its first win.
    timed = "SELECT clock_ms FROM races WHERE id = seats.race AND (ranked OR seat_count = 2)"
    op.execute(f"UPDATE seats SET time_ms = ({timed}) WHERE best = 100")

    op.add_column("races", sa.Column("deal", sa.Text()))
    # A finished race of many stays off the tables, which could not say who else solved it.
    openings = sa.text(
        "SELECT id, body FROM races JOIN events ON race = id AND seq = 1 "
        "WHERE id > :last AND (seat_count <= 2 OR status != 'finished') ORDER BY id LIMIT 1000"
    )
    connection, last = op.get_bind(), ""
    while rows := connection.execute(openings, {"last": last}).all():
        keys = []
        for race, body in rows:
            _, rules, seed, deal, *_ = msgpack.unpackb(body)[3]
            named = f"{rules}:{' '.join(deal) if deal else seed}"
            keys.append({"id": race, "deal": sha256(named.encode()).hexdigest()[:20]})
        connection.execute(sa.text("UPDATE races SET deal = :deal WHERE id = :id"), keys)
        last = rows[-1].id
    op.create_index("ix_races_deal", "races", ["deal"])


def _index_wins() -> None:
    solved = sa.text("reason = 'solved'")
    op.create_index("ix_races_solved", "races", ["created_at"], sqlite_where=solved, postgresql_where=solved)
