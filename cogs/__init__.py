"""One thin cog for each family of commands. Each is loaded by name, so shared classes live in `bot`."""
