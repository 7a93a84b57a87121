"""How games begin: deals, invitations, ghosts and who may race."""
