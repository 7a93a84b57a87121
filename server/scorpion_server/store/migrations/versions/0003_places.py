"""A place for each seat, a count of seats for each race, and plain names for the table of nodes."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("races", sa.Column("seat_count", sa.Integer(), nullable=False, server_default="2"))
    op.execute("UPDATE races SET seat_count = 1 WHERE mode IN ('solo', 'daily')")
    op.add_column("seats", sa.Column("place", sa.Integer()))
    op.execute("UPDATE seats SET place = 1 WHERE outcome IN ('won', 'drawn')")
    op.execute("UPDATE seats SET place = 2 WHERE outcome = 'lost' AND opponent IS NOT NULL")

    op.create_table(
        "nodes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.Column("space_probe", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("id", name="pk_nodes"),
    )
    op.execute("INSERT INTO nodes (id, seen_at) SELECT id, seen_at FROM holders")
    op.drop_table("holders")
