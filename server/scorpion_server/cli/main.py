"""The entry point."""

import typer

app = typer.Typer(
    help="Race a friend or a bot on the same deal of Scorpion solitaire.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's local variables could hold a token or a live seed.
    pretty_exceptions_enable=False,
)


def main() -> None:
    app()
