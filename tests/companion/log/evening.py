"""A guided game of Patios, as lines typed at its forms."""

ANSWERS = [
    "Ana, Luis",
    "",
    "",
    "2red",
    "1green",
    "",
    "2blue",
    "1red",
    "",
    "1green",
    "2blue",
    "0",
    "0",
    "",
]
TOTALS = {"Ana": 5, "Luis": 4}
