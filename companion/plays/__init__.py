"""Saved plays: playing, correcting, exporting and importing them."""
