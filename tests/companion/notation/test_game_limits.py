"""Each game's limits, as a player meets them: typed in, and answered in words."""

import re
from importlib import import_module

import pytest

from companion import games
from scorers.keyflower.tiles import TILES
from tests.companion.notation.samples import SOLO, TABLES, lines_of

STARTED = " | ".join(SOLO[:10])
LONG_ROAD = "-".join(f"t{n}" for n in range(62))
EXTENDED = " ".join([f"{id}++" for id, tile in TILES.items() if tile.is_upgradable][:19])
HUB = ",".join(f"h-{end}" for end in "abcdefg")

# For each fault: a table that has it, and the place and figures that its message must give.
REFUSED = {
    "patios": {
        "coin-supply": ("A: coins:4 | B: coins:2", '2, "coins:2": The game has 5 coins'),
        "pot-supply": ("A: 9r | B: 9r", '2, "9r": The box has 17 pots in red'),
        "balcony-supply": ("A: 1r" + " bal:1" * 12, "11 balconies, and this round has 12"),
        "one-tub": ("A: tub | B: tub", '2, "tub": The box has one Tub'),
        "no-tub-in-playground": ("@variant playground | A: tub", '2, "tub": The playground'),
        "patio-full": ("A: 9r 8g 8b", "1: A patio holds 24 cards, and this one has 25"),
        "too-many-rounds": ("@variant long" + " | A: 1r" * 7, "6: Each line with cards is a round"),
        "no-such-trio": ("A: 3r works break:g", '"break:g": This player holds no green trio'),
        "round-after-win": (
            "@variant sudden-win | A: 3r 3g 3b | A: 1r",
            "ended the game in round 1",
        ),
    },
    "patzcuaro": {
        "three-objects": ("@objects toy toy | A: toy", "shows three objects"),
        "too-many-levels": ("A: toy / toy / toy / pan", "An altar has three levels"),
        "level-full": ("A: 4pink / 3pink / 3pink", "room for 2 cards, and it has 3"),
        "too-many-objects": ("A: 100toy", "100 objects cannot fit"),
        "colours-needed": ("@colours no-yellow | A: toy", "needs its cards' colours"),
        "stands-on-nothing": ("A: toy / / toy", "stands on an empty level"),
        "narrow-level": ("A: 2pink / 2green", "needs 3 cards to bear the level above, and has 2"),
        "levels-not-built": ("A: toy levels:2", "allows levels:1 at most"),
    },
    "rice-paddy": {
        "missing-cell": ("@round 7 | A: rice:0 3w", '"@harvest grey weed - - N - - -"'),
        "paddy-size": ("A: 6", '"6": A paddy has 1 to 5 hexes'),
        "too-many-paddies": ("A:" + " 1" * 100, "No field has this many paddies"),
        "cut-too-many": ("A: 2:3", '"2:3": This cuts more hexes than the paddy has'),
        "no-such-spirit": ("A: spirits:41", "There is no Spirit 41"),
        "spirit-taken": ("A: spirits:7 | B: spirits:7", '2, "spirits:7": A has Spirit 7'),
        "too-many-spirits": ("A: spirits:1,2,3,4,5,6,7", "plays 6 Spirits, and this makes 7"),
        "too-many-farmers": ("A: farmers:21", "at most 20 farmers"),
        "overspent": ("A: 1 spent:11", "spends 11 rice, but only 10 is held"),
    },
    "keyflower": {
        "tile-taken": ("A: forge | B: forge+", '2, "forge+": The box has one Forge, and A has it'),
        "boat-taken": ("A: boat:3a | B: boat:3b", '2, "boat:3b": A summer boat\'s two sides'),
        "one-winter-boat": ("A: flipper white-wind", "this one has Flipper"),
        "item-supply": ("A: purple | B: purple", "1 purple marker, and the table has 2"),
        "turn-order-supply": (
            "A:" + " turn-order:1" * 5,
            "4 turn-order tiles, and the table has 5",
        ),
        "too-many-neighbours": ("A: turn-order:7", "at most 6 neighbours"),
        "river-too-long": ("A: sea-breese:6", "at most 5 boats"),
        "trip-needed": ("A: sea-bastion", "as in sea-bastion:7"),
        "trip-given-twice": ("A: sea-bastion:3 roads:a-b-c-a", "Both a count and roads"),
        "trip-length": ("A: sea-bastion:2", "0 tiles, or 3 to 60"),
        "too-many-roads": (f"A: sea-bastion roads:{LONG_ROAD}", "60 roads, and this has 61"),
        "road-to-itself": ("A: sea-bastion roads:a-a", "from a to itself"),
        "crowded-tile": (f"A: sea-bastion roads:{HUB}", "6 roads, and h has 7"),
        "river-needed": ("A: sea-breese", "as in sea-breese:3"),
        "hillside-needed": ("@with farmers | A: hillside", "as in hillside:7"),
        "hillside-size": ("@with farmers | A: hillside:0", "Give 1 or more"),
        "figure-needed": ("@with farmers | A: pigsty+", "upgraded side of Pigsty off the tile"),
        "too-few-fields": ("@with farmers | A: fields:3pig all-fields:2", "need 3 fields"),
        "too-much-wheat": ("@with farmers | A: 100wheat", "99 wheat a player"),
        "boat-order-range": ("@with farmers | A: boat-order:7", "places 1 to 6"),
        "boat-order-taken": ("@with farmers | A: boat-order:1 | B: boat-order:1", "A chose a boat"),
        "icons-needed": ("@with merchants | A: ianvincible-ii", "as in ianvincible-ii:4"),
        "left-before-winter": ("@with merchants | A: sea-bastion-ii", "before winter"),
        "extension-supply": (
            f"@with merchants | A: {EXTENDED}",
            "18 extensions, and the table has 19",
        ),
        "too-many-contracts": ("@with merchants | A:" + " contract:1red" * 19, "this one has 19"),
        "contract-size": ("@with merchants | A: contract:13red", "1 to 12 items"),
    },
    "patchwork": {
        "missing-figure": ("A: buttons:1", "Add empty:N"),
        "missing-level": ("Automa: buttons:1", '"@level 3"'),
        "one-tile": ("A: 7x7 | B: 7x7", '2, "7x7": There is one 7×7 tile'),
        "one-first": ("A: first | B: first", '2, "first": Only one token'),
        "too-many-empty": ("A: buttons:1 empty:82", "A quilt has 81 squares"),
        "tile-needs-squares": ("A: buttons:1 empty:33 7x7", "at most 32 are empty"),
        "too-many-patches": ("@level 1 | Automa: patches:34", "The box has 33 patches"),
        "patch-buttons": ("@level 1 | Automa: patches:3 patch-buttons:2", "buttons on them: 2"),
        "out-of-turn": (f"{STARTED} | @automa card:1 pass", "not this side's turn"),
        "not-on-offer": (f"{STARTED} | @you take:4", "take:1 to take:3"),
        "not-in-deck": (f"{STARTED} | @you pass | @automa card:13 pass", "a card of its deck"),
        "unknown-patch": ("@level 1 | @deck normal | @you take:2", "@patch 2 3/2"),
        "figure-too-big": (f"{STARTED} | @you space:54", "at most 53"),
        "tokens-missing": (f"{STARTED} | @tokens you:3", "both tokens"),
    },
}
WARNED = {
    "patios": {
        "fewer-rounds": ("A: 1r | B: 1r | A: 1r", "has 1 of the 2 rounds"),
        "balcony-over-pots": ("A: 2r bal:3", "worth 3 needs more pots"),
        "many-trios": ("A: trios:rrr 2r tub:r", '"trios:rrr": 4 trios in red is more than one a'),
        "coins-in-playground": ("@variant playground | A: coins:2", '"coins:2": Coins never'),
    },
    "patzcuaro": {
        "many-objects": ("A: 6toy 1pink", "6 objects is over 5 a card"),
        "two-colour-cards": (
            "@colours 2 pink | @colours no-yellow | A: pink",
            '2, "@colours": One two-petal',
        ),
    },
    "rice-paddy": {
        "better-pays-less": ("@harvest grey weed 2 1 | A: 1", "2 hexes pays 1"),
        "big-field": ("A: 5 5 1", "11 hexes is more than a field's usual 10"),
        "much-cut": ("A: 5 5 1", "Cutting 11 hexes takes 22 farmers"),
        "early-spirits": ("A: spirits:1,2", "2 Spirits by round 1"),
        "late-market": ("@round 6 | A: rice:5 spent:1", "Round 6 has no market"),
        "late-goal": ("@round 7 | A: rice:5 goal:1", "Round 7 has no goals"),
        "skipped-rounds": ("@round 3 | A: 1", "A round before 3 is missing"),
    },
    "keyflower": {
        "many-turn-order": ("A: turn-order:1 | B: turn-order:1", "2 players use, which is 1"),
        "roads-unused": ("A: roads:a-b-c-a", "only with sea-bastion"),
        "odd-supply": ("@with farmers | A: 31wheat", "30 wheat, and the table has 31"),
        "twin-contract": (
            "@with merchants | A: contract:1red | B: contract:1red",
            "for 1 red worker",
        ),
        "namesake-boats": (
            "@with merchants | A: flipper | B: flipper-ii | C: keyflower | D: keyflower-ii",
            "Flipper II and Flipper are both in play",
        ),
    },
    "patchwork": {},
}
TURNS = {
    "not-automas-turn": ("automa:13 you:12 3/2", "it is on 13 and you are on 12"),
    "offered-twice": ("automa:1 you:2 3/2 3/2", "The box has one of this patch"),
    "too-many-offered": ("automa:1 you:2 3/2 1/4 7/1 10/5", "Only the next 3 patches"),
    "no-such-space": ("automa:1 you:54 3/2", "from 0 to 53"),
    "no-such-level": ("automa:1 you:2 level:6 3/2", "from 1 to 5"),
}


def cases(by_game):
    return pytest.mark.parametrize(
        ("game", "text", "message"),
        [
            pytest.param(game, *case, id=f"{game} {code}")
            for game, by_code in by_game.items()
            for code, case in by_code.items()
        ],
    )


@cases(REFUSED)
def test_the_impossible_is_refused(companion, game, text, message):
    assert message in companion.refusal(game, "score", *lines_of(game, text))
    in_spanish = companion.refusal(game, "score", *lines_of(game, text), "--lang", "es")
    assert not re.search("[{}]|None", in_spanish)


@cases(WARNED)
def test_the_odd_is_scored_with_a_warning(companion, game, text, message):
    outcome = companion(game, "score", *lines_of(game, text))
    assert outcome.status == 0
    assert message in " ".join(outcome.err.split())


@pytest.mark.parametrize(("text", "message"), TURNS.values(), ids=TURNS)
def test_an_impossible_turn_is_refused(companion, text, message):
    assert message in companion.refusal("patchwork", "turn", "--card", 9, text)


def test_the_automa_has_no_turn_on_the_last_space(companion):
    assert "not the Automa's turn" in companion.refusal("patchwork", "turn", "automa:53 you:53 32")


def test_a_reading_that_changes_a_move_makes_another_game(companion):
    lines = [*SOLO[:5], "@patch 1 7/1", "@patch 2 3/1", "@patch 3 3/2", "@patch 4 10/5"]
    lines += ["@you space:2", "@automa card:5 take:3"]
    said = companion.refusal("patchwork", "score", *lines, "--ruling", "same-space=overtaking")
    assert "would have moved otherwise on turn 1" in said


@pytest.mark.parametrize("game", TABLES)
def test_one_player_more_than_the_box_seats(companion, game):
    most = games.load(game).most_players
    said = companion.refusal(game, "score", *(f"P{n}:" for n in range(most + 1)))
    assert f"Line {most + 1}: The box seats {most} players" in said


@pytest.mark.parametrize("game", TABLES)
def test_no_message_is_left_untried(game):
    worded = import_module(f"companion.games.{game.replace('-', '_')}.wording").FAULTS
    assert set(worded) <= {*REFUSED[game], *WARNED[game], *TURNS, "another-game"}


def test_a_harvest_under_a_typed_first_round_is_warned_of(companion):
    outcome = companion("rice-paddy", "score", *lines_of("rice-paddy", "@round 1 | A: 3"))
    assert 'Line 2, "3": No rice has grown by round 1' in outcome.said


@pytest.mark.parametrize(
    ("game", "text", "unsaid"),
    [
        ("patios", "@variant long | A: trios:rrr 3r", "trios in red is more"),
        ("patios", "@variant playground | A: coins:1 | B: coins:1", "Coins never"),
        ("patzcuaro", "@colours 2 pink | @colours 5 pink green | A: pink", "two-petal card is"),
        ("rice-paddy", "A: 3", "No rice has grown"),
        ("rice-paddy", "A: spirits:35 5 5 1", "Cutting"),
        ("rice-paddy", "A: 5 5 1:0", "Cutting"),
    ],
)
def test_what_is_just_possible_is_not_warned_of(companion, game, text, unsaid):
    outcome = companion(game, "score", *lines_of(game, text))
    assert (outcome.status, unsaid in outcome.said) == (0, False)
