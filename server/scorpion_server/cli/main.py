"""The entry point."""

import io
import sys

import typer

from scorpion_server.cli import bot, players, serve, solve, storage, verify

app = typer.Typer(
    help="Race a friend or a bot on the same deal of Scorpion solitaire.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's local variables could hold a token or a live seed.
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(bot.bot)
app.command()(solve.solve)
app.command()(verify.verify)
app.command()(storage.backup)
app.command()(storage.copy)
app.command()(players.reset_password)
app.command()(players.ban)
app.command()(players.unban)


def main() -> None:
    # A console or a pipe may lack a letter of a name or a path, and by then the command's work is done.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app()


if __name__ == "__main__":
    main()
