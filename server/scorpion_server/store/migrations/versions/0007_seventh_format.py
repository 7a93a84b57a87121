"""Contests, rivals, the inbox and clubs."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    _add_site_notice()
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
