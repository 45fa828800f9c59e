"""Pure, exact scoring rules for five board games: one subpackage a game."""
