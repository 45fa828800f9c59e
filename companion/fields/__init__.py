"""The kinds of field from which a game declares its table, and the controls that show them."""
