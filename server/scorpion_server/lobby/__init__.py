"""How games begin: deals, invitations, bots and quick match."""
