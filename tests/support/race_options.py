"""A race's options for a test, which names only the fields that it cares about."""

from scorpion_server.races.events import Access, Clocks, DealOrigin, RaceOptions, Stakes
from tests.support.client import WINNABLE

_GROUPS = {"deal": DealOrigin, "clocks": Clocks, "access": Access, "stakes": Stakes}


def race_options(mode, seed=WINNABLE, **fields):
    fields["seed"] = seed
    groups = {
        name: group(**{field: fields.pop(field) for field in group.__struct_fields__ if field in fields})
        for name, group in _GROUPS.items()
    }
    return RaceOptions(mode, "classic", **groups, **fields)
