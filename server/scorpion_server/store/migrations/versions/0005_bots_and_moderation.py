"""Owned bots, shared deals, and what moderation keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("races", sa.Column("voided_at", sa.BigInteger()))
