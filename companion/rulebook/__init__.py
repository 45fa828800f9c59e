"""Rule texts, set-up steps and house rules."""
