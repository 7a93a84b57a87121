"""The sixth format. Each step is a function of its own."""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
