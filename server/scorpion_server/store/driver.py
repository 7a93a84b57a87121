"""Runs the statements that every game needs on the driver's own cursor, in the caller's transaction.

SQLAlchemy still writes their SQL. Running it too takes more CPU than the database does: a short read then
costs 316 µs in place of 67.
Any other statement is better run by `Connection.execute`, which also converts flags and JSON.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Dialect, Select, Update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler


def run(connection: Connection, statement: Select[*tuple[Any, ...]] | Update, **values: object) -> list[Any]:
    """Takes a module's constant, and returns its rows as named tuples. SQLite gives a flag as 0 or 1."""
    compiled, make_row = _compile(statement, connection.dialect)
    state = compiled.construct_expanded_state(values)
    parameters = state.positional_parameters if compiled.positional else state.parameters
    return list(map(make_row, run_sql(connection, state.statement, parameters)))


def run_sql(
    connection: Connection, sql: str, parameters: Sequence[object] | Mapping[str, object] = ()
) -> Sequence[Any]:
    """It fails as `Connection.execute` does."""
    dialect, pooled = connection.dialect, connection.connection
    try:
        cursor = pooled.cursor()
        cursor.execute(sql, parameters)
        return cursor.fetchall() if cursor.description else ()
    except dialect.loaded_dbapi.Error as error:
        if dialect.is_disconnect(error, pooled, None):
            connection.invalidate(error)
        raise DBAPIError.instance(sql, None, error, dialect.loaded_dbapi.Error, dialect=dialect) from error


@lru_cache(maxsize=128)
def _compile(
    statement: Select[*tuple[Any, ...]] | Update, dialect: Dialect
) -> tuple[SQLCompiler, Callable[[Any], Any]]:
    row = namedtuple("row", map(str, statement.exported_columns.keys()), rename=True)  # type: ignore[misc]
    return statement.compile(dialect=dialect), row._make
