"""The one loop: next form, ask, submit, save."""
