"""Parties and their members."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "parties",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text()),
        sa.Column("code", sa.Text()),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("format", sa.Text(), nullable=False),
        sa.Column("target", sa.Integer(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("player_count", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("starts_at", sa.BigInteger()),
        sa.Column("in_lobby", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("wake_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_parties"),
    )
    for name, column, given, unique in (
        ("ix_parties_origin", "origin", "origin", True),
        ("ix_parties_code", "code", "code", True),
        ("ix_parties_host", "host", "code", False),
        ("ix_parties_wake", "wake_at", "wake_at", False),
    ):
        where = sa.text(f"{given} IS NOT NULL")
        op.create_index(name, "parties", [column], unique=unique, sqlite_where=where, postgresql_where=where)
    op.create_index("ix_parties_lobby", "parties", ["in_lobby", "player_count"])

    op.create_table(
        "members",
        sa.Column("party", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("has_left", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("party", "player", name="pk_members"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_members_player", "members", ["player"])
