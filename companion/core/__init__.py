"""A game, the one way from lines to a sheet, and text laid out for any width."""
