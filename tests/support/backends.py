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
    pass


class Redis(_SkipIfMissing, redis.Redis):
    pass
