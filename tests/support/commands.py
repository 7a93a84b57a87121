"""The `scorpion` command, as an operator runs it."""

import os
import subprocess

from rig.server import SCORPION


def scorpion(*arguments, env=None, **options):
    command = [SCORPION, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=120, env={**os.environ, **(env or {})}, **options
    )


def failure_of(*arguments, **options):
    """The one line with which a command fails."""
    done = scorpion(*arguments, **options)
    assert done.returncode != 0, done
    (line,) = done.stderr.splitlines()
    return line
