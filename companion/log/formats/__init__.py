"""The files that plays travel in: one module a format, which writes it and reads it."""
