"""Every miscount that a game can think of has words. The harvest figures are invented."""

import pytest

from companion import games, language
from companion.core.miscounts import sentences
from companion.core.scoring import evaluate
from scorers.miscounts import Candidate, subtotals

FIGURES = [
    f"@harvest {ink} {row} {' '.join(str(rate * column) for column in range(1, 7))}"
    for ink in ("black", "grey")
    for row, rate in (("clean", 9), ("insect", 7), ("weed", 5), ("infested", 2))
]

# Between them, these tables have every kind of line.
TABLES = [
    ("patios", "Ana: trios:rg points:1 bal:bxxx works", "Ana: 4r 2g 1b tub bal:rg coins:2 extra:3"),
    ("patios", "Ana: trios:rrggb 3b works", "Ana: 1r works"),
    (
        "patzcuaro",
        "@objects toy toy skull",
        "@colours 6 pink green",
        "Ana: 4toy 3skull 2bread 1sweet 2pink 2green / 2candle 1pink 1yellow levels:1 flipped",
    ),
    ("patzcuaro", "@colours yellow-penalty", "Ana: 4toy 2yellow"),
    ("patzcuaro", "@colours no-yellow", "Ana: 4toy 2pink"),
    (
        "rice-paddy",
        *FIGURES,
        *("@round 1", "Ana: spirits:14,19,37,8 rice:9", "Luis: spirits:7,17,36,39 rice:9"),
        *("@round 2", "Ana: 3:2 2f goal:5 spent:3", "Luis: 1i 2w 3ii spent:2"),
        *("@round 7", "Ana: spirits:40 2 rice:50", "Luis: 2i counted:99"),
    ),
    (
        "keyflower",
        "Ana: home+ stable barn:2wood+1iron scholar scribes boat:2b keyflower",
        "Ana: 2saw 1pick 1gold purple",
        "Luis: forge well flipper keythedral windmill turn-order:2 5stone",
        "Eva: sea-bastion roads:a-b-c-d-a",
        "Pau: sea-breese:3",
    ),
    (
        "keyflower",
        "@with farmers merchants",
        "Ana: forge++ well+ pigsty+:7 builder artisan flipper-ii bakery granary",
        "Ana: boat:5b 3wheat 1saw",
        "Luis: sheep-shelter+:4x2 weaver fields:2sheep+1pig+1cow hillside:5",
        "Luis: ianvincible-ii:3 purple",
        "Eva: muleteer scribes white-wind-ii contract:1saw+1wood contract:4green 1saw 1wood",
        "Pau: sea-breese-ii scholar key-guild 6anvil 2pick",
    ),
    (
        "patchwork",
        "@level 5",
        "Ana: buttons:12 empty:3 7x7",
        "Automa: buttons:12 patches:3 patch-buttons:5",
    ),
]


def said(game_id, lines):
    """All the sentences and subtotals that the table's players could be shown."""
    scored = evaluate(games.load(game_id), lines)
    words = games.part(game_id, "miscounts", "MISCOUNTS")
    for seat, player in enumerate(scored.sheet.players):
        pieces = subtotals(player.lines, words.parts_of)
        assert sum(points for _piece, points in pieces) == player.total
        parts = [part for line in player.lines for part in words.parts_of(line)]
        yield from map(words.name, [*parts, *(line for line in player.lines if line.points)])
        for miscount in words.find(words.focus(scored.table, seat), seat, {}, player.lines):
            if miscount.shift:
                yield from sentences(words, Candidate((), [(miscount,)]), 0, str)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_every_miscount_is_worded_in_both_languages(table):
    game_id, *lines = table
    english = list(said(game_id, lines))
    language.use("es")
    spanish = list(said(game_id, lines))
    assert len(english) == len(spanish) > 5
    assert [text for text, other in zip(english, spanish, strict=True) if text == other] == []
