"""One play in progress: apply an edit, save it, and give each seat its form."""
