"""The rig's PostgreSQL and Redis servers, which skip the test where they are not installed."""

from rig import postgres, redis
from rig.programs import MissingProgramError
from tests.support.programs import missing


class _SkipIfMissing:
    def __init__(self):
        try:
            super().__init__()
        except MissingProgramError as error:
            missing(str(error))


class Postgres(_SkipIfMissing, postgres.Postgres):
    # Only a power cut could tell that nothing is synced. Autovacuum would visit every test's database.
    settings = (*postgres.Postgres.settings, "fsync=off", "autovacuum=off")


class Redis(_SkipIfMissing, redis.Redis):
    pass
