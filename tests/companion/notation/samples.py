"""A cleanly typed table of each game. The harvest figures are invented."""

INVENTED_HARVEST = [
    "@harvest black clean 10 20 30 40 50 60",
    "@harvest black insect 8 16 24 32 40 48",
    "@harvest black weed 6 12 18 24 30 36",
    "@harvest black infested 4 8 12 16 20 24",
    "@harvest grey clean 15 30 45 60 75 90",
]

TABLES = {
    "patios": [
        "@variant long sudden-win",
        "Ana María: 4r 3g 2b bal:3 works",
        "Iñaki: 3g tub bal:bxxx",
        "Ana María: 2r 1b coins:1",
        "Iñaki: none",
    ],
    "patzcuaro": [
        "@objects candle sweet portrait",
        "@colours 6 pink green purple yellow",
        "Ana María: 4candle 3bottle 3skull 2pink 2green / 5sweet 2bread 3purple"
        " / 5portrait 1yellow 1pink levels:1",
        "Iñaki: 7toy 2pink flipped",
    ],
    "rice-paddy": [
        *INVENTED_HARVEST,
        "@round 4",
        "Ana María: spirits:7,36 rice:18 3f 2iw 5ii:3 goal:12 spent:9",
        "Iñaki: rice:5 2w",
    ],
    "keyflower": [
        "Ana María: home+ gold-mine+ timber-yard+:5wood+1gold scholar key-guild turn-order:3"
        " 6anvil 2pick 2saw",
        "Iñaki: boat:3b jeweller 4wood sea-bastion roads:a-b-c-a,c-d-e-c",
    ],
    "patchwork": [
        "@level 3",
        "Ana María: buttons:23 empty:4 7x7 first",
        "Automa: buttons:10 patches:3 patch-buttons:5",
    ],
}
TOTALS = {
    "patios": {"Ana María": 16.5, "Iñaki": 8},
    "patzcuaro": {"Ana María": 69, "Iñaki": 2},
    "rice-paddy": {"Ana María": 112, "Iñaki": 17},
    "keyflower": {"Ana María": 54, "Iñaki": 13},
    "patchwork": {"Ana María": 22, "Automa": 13},
}
SOLO = [
    "@level 3",
    "@deck normal",
    "@cards ours",
    "@leather revised",
    "@seed 7",
    "@patch 1 3/2",
    "@patch 2 1/4",
    "@patch 3 2/2/4",
    "@patch 4 7/1",
    "Ana:",
    "@you take:1",
    "@automa card:9 take:1",
    "@you pass",
    "@you buttons:9",
]


def lines_of(game, text):
    """Lines are separated by a bar. Rice Paddy's figures come last, to keep the line numbers."""
    return text.split(" | ") + INVENTED_HARVEST * (game == "rice-paddy")


def file_of(lines):
    return "".join(f"{line}\n" for line in lines)
