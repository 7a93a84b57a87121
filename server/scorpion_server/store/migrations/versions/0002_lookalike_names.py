"""Skeletons of names, deletion as a flag, and tokens that sign out together."""

import sqlalchemy as sa
from alembic import op

from scorpion_server.store.people.name_keys import skeletons_of

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", sa.Column("skeleton", sa.Text()))
    op.add_column("players", sa.Column("lower_skeleton", sa.Text()))
    op.add_column("players", sa.Column("deleted_at", sa.BigInteger()))
    op.add_column("tokens", sa.Column("pair", sa.Text()))
    op.execute("UPDATE players SET deleted_at = COALESCE(changed_at, created_at) WHERE name_key IS NULL")

    connection = op.get_bind()
    named = connection.execute(sa.text("SELECT id, name FROM players WHERE name_key IS NOT NULL")).all()
    fill = sa.text("UPDATE players SET skeleton = :as_written, lower_skeleton = :lower_case WHERE id = :id")
    if named:
        connection.execute(fill, [{"id": row.id, **skeletons_of(row.name)._asdict()} for row in named])
    op.create_index("ix_players_skeleton", "players", ["skeleton"])
    op.create_index("ix_players_lower_skeleton", "players", ["lower_skeleton"])
