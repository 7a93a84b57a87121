"""`scorpion bot`."""

import logging
import math
from typing import Annotated

import typer

from scorpion_core.parsing.pasted import find_id, find_invite, find_link
from scorpion_server.parties.codes import read_code

_LOCAL = "http://127.0.0.1:8080"


def bot(
    url: Annotated[
        str | None,
        typer.Option(
            envvar="SCORPION_URL", help="The server's http address.", show_default=f"the link's, or {_LOCAL}"
        ),
    ] = None,
    race: Annotated[
        str | None,
        typer.Option(
            metavar="LINK|ID", help="Take the free seat of this invite link or race, play, and exit."
        ),
    ] = None,
    invite: Annotated[str | None, typer.Option(metavar="KEY", help="The invite, if --race is an id.")] = None,
    party: Annotated[
        str | None,
        typer.Option(
            "--party", "--code", metavar="LINK|CODE", help="Enter this party, race every round, and exit."
        ),
    ] = None,
    level: Annotated[int, typer.Option(min=1, max=5, help="How well it plays there.")] = 3,
    pace: Annotated[float, typer.Option(min=0, help="A factor on thinking time; 0 for none.")] = 1,
    token: Annotated[
        str | None, typer.Option(envvar="SCORPION_BOT_TOKEN", help="For a worker: the server's --bot-token.")
    ] = None,
    exit_with_stdin: Annotated[
        bool, typer.Option("--exit-with-stdin", help="Stop when standard input closes.")
    ] = False,
) -> None:
    """Play one race or party as a bot or, given neither, serve all of a server's bot races."""
    from scorpion_bot.client.guest import play_invited
    from scorpion_bot.client.party_guest import play_party
    from scorpion_bot.errors import BotError
    from scorpion_bot.running import (
        read_invite_link,
        read_join_link,
        run_until_stopped,
        serve_races,
        server_address,
    )

    if race is not None and party is not None:
        raise typer.BadParameter("Give only one of --race and --party.")
    if race is not None and find_link(race, "join"):
        race, party = None, race
    if party is not None and ("/" in party or find_link(party, "join")):
        try:
            site, party = read_join_link(party)
        except BotError as error:
            raise typer.BadParameter(str(error), param_hint="--party") from None
        url = url or site
    party = party and (read_code(party) or party)
    invite = invite and find_invite(invite)
    if race is not None and "/" in race:
        try:
            link = read_invite_link(race)
        except BotError as error:
            raise typer.BadParameter(str(error), param_hint="--race") from None
        url, race, invite = url or link.url, link.race, invite or link.invite
        if invite is None:
            raise typer.BadParameter("That link is for watching. Give the invite link.", param_hint="--race")
    race = race and find_id(race, "race")
    if (race is None) != (invite is None):
        raise typer.BadParameter("--race and --invite go together.")
    if not math.isfinite(pace):
        raise typer.BadParameter("--pace must be a finite number.")
    try:
        url = server_address(_LOCAL if url is None else url)
    except BotError as error:
        raise typer.BadParameter(str(error), param_hint="--url") from None

    logging.basicConfig(level=logging.INFO, format="scorpion bot: %(message)s")
    try:
        if race is not None and invite is not None:
            playing = play_invited(url, race, invite, level, pace)
            state = run_until_stopped(playing, exit_with_stdin=exit_with_stdin)
            if state and (result := state.result):
                outcome = {None: "Nobody won", state.you: "The bot won"}.get(result.winner, "The bot lost")
                typer.echo(f"{outcome} ({result.reason}).")
        elif party is not None:
            if ended := run_until_stopped(
                play_party(url, party, level, pace), exit_with_stdin=exit_with_stdin
            ):
                table, player = ended[0].members, ended[1]
                rank = next((member.rank for member in table if member.player.id == player), None)
                typer.echo(
                    f"The party is over. The bot ranks {rank} of {sum(bool(each.rank) for each in table)}."
                )
        elif token:
            run_until_stopped(serve_races(url, token, pace), exit_with_stdin=exit_with_stdin)
        else:
            raise typer.BadParameter(
                "Give --race and --invite to play one race, --party for a party, or --token to be a worker."
            )
    except BotError as error:
        typer.echo(f"scorpion bot: {error}", err=True)
        raise typer.Exit(1) from None
