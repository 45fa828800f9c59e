"""Every miscount that a game can think of has words. The harvest figures are invented."""

import pytest

from companion import games, language
from companion.core.comparison import Comparison
from companion.core.scoring import evaluate
from companion.core.views import Heading
from companion.rules_text import verdicts
from companion.rules_text.texts import load
from scorers.miscounts import Figures, Kind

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


def comparisons(game_id, lines):
    scored = evaluate(games.load(game_id), lines)
    miscounts = games.part(game_id, "miscounts", "MISCOUNTS")
    return [Comparison(scored, seat, miscounts) for seat in range(len(scored.sheet.players))]


def said(game_id, lines):
    """All the mistakes that the table's players could be shown, with the rules behind them."""
    for comparison in comparisons(game_id, lines):
        for miscount in comparison.fitting(Figures()):
            yield verdicts.miscount_text(comparison, miscount)
            if miscount.kind in (Kind.SLIP, Kind.READING, Kind.LEFT_OUT):
                rule = list(verdicts.miscount_view(comparison, miscount, ()))
                assert miscount.is_in_the_sum or any(isinstance(block, Heading) for block in rule)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_every_miscount_is_worded_in_both_languages(table):
    game_id, *lines = table
    english = list(said(game_id, lines))
    with language.speaking("es"):
        spanish = list(said(game_id, lines))
    assert len(english) == len(spanish) > 5
    assert set(english).isdisjoint(spanish)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_at_most_nine_parts_hold_each_line_once(table):
    for comparison in comparisons(table[0], table[1:]):
        parts = comparison.parts.values()
        assert len({part.text for part in parts}) == len(parts) <= 9
        assert sorted(n for part in parts for n in part.lines) == list(range(len(comparison.lines)))
        assert sum(part.points for part in parts) == comparison.player.total


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_keeping_the_sheets_choices_without_a_slip_gives_the_sheet(table):
    for comparison in comparisons(table[0], table[1:]):
        if keep := comparison.game.keep_choices:
            kept = keep(comparison.scored.table, comparison.seat, {}, [], comparison.lines)
            assert tuple(kept) == comparison.lines


@pytest.mark.parametrize("game_id", dict.fromkeys(table[0] for table in TABLES))
def test_every_slip_has_a_topic(game_id):
    topics = games.part(game_id, "miscounts", "MISCOUNTS").slip_topics
    assert set(topics) == set(games.load(game_id).rulebook.slips)
    assert set(topics.values()) <= set(load(game_id).topics)
