"""The kinds of game, as conditions on a row of `races`."""

from scorpion_server.races.kinds import modes_where
from scorpion_server.store.schema import races

IS_SOLO = races.c.mode.in_(modes_where(lambda kind: kind.is_solo))
IS_CASUAL = races.c.mode.in_(modes_where(lambda kind: kind.is_casual))
IS_ROUND = races.c.mode.in_(modes_where(lambda kind: kind.is_round))
IS_ON_BOT_LADDER = races.c.mode.in_(modes_where(lambda kind: kind.is_on_bot_ladder))
IS_GO = races.c.mode == "contest"
