"""Invented plays, in the shape of a BG Stats export."""

import json
import random
import uuid
from datetime import datetime, timedelta

PEOPLE = ["Ana", "Luis", "Zoë: la vecina", "Anonymous player", "Automa", "Eva", "Iker"]
ANA, LUIS, ZOE, ANONYMOUS, AUTOMA, EVA, IKER = range(1, len(PEOPLE) + 1)
GAMES = {"Patchwork": 163412, "Keyflower (de Luis)": 122515, "Catan": 13, "Patios": 299803}
PATCHWORK, KEYFLOWER, CATAN, PATIOS = range(1, len(GAMES) + 1)


def play(number, game, *seats, date="2026-02-07 18:40:00", **fields):
    """Each seat is a player, a score as it was typed, and whether they won."""
    return {
        "uuid": str(uuid.UUID(int=random.Random(number).getrandbits(128), version=4)),
        **dict.fromkeys(("modificationDate", "entryDate", "playDate"), date),
        "usesTeams": False,
        "durationMin": 0,
        "ignored": False,
        "manualWinner": False,
        "rounds": 0,
        "locationRefId": 1,
        "gameRefId": game,
        "board": "",
        "expansionPlays": [],
        "playerScores": [
            {
                "score": score,
                "winner": won,
                "newPlayer": False,
                "startPlayer": False,
                "playerRefId": player,
                "role": "",
                "rank": 0,
                "seatOrder": 0,
            }
            for player, score, won in seats
        ],
        **fields,
    }


def export(plays, people=PEOPLE):
    """The text of the file."""
    players = [
        {
            "id": id,
            "uuid": str(uuid.UUID(int=id, version=4)),
            "name": name,
            "isAnonymous": id == ANONYMOUS,
            "metaData": json.dumps({"isNpc": int(id == AUTOMA)}, separators=(",", ":")),
        }
        for id, name in enumerate(people, start=1)
    ]
    games = [{"id": id, "name": it, "bggId": GAMES[it]} for id, it in enumerate(GAMES, start=1)]
    data = {"players": players, "locations": [{"id": 1, "name": "Casa"}], "games": games}
    return json.dumps({**data, "plays": plays}, ensure_ascii=False, separators=(",", ":"))


def years_of_plays(size):
    """About this many bytes, in which every play is of one of our games."""
    rng, plays, length = random.Random(1), [], 0
    while length < size:
        game = rng.choice([PATCHWORK, KEYFLOWER, PATIOS])
        seated = rng.sample(
            [ANA, LUIS, ZOE, EVA, IKER], 2 if game == PATCHWORK else rng.randint(2, 4)
        )
        totals = [rng.randint(-10, 90) for _seat in seated]
        seats = [(it, str(n), n == max(totals)) for it, n in zip(seated, totals, strict=True)]
        date = datetime(2000, 1, 1) + timedelta(hours=4 * len(plays), seconds=rng.randrange(9999))
        fields = {"modificationDate": str(date + timedelta(hours=1))}
        if rng.randrange(7) == 0:
            fields["comments"] = "A close one, with the last tile deciding it."
        plays.append(play(len(plays), game, *seats, date=str(date), **fields))
        length += len(json.dumps(plays[-1], separators=(",", ":")))
    return export(plays)
