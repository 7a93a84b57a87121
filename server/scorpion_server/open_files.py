"""How the process's limit on open files is shared out, since every connection takes one."""

import contextlib
import sys
from typing import NamedTuple

from scorpion_server.settings import Settings

#: The lesser of these is kept for HTTP, the database, the solver, and sockets that are being refused.
_RESERVE_SHARE = 3 / 8
_RESERVE_FILES = 2048
_ENOUGH = 65_536
#: More than a site comes to without its operator's having thought about size.
_PLENTY_OF_SOCKETS = 2000


class FileBudget(NamedTuple):
    sockets: int
    #: How many HTTP connections may stay open between requests.
    kept_alive: int


def share_out(files: int, sockets_wanted: int) -> FileBudget:
    sockets = min(sockets_wanted, files - min(int(files * _RESERVE_SHARE), _RESERVE_FILES))
    return FileBudget(sockets, (files - sockets) // 3)


def is_too_few(sockets: int, sockets_wanted: int) -> bool:
    """Whether to warn at the start. The default is only a ceiling, which nobody has asked to reach."""
    return sockets < (_PLENTY_OF_SOCKETS if sockets_wanted == Settings.max_sockets else sockets_wanted)


def raise_file_limit() -> int:
    """As far as the system allows. Returns the limit that holds then."""
    if sys.platform == "win32":
        return _ENOUGH
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _ENOUGH if hard == resource.RLIM_INFINITY else hard
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
