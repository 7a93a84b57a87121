"""Who may see a game or a party.

An id is unguessable, and works as a link for whoever has it. So `may_see` decides who is told an id, or
finds the game in a list. `store/games/visible_games.py` has the same rule in SQL.

A club's games are the exception: `store/clubs/access.py` asks `may_see` of whoever brings one's id, too.
"""

from collections.abc import Collection

from msgspec import Struct


class Viewer(Struct, frozen=True):
    #: Their own id, and those of the bots that they own.
    players: frozenset[str] = frozenset()
    is_moderator: bool = False


STRANGER = Viewer()


class Visibility(Struct, frozen=True):
    """Of a game or a party."""

    people: Collection[str]
    is_public: bool = False
    #: Whether it can reach a leaderboard, or has been reported or voided.
    concerns_moderators: bool = False


def may_see(subject: Visibility, viewer: Viewer) -> bool:
    if subject.is_public or (subject.concerns_moderators and viewer.is_moderator):
        return True
    return not viewer.players.isdisjoint(subject.people)
