"""The commands of `scorpion`."""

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
