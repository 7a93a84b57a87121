"""The bot worker that `scorpion serve` keeps running beside it."""

import asyncio
import contextlib
import logging
import os
import sys
from subprocess import DEVNULL, PIPE

from scorpion_server.logs import log
from scorpion_server.settings import Settings

RESTART_AFTER_S = 1


async def keep_worker_running(settings: Settings, url: str) -> None:
    # The bot needs no other secret of the server's; and a token among the arguments would show in `ps`.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SCORPION_")}
    environment["SCORPION_BOT_TOKEN"] = settings.bot_token
    while True:
        worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "scorpion_bot.bundled_worker", url, str(settings.bot_pace)),
            stdin=PIPE,
            stdout=DEVNULL,
            stderr=PIPE,
            env=environment,
            start_new_session=True,
        )
        try:
            while worker.stderr and (output := await worker.stderr.read(4096)):
                log("the bot worker says", text=output.decode(errors="replace").strip())
            status = await worker.wait()
        finally:
            with contextlib.suppress(ProcessLookupError):
                worker.kill()
        log("the bot worker exited", logging.WARNING, status=status)
        await asyncio.sleep(RESTART_AFTER_S)
