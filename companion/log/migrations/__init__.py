"""Steps that bring a file of an earlier release up to date."""
