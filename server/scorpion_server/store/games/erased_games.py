"""A deleted player's solo games are gone for every reader at once, though their rows may take a while."""

from sqlalchemy import exists

from scorpion_server.store.games.kinds import IS_SOLO
from scorpion_server.store.schema import players, races, seats

_seat, _player = seats.alias(), players.alias()

#: For a row of `races`.
IS_ERASED = IS_SOLO & exists().where(
    _seat.c.race == races.c.id, _player.c.id == _seat.c.player, _player.c.deleted_at.is_not(None)
).correlate(races)
