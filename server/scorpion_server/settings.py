"""What the operator chose."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

from scorpion_server.ids import new_token

DEFAULT_DATABASE_URL = "sqlite:///scorpion.db"
DEFAULT_SITE_NAME = "Scorpion Race"
DEFAULT_BACKUP_DAYS = 7


class SetupError(Exception):
    """Something that the operator must mend. Its text is one clear line, with no secret in it."""


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8080
    public_url: str | None = None
    site_name: str = DEFAULT_SITE_NAME
    contact: str | None = None
    database_url: str = field(default=DEFAULT_DATABASE_URL, repr=False)
    #: How long the backups of a SQLite database are kept. With 0, none is made.
    backup_days: int = DEFAULT_BACKUP_DAYS
    redis_url: str | None = field(default=None, repr=False)
    countdown_ms: int = 3000
    spectator_delay_ms: int = 60_000
    #: Whether this node starts a worker; and whether bot races are on, as they are with an outside worker.
    start_worker: bool = True
    bot_races: bool = True
    bot_pace: float = 1.0
    bot_token: str = field(default_factory=new_token, repr=False)
    metrics_token: str | None = field(default=None, repr=False)
    rate_limits: bool = True
    proves_ahead: bool = True
    races_need_account: bool = False
    blocked_words: tuple[str, ...] = field(default=(), repr=False)
    #: None stands for one proxy on this machine.
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] | None = None
    #: The origins of push services, beyond the known ones.
    push_origins: tuple[str, ...] = ()
    max_sockets: int = 20_000
    max_races: int = 20_000
