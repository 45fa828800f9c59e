"""Everything that is drawn: text, tables, sheets and charts."""
