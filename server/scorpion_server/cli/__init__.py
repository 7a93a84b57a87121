"""The `scorpion` command. Each subcommand imports what it needs late, so that all start quickly."""
