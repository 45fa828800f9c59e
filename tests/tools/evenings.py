"""A whole guided game of each kind, as answers that work in any language, with its right totals.

1 and 0 answer yes and no. The harvest figures are invented.
"""

from typing import NamedTuple


class Evening(NamedTuple):
    answers: list[str]
    totals: dict[str, float]
    winners: list[str]


def answers(*groups):
    return [answer for group in groups for answer in group.split("|")]


PATIOS = Evening(
    answers(
        "Ana|Luis|||0",  # no more players, no variants, no set-up steps
        "4|3|2|1|3|",  # red and green trios; 2 + 2 + 3, less 2 for works on ten cards
        "0|3|0|1|bxxx|1|",  # the Tub goes blue, as recommended: a green trio and 1 + 4
        "",
        "0|0|3|0|",  # a blue trio
        "3|0|0|0|2",  # a red trio; works leave 3
        "",
        "2|0|0|0|",  # 2
        "0|1|0|0|",  # 1
        "1|2",  # coins
        "",
    ),
    {"Ana": 15 + 7 + 0.5, "Luis": 8 + 4 + 1},
    ["Ana"],
)

PATZCUARO = Evening(
    answers(
        "Ana|Luis||0",
        "1 4 5",  # candle, sweet, portrait
        "1|1 2 3 4|6|0",  # 6 for a card of each colour
        "",  # three petals: counted by the players
        "4 velas, 3 bottles, 3 sku|1122|5 sweets 2 pan|333|5 portraits|4 1|1|0",  # 69
        "3 toys 1 candle|12|2 toys|4|0|1",  # 4 + 4, flipped
        "",
    ),
    {"Ana": 69, "Luis": 3},
    ["Ana"],
)

RICE_PADDY = Evening(
    answers(
        "Ana|Luis||0",
        "19|14|||||||",  # Luis goes first and finds nothing to take: 5 and 0
        "7|2|1|2||10||0|3|||",  # robbed, paid 5, 7 clears an insect: 16 and 1
        "3|4||2|3||12|||8|4|",  # 20 and 18
        "36|38|1||||||||",  # 5 more a paddy, on a cell that is known: 39 and 29
        "21|39|||||||2|2|41|",  # 43 and 40, which Luis counts as 41
        "5|6|||||",  # 47 and 52
        "3|1 3||60|2|4|1||15|12|",  # 21 clears the weed: 47 + 60 + 5; and 52 + 15 + 12 farmers
    ),
    {"Ana": 112, "Luis": 79},
    ["Ana"],
)

KEYFLOWER = Evening(
    answers(
        "Ana|Luis||0",
        "stable||forge timber yard|scholar, key guild|keyflower|home timber",
        "3|1|1|3",  # on the Timber yard 3 wood and a gold; a turn-order tile with 3 neighbours
        "2|6|2|2|1",  # 2 gold, skills, and the purple marker
        "|3b||windmill|bastion||a-b-c-a c-d-e-c|0|4|1|2|0",
        "",
    ),
    # Ana: home 5, Forge 3, transport 4, storage with purple 15, gold 2, skills 25, turn order 3.
    # Luis: trip 5, and 7 resources that boat 3b turns into gold.
    {"Ana": 57, "Luis": 12},
    ["Ana"],
)

EVENINGS = {
    "patios": PATIOS,
    "patzcuaro": PATZCUARO,
    "rice-paddy": RICE_PADDY,
    "keyflower": KEYFLOWER,
}
