"""Finding a player by name, and resetting a password. Running servers notice within two seconds."""

import secrets
from typing import TYPE_CHECKING, Annotated

import typer

from scorpion_core.wire.server_messages import Player
from scorpion_server.cli.failures import reporting_failures
from scorpion_server.cli.serve import DatabaseUrl
from scorpion_server.settings import DEFAULT_DATABASE_URL, SetupError

if TYPE_CHECKING:
    from sqlalchemy import Connection

Name = Annotated[str, typer.Argument(help="The player's name, in any letter case.")]


def reset_password(name: Name, database_url: DatabaseUrl = DEFAULT_DATABASE_URL) -> None:
    """Give a member a new random password, cancel their recovery code, and sign them and their bots out."""
    from scorpion_server.accounts.passwords import hash_password
    from scorpion_server.store.engines import writing
    from scorpion_server.store.people.owned_bots import take_back_account
    from scorpion_server.store.startup import open_database

    password = secrets.token_hex(8)
    hashed = hash_password(password)
    with (
        reporting_failures(),
        open_database(database_url, must_exist=True) as engine,
        writing(engine) as connection,
    ):
        player = player_named(connection, name)
        if player.kind != "member":
            raise SetupError(f"{player.name} is a {player.kind}, and has no password.")
        take_back_account(connection, player.id, password_hash=hashed, recovery_digest=None)
    typer.echo(f"The new password of {player.name} is {password}")


def player_named(connection: "Connection", name: str) -> Player:
    from scorpion_server.store.people.players import accounts_named

    accounts = accounts_named(connection, name.encode(errors="replace").decode())
    if not accounts:
        raise SetupError(f"No player is named {name!r}.")
    return accounts[0].player
