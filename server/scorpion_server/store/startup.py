"""Opens a database for use: checks whose it is, and migrates it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Timer
from typing import Literal, TypeAlias

from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DBAPIError

from scorpion_server.house_bots import HOUSE_BOTS
from scorpion_server.logs import log
from scorpion_server.settings import SetupError
from scorpion_server.store.backups.folder import BackupFolder
from scorpion_server.store.checkpoints import holding_off_checkpoints
from scorpion_server.store.engines import cause_of, open_engine, parse_url, reading, sqlite_path, writing
from scorpion_server.store.people.players import add_house_bots
from scorpion_server.store.server_lock import lock_file, lock_postgres, share_postgres
from scorpion_server.store.waits import LONG_WAIT_S, WaitLog
from scorpion_server.store.wiping import wipe_after_upgrade

MIGRATIONS = Path(__file__).parent / "migrations"
#: Oldest first. A migration's file name begins with its revision.
REVISIONS = sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))

Use: TypeAlias = Literal["alone", "cluster", "beside"]


@contextmanager
def open_database(
    text: str, use: Use = "beside", *, must_exist: bool = False, backs_up: bool = True
) -> Iterator[Engine]:
    """`use` says whether this is the only server, one of many, or a command run beside whatever serves."""
    url = parse_url(text)
    path = sqlite_path(url)
    where = str(path or url.set(drivername="postgresql", query={}).render_as_string(hide_password=True))
    if path and not path.parent.is_dir():
        raise SetupError(f"Cannot open the database {where}: the folder {path.parent} does not exist.")
    if path and must_exist and not path.is_file():
        raise SetupError(f"There is no database at {where}.")
    if path and not path.exists():
        try:
            path.touch(mode=0o600)  # It will hold password hashes and live seeds.
        except OSError as error:
            raise SetupError(f"Cannot create the database {where}: {error.strerror}.") from None
    with ExitStack() as stack:
        engine = open_engine(url)
        stack.callback(engine.dispose)
        try:
            with _logging_a_wait(), reading(engine) as connection:
                if not path:
                    _check_encoding(connection, where)
                current = _is_current(connection, where)
            if use != "beside":
                lock = share_postgres if use == "cluster" else lock_postgres
                stack.enter_context(lock_file(path) if path else lock(engine))
            elif path:
                stack.enter_context(holding_off_checkpoints(path))
            if path:
                with reading(engine) as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            if not current:
                if path and backs_up:
                    _back_up_before_migrating(engine, path, is_alone=use == "alone")
                _migrate(engine)
            if path:
                wipe_after_upgrade(engine)
            yield engine
        except (DBAPIError, sqlite3.Error) as error:
            raise SetupError(f"Cannot use the database {where}: {cause_of(error)}.") from None


@contextmanager
def _logging_a_wait() -> Iterator[None]:
    """A pooler with no connection to spare lets a client in, and leaves its first query unanswered."""
    timer = Timer(LONG_WAIT_S, WaitLog().waiting)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _check_encoding(connection: Connection, where: str) -> None:
    # SQL_ASCII keeps whatever bytes it is given.
    if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) not in ("UTF8", "SQL_ASCII"):
        raise SetupError(
            f"The database {where} is in {encoding}, which cannot hold every name. It was left untouched. "
            "Make one with `createdb -E UTF8 -T template0 --locale C`, and move any games there with pg_dump."
        )


def _is_current(connection: Connection, where: str) -> bool:
    tables = inspect(connection).get_table_names()
    if "alembic_version" not in tables:
        if tables:
            raise SetupError(f"The database {where} holds another program's tables. It was left untouched.")
        return False
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision not in REVISIONS:
        raise SetupError(
            f"The database {where} comes from a newer version of Scorpion Race. It was left untouched."
        )
    return bool(revision == REVISIONS[-1])


def _back_up_before_migrating(engine: Engine, path: Path, *, is_alone: bool) -> None:
    if not inspect(engine).get_table_names():
        return
    folder = BackupFolder(path)
    try:
        if is_alone:
            folder.sweep()
        log("backed up", file=folder.take("upgrade"))
    except SetupError as error:
        raise SetupError(
            f"{error} The database was not upgraded. To upgrade with no backup, serve with --backup-days 0."
        ) from None


def _migrate(engine: Engine) -> None:
    # Importing Alembic would be a fifth of an ordinary start.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    # Nodes that start together queue for this transaction, and all but the first find nothing to do.
    with writing(engine, patient=True) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        add_house_bots(connection, HOUSE_BOTS.values(), own_names=True)
