"""All reading of keys and all printing."""
