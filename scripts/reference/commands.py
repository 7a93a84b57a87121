"""The page of commands, which says what their `--help` does."""

from collections.abc import Iterator
from typing import Any

import typer

from scorpion_server.cli.app import app
from scripts.reference.markdown import codes, table


def page() -> Iterator[str]:
    group: Any = typer.main.get_command(app)
    yield "# Commands"
    yield "`scorpion COMMAND --help` says the same, and `scorpion --version` prints the version."
    for name, command in group.commands.items():
        yield from (f"## `scorpion {name}`", command.help)
        rows = [_row(each) for each in command.params if not each.hidden]
        yield table(("argument or flag", "environment variable", "default", "meaning"), rows)


def _row(parameter: Any) -> list[str]:
    names = parameter.opts if parameter.param_type_name == "option" else [parameter.name.upper()]
    variables = [parameter.envvar] if isinstance(parameter.envvar, str) else parameter.envvar or []
    return [codes(names), codes(variables), _default(parameter), parameter.help or ""]


def _default(parameter: Any) -> str:
    if isinstance(parameter.show_default, str):
        return parameter.show_default
    return "" if parameter.default in (None, False, "") else f"`{parameter.default}`"
