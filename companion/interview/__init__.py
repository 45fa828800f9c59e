"""What to ask next, and what an answer does to a play. Nothing here reads, prints or saves."""
