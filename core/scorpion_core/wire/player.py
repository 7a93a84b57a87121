"""A player, as anybody may see them."""

from typing import Literal, TypeAlias

from msgspec import Struct

PlayerKind: TypeAlias = Literal["guest", "member", "bot"]


class Player(Struct, frozen=True, gc=False, omit_defaults=True):
    id: str
    name: str
    kind: PlayerKind
    deleted: bool = False
    #: A lasting bot is also banned while its owner is.
    banned: bool = False
    #: Whether it is one of the server's own bots.
    house: bool = False
    #: Whether it is a bot that a member owns.
    lasting: bool = False

    @property
    def is_gone(self) -> bool:
        return self.deleted or self.banned
