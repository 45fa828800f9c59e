"""A whole guided game of each kind, as answers that work in any language, with its right totals.

The last answer accepts the board. The harvest figures are invented.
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
        "Ana|Luis||",  # nobody else, and no variants
        "4red 3green 2blue +3",  # red and green trios; 2 + 2 + 3, less 2 for works on ten cards
        "3green +bxxx tub",  # the Tub goes blue: a green trio and 1 + 4
        "3blue",  # a blue trio
        "3red works",  # a red trio; works leave 3
        "2red|1green",
        "1 2",  # coins
        "",
    ),
    {"Ana": 15 + 7 + 0.5, "Luis": 8 + 4 + 1},
    ["Ana"],
)
PATZCUARO = Evening(
    answers(
        "Ana|Luis|",
        "candle sweet portrait",
        "6 pink green purple yellow",
        "",  # three petals: counted by the players
        "4 velas, 3 bottles, 3 skulls 2pink 2green / 5 sweets 2 pan 3purple / "
        "5portrait yellow pink levels:1",  # 69
        "3 toys 1 candle pink green / 2 toys yellow flipped",  # 4 + 4 - 5
        "",
    ),
    {"Ana": 69, "Luis": 3},
    ["Ana"],
)
RICE_PADDY = Evening(
    answers(
        "Ana|Luis||",  # every round is tracked
        "19 14||",  # Luis goes first and finds nothing to take: 5 and 0
        "7 2|1i spent:3|10|",  # robbed, paid 5, 7 clears an insect: 16 and 1
        "3 4||2w goal:8 spent:4|12",  # 20 and 18
        "36 38|1|",  # 5 more a paddy, on a cell that is known: 39 and 29
        "21 39||counted:41",  # 43 and 40, which Luis counts as 41
        "5 6||",  # 47 and 52
        "3fw|60|2:1|15|12",  # 21 clears the weed: 47 + 60 + 5; and 52 + 15 + 12 farmers
        "",
    ),
    {"Ana": 112, "Luis": 79},
    ["Ana"],
)
KEYFLOWER = Evening(
    answers(
        "Ana|Luis||",  # no expansions
        "home+ stable forge timber-yard+:3wood+1gold scholar key-guild keyflower turn-order:3 "
        "2gold 6anvil 2pick 2saw purple",
        "boat:3b windmill sea-bastion roads:a-b-c-a,c-d-e-c 4wood 1stone 2iron",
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
