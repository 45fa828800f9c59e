"""The entry point, the command tree and its help."""
