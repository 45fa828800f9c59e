"""From bytes to lines, from lines to words, from words to a transcript of a table."""
