"""What the benchmark scores, and the bare programs that it is measured against."""

import random
import sys
from datetime import UTC, datetime, timedelta

from tests.reference.keyflower_box import PRINTED, STORAGE, SUPPLY, WINTER_TILES
from tests.reference.tables import village_roads

BARE_TABLE = [
    sys.executable,
    "-c",
    "import typer, tabulate\n"
    "def main(): print(tabulate.tabulate([['Ana', 1], ['Luis', 2]], ['Player', 'Total']))\n"
    "typer.run(main)",
]
BARE_QUESTION = [
    sys.executable,
    "-c",
    "import typer, questionary\ndef main(): questionary.text('Name?').ask()\ntyper.run(main)",
]

FOUR_PLAYERS = [
    "Ana: home+ stable forge+ timber-yard+:5wood+1gold scholar key-guild boat:3b keyflower "
    "turn-order:3 4wood 3gold 6anvil 2pick 2saw 3red 1green purple",
    "Luis: home+ miner+ brewer mason+ barn:3stone+2iron windmill mercers-guild flipper "
    "turn-order:2 3wood 4stone 2iron 5gold 2blue",
    "Eva: keywood+ farrier+ fair well+ apothecary key-market craftsmans-guild sea-breese:2 boat:1b "
    "4red 3blue 5yellow 6green 2gold 1saw",
    "Zoë: home+ gold-mine+ smelter sculptor+ blacksmith+:4iron jeweller scribes watermill "
    "sea-bastion:7 turn-order:4 9gold 3anvil 2pick 3saw 5stone",
]

_STORED = {"wood": 4, "stone": 4, "iron": 4, "gold": 4}
EVERYTHING = [
    " ".join(
        [
            "Ana: flipper boat:3b purple",
            *WINTER_TILES,
            *(id + ":1wood+1stone+1iron+1gold" * (id in STORAGE) for id in PRINTED),
            *(
                f"{count - _STORED.get(item, 0)}{item}"
                for item, count in SUPPLY.items()
                if count > 1
            ),
        ]
    )
]

_PLAYS = [
    "@game patios\nAna: 4r 3g 2b bal:3\nLuis: 3g tub bal:bxxx\nAna: 2r extra:{n}\nLuis: 5b coins:1",
    "@game patzcuaro\nAna: 4candle 3toy / 5sweet / 2bread extra:{n}\nEva: 3skull / 2toy flipped",
    "@game rice-paddy\n@harvest black clean 1 2 3 4 5 6\nAna: spirits:19 3f 2 extra:{n}\nLuis: 4",
    "@game keyflower\n" + "\n".join(FOUR_PLAYERS) + " extra:{n}",
    "@game patchwork\n@level 2\nAna: buttons:23 empty:4 extra:{n}\nAutoma: buttons:10 7x7",
]
_UNFINISHED = "@game patios\n@played 2019-01-01T00:00:00Z\n@unfinished\n@step players\nAna:\nLuis:"


def villages_with_roads(count):
    rng = random.Random(1)
    roads = (village_roads(rng, tiles=36, roads=55) for _ in range(count))
    return ["Ana: sea-bastion roads:" + ",".join(map("-".join, village)) for village in roads]


def saved_plays(count):
    """The oldest is unfinished, so that `resume` has to find it."""
    start = datetime(2020, 1, 1, tzinfo=UTC)
    plays = [_UNFINISHED]
    for n in range(1, count):
        played = f"@played {start + timedelta(hours=n):%Y-%m-%dT%H:%M:%SZ}"
        plays.append(f"{_PLAYS[n % len(_PLAYS)].format(n=n % 50)}\n{played}")
    return "\n".join(plays)
