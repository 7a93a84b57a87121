"""The commands of `scorpion`."""

import typer

from scorpion_server.cli import bot, check, moderation, players, serve, solve, storage, verify

app = typer.Typer(
    help="Race a friend or a bot on the same deal of Scorpion solitaire.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's local variables could hold a token or a live seed.
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(check.check)
app.command()(bot.bot)
app.command()(solve.solve)
app.command()(verify.verify)
app.command()(storage.backup)
app.command()(storage.copy)
app.command()(players.reset_password)
app.command()(players.export_player)
app.command()(players.delete_player)
app.command(rich_help_panel="Moderation")(moderation.moderator)
app.command(rich_help_panel="Moderation")(moderation.queue)
app.command(rich_help_panel="Moderation")(moderation.dismiss)
app.command(rich_help_panel="Moderation")(moderation.rename)
app.command(rich_help_panel="Moderation")(moderation.ban)
app.command(rich_help_panel="Moderation")(moderation.unban)
app.command(rich_help_panel="Moderation")(moderation.void)
app.command(rich_help_panel="Moderation")(moderation.unvoid)
app.command(rich_help_panel="Moderation")(moderation.moderation_log)
