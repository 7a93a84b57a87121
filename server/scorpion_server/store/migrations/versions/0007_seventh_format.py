"""Contests, rivals, the inbox and clubs."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    _add_site_notice()
    _add_publishing()
    _add_inbox()


def _add_inbox() -> None:
    op.create_table(
        "inbox",
        sa.Column("player", sa.Text),
        sa.Column("id", sa.Text),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("facts", sa.Text, nullable=False),
        sa.Column("sender", sa.Text),
        sa.Column("lapses_at", sa.BigInteger),
        sa.Column("read", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("player", "id", name="pk_inbox"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_inbox_key", "inbox", ["key", "player"], unique=True)
    op.create_index("ix_inbox_sender", "inbox", ["sender", "player", "id"])
    op.create_index("ix_inbox_at", "inbox", ["at"])


def _add_site_notice() -> None:
    op.create_table(
        "site_notice",
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("ends_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("text", name="pk_site_notice"),
    )


def _add_publishing() -> None:
    op.add_column("races", sa.Column("ended_at", sa.BigInteger))
    op.add_column("races", sa.Column("published_at", sa.BigInteger))
    op.execute(
        "UPDATE races SET ended_at = (SELECT max(finished_at) FROM seats WHERE seats.race = races.id) "
        "WHERE status = 'finished'"
    )
    for name, column, condition in (
        ("unpublished", "ended_at", "ended_at IS NOT NULL AND published_at IS NULL AND (listed OR ranked)"),
        ("published", "published_at", "published_at IS NOT NULL"),
    ):
        where = sa.text(condition)
        op.create_index(f"ix_races_{name}", "races", [column], sqlite_where=where, postgresql_where=where)
    op.create_table(
        "last_published",
        sa.Column("id", sa.Integer, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_last_published"),
    )
