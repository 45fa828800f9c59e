"""The commands that every game shares, and those on saved plays."""
