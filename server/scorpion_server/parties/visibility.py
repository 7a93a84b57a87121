"""Who may see the party that follows another."""

from scorpion_server.parties.party import Party
from scorpion_server.visibility import Viewer, Visibility, may_see


def next_party_for(party: Party, viewer: Viewer) -> str | None:
    """The next party opens with the same people and settings.

    The id of a party that the lobby never showed can only have come from its people. That link leads on, as
    their code does, so that a big screen can follow. An id from the lobby leads to nothing private.
    """
    if not party.was_public or may_see(Visibility(party.people, party.options.is_public), viewer):
        return party.next
    return None
