"""What an operator can do to a player. Running servers notice within two seconds."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from scorpion_core.wire.server_messages import Player
from scorpion_server.cli.failures import reporting_failures
from scorpion_server.cli.serve import DatabaseUrl
from scorpion_server.clock import now_ms
from scorpion_server.settings import DEFAULT_DATABASE_URL, SetupError

if TYPE_CHECKING:
    from sqlalchemy import Connection

Name = Annotated[str, typer.Argument(help="The player's name, in any letter case.")]


def reset_password(name: Name, database_url: DatabaseUrl = DEFAULT_DATABASE_URL) -> None:
    """Give a member a new random password, cancel their recovery code, and sign them out everywhere."""
    from scorpion_server.accounts.passwords import hash_password
    from scorpion_server.store.players import revoke_tokens

    password = secrets.token_hex(8)
    hashed = hash_password(password)
    with _changing(database_url, name) as (connection, player):
        if player.kind != "member":
            raise SetupError(f"{player.name} is a {player.kind}, and has no password.")
        revoke_tokens(connection, player.id, password_hash=hashed, recovery_digest=None)
    typer.echo(f"The new password of {player.name} is {password}")


def ban(name: Name, database_url: DatabaseUrl = DEFAULT_DATABASE_URL) -> None:
    """Sign a player out for good, and take them off the leaderboards."""
    from scorpion_server.store.players import revoke_tokens

    with _changing(database_url, name) as (connection, player):
        revoke_tokens(connection, player.id, banned_at=now_ms())
    typer.echo(f"{player.name} is banned.")


def unban(name: Name, database_url: DatabaseUrl = DEFAULT_DATABASE_URL) -> None:
    """Lift a ban."""
    from scorpion_server.store.players import change

    with _changing(database_url, name) as (connection, player):
        change(connection, player.id, banned_at=None)
    typer.echo(f"{player.name} is not banned.")


@contextmanager
def _changing(database_url: str, name: str) -> Iterator[tuple["Connection", Player]]:
    from scorpion_server.store.engines import writing
    from scorpion_server.store.players import accounts_named
    from scorpion_server.store.startup import open_database

    with (
        reporting_failures(),
        open_database(database_url, must_exist=True) as engine,
        writing(engine) as connection,
    ):
        accounts = accounts_named(connection, name.encode(errors="replace").decode())
        if not accounts:
            raise SetupError(f"No player is named {name!r}.")
        yield connection, accounts[0].player
