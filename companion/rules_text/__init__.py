"""Rule topics and set-up steps, and their search."""
