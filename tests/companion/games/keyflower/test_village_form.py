"""A village's form, driven through the pure interview."""

from random import Random

import pytest

from companion import language
from companion.errors import Refusal
from companion.games.keyflower import keys
from companion.games.keyflower.pieces import TERMS, Shelf
from companion.terminal.layout import ENDLESS
from companion.terminal.text import cells
from scorers import keyflower
from scorers.keyflower import Item, Player, Table, Tile
from scorers.keyflower.table import Expansion
from scorers.keyflower.tiles import TILES, tiles_in
from scorers.keyflower.uses import usable_items
from tests.tools import random_evenings
from tests.tools.forms import Desk
from tests.tools.typists.keyflower import village_keys

BIG = (
    "home+ tavern mason+ sawmill+ peddler+ apprentice-hall+ woodcutter+ timber-yard+:5wood+1gold "
    "barn:2stone craftsmans-guild scribes windmill key-market boat:3b sea-bastion:7 turn-order:2 "
    "3gold 1wood 2iron 2stone 4saw 2pick 1anvil 2yellow 1blue 3green 3red purple"
)


def table(*lines):
    return Desk("keyflower", "@with none", "Ana:", "Luis:", *lines)


def village(desk, name="Ana"):
    return " ".join(it.partition(": ")[2] for it in desk.play.lines if it.startswith(f"{name}: "))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("ho+for+wel", "home+ forge+ well"),
        ("FOR+4w2g", "forge+ 4wood 2gold"),
        ("kma km+ gm", "key-market key-mine+ gold-mine"),
        ("bo3btav 3t2tu", "boat:3b tavern turn-order:3 turn-order:2 purple"),
        ("ba+3w2i 1w", "barn+:3wood+2iron 1wood"),
        ("bl5+ ti2 sy3s1g", "blacksmith+:5iron timber-yard:2wood stone-yard:3stone+1gold"),
        ("sbr 3 4 w", "sea-breese:3 4wood"),
        ("sba7 w4g2 z", "sea-bastion:7 4wood 2gold 1saw"),
        ("saw gold wood", "1wood 1gold 1saw"),
        ("hir fai", "hiring-fair fair"),
        (
            "key market, Mercer's guild, stone yard+tav",
            "key-market mercers-guild stone-yard+ tavern",
        ),
        ("a red worker and 2 wood, boat 2a", "boat:2a 2wood 1red"),
        ("sba roads:a-b-c-a,c-d extra:-2", "sea-bastion roads:a-b-c-a,c-d extra:-2"),
        ("for wel -for 3w -1w", "well 2wood"),
        ("", "none"),
    ],
)
def test_keys_and_words_give_the_line(typed, words):
    assert village(table().answer(typed)) == words


def test_the_keys_are_spanish_in_spanish():
    with language.speaking("es"):
        desk = table()
        assert "m madera p piedra h hierro o oro" in desk.shown("cas+windmill")
        desk.answer("cas+ba3m 2o1y 2 picos y 1 rojo")
    assert village(desk) == "home+ barn:3wood 2gold 1anvil 2pick 1red"


@pytest.mark.parametrize("code", ["en", "es"])
def test_no_two_things_share_a_key(code):
    with language.speaking(code):
        letters = [keys.key(name).key for name in keys.KEYS]
    assert len(set(letters)) == len(letters)


@pytest.mark.parametrize("boxes", [(), tuple(Expansion)])
def test_every_tile_has_a_short_piece(boxes):
    shelf = Shelf(frozenset(boxes))
    for id in set(tiles_in(boxes)) & set(TERMS):
        assert shelf.pick(piece := shelf.piece_for(id)) == id
        assert len(piece) <= 5


def test_an_ambiguous_piece_shows_its_candidates_and_is_refused():
    desk = table()
    assert "scu Sculptor sch Scholar scr Scribes" in desk.shown("for sc")
    assert "Total: 3" in desk.shown("for sc")
    with pytest.raises(Refusal, match="Sculptor, Scholar or Scribes"):
        desk.answer("for sc")


def test_tiles_that_others_hold_are_passed_over():
    assert village(table("Luis: sculptor scholar").answer("sc")) == "scribes"


def test_the_points_and_the_legend_follow_the_tiles():
    desk = table()
    assert "Skip tiles that score nothing" in desk.shown()
    assert "anvil" not in desk.shown("for+") and "Total: 10" in desk.shown("for+")
    assert "a anvil p pick z saw" in desk.shown("for+scr ")
    assert "Total: 20" in desk.shown("for+scr 1apz")
    assert "bl3i iron on Blacksmith" in desk.shown("bl ")
    assert "sbr3 boats on the river" in desk.shown("for+sbr ")
    assert "Total: 10" in desk.shown("for+sbr ")


def test_an_item_that_the_legend_leaves_out_never_scores():
    rng, takers = Random(1), [id for id, tile in TILES.items() if tile.pays or tile.power]
    counts = {"river_boats": 0, "round_trip": 0, "hillside_tiles": 1, "upgrade_icons": 0}
    for _ in range(150):
        tiles = tuple(Tile(id) for id in rng.sample(takers, 3) if id != "sheep-shelter")
        player = Player("Ana", tiles, dict.fromkeys(Item, 5) | {Item.PURPLE: 1}, **counts)
        fewer = player._replace(items={it: player.items[it] for it in usable_items(player)})
        tables = [Table((it,), frozenset(Expansion)) for it in (player, fewer)]
        if not keyflower.check(tables[0]):
            whole, part = (keyflower.score(it, {"boat-5b-chain": "yes"}) for it in tables)
            assert whole.players[0].total == part.players[0].total, tiles


@pytest.mark.parametrize(
    ("typed", "asked", "answer", "words"),
    [
        ("sbr", "How many boats", "3", "sea-breese:3"),
        ("sba", "round trip", "5", "sea-bastion:5"),
        ("sba", "round trip", "a-b-c-a", "sea-bastion roads:a-b-c-a"),
    ],
)
def test_a_boats_count_is_asked_for_if_it_was_left_out(typed, asked, answer, words):
    desk = table().answer(typed)
    assert asked in desk.shown()
    assert village(desk.answer(answer)) == words


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("3g", "forge+ timber-yard+:5wood+1gold turn-order:2 3gold 4saw"),
        ("+1g", "forge+ timber-yard+:5wood+1gold turn-order:2 3gold 4saw"),
        ("0z", "forge+ timber-yard+:5wood+1gold turn-order:2 2gold"),
        ("ti6", "forge+ timber-yard+:6wood+1gold turn-order:2 2gold 4saw"),
        ("ti0g", "forge+ timber-yard+:5wood turn-order:2 2gold 4saw"),
        ("4t", "forge+ timber-yard+:5wood+1gold turn-order:4 2gold 4saw"),
        ("-t", "forge+ timber-yard+:5wood+1gold 2gold 4saw"),
        ("for", "forge timber-yard+:5wood+1gold turn-order:2 2gold 4saw"),
        ("-for", "timber-yard+:5wood+1gold turn-order:2 2gold 4saw"),
    ],
)
def test_a_correction_takes_at_most_eight_keys(typed, words):
    desk = table("Ana: forge+ timber-yard+:5wood+1gold turn-order:2 2gold 4saw")
    assert village(desk.open(1).answer(typed)) == words
    assert desk.keys <= 8


def test_what_was_won_in_winter_is_added():
    desk = table().answer("for+2g", "wel").open(1).answer("keyt fli 3t")
    assert village(desk) == "forge+ keythedral flipper turn-order:3 2gold"


@pytest.mark.parametrize(
    ("held", "typed", "moved"),
    [
        ("barn+:3wood+2iron", "bar", "barn+:3wood+2iron"),
        ("key-market", "keyma", "key-market"),
        ("boat:3a", "bo3b", "boat:3b"),
        ("purple", "u", "purple"),
        ("sea-bastion roads:a-b-c-a", "sba", "sea-bastion roads:a-b-c-a"),
    ],
)
def test_a_tile_moves_in_at_most_twelve_keys(held, typed, moved):
    desk = table(f"Ana: home+ {held}", "Luis: home+").open(2)
    assert "Enter offers to move" in desk.shown(typed)
    assert "from Ana to Luis?" in desk.answer(typed).shown()
    desk.answer("")
    assert (village(desk), village(desk, "Luis")) == ("home+", f"home+ {moved}")
    assert desk.keys <= 12


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_big_village_fits_a_phone_and_reopens_as_it_stands(code):
    with language.speaking(code):
        desk = table(f"Ana: {BIG}", "Luis: none")
        before = desk.totals
        desk.open(1)
        rows = 24 - (len(desk.form.text) + 3) // 40 - 1
        for typed in ("", "s"):
            shown = desk.screen(typed, rows=rows)
            assert len(shown) <= rows and max(map(cells, shown)) <= 40
            assert any(it.startswith("Total: ") for it in shown)
            assert shown[-1].startswith(("Enter: ", "Intro: "))
        desk.answer("")
    assert sorted(village(desk).split()) == sorted(BIG.split()) and desk.totals == before


def test_plain_lines_show_every_key_since_nothing_is_redrawn():
    shown = " ".join(table().screen(rows=ENDLESS))
    assert "z saw" in shown and "ba3w wood on Barn" in shown and "wheat" not in shown


def test_an_evening_typed_by_the_screen_has_the_totals_of_its_lines():
    lines = random_evenings.evening("keyflower", Random(3))
    desk = Desk("keyflower", "@with none", *(it.split()[0] for it in lines))
    for line in lines:
        typed = []
        typed += village_keys(line.split()[1:], lambda: _screen(desk, typed))  # noqa: B023
        desk.answer("".join(typed))
    assert desk.totals == Desk("keyflower", *lines).totals
    assert desk.keys < 3.1 * sum(len(line.split()) - 1 for line in lines)


def _screen(desk, typed):
    return [*desk.screen("".join(typed)), "> " + "".join(typed)]


def test_an_endless_run_of_tiles_is_refused():
    with pytest.raises(Refusal):
        table().answer("for+" * 999)


def test_any_text_is_read_or_refused():
    rng = Random(5)
    parts = [
        *"+-:/,x30wgtuefaé",
        "con",
        "bo",
        "ba",
        "pad",
        "ssh",
        "cart",
        "sba",
        "pigs",
        "fields",
        "ii",
    ]
    desk = Desk("keyflower", "@with farmers merchants", "Ana:", "Luis: barn+:2iron paddock cart:3")
    for _ in range(120):
        text = "".join(rng.choices([*parts, " ", " "], k=rng.randint(1, 6)))
        try:
            desk.interview.submit(desk.play, desk.form, text)
        except Refusal as refusal:
            assert str(refusal)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("saw+", "sawmill+"),
        ("saw+for+ saw", "sawmill+ forge+ 1saw"),
        ("wood+ 2 wood", "woodcutter+ 2wood"),
        ("barn: 1 wood+iron", "barn:1wood+1iron"),
    ],
)
def test_a_plus_makes_a_tile_of_an_items_name(typed, words):
    assert village(table().answer(typed)) == words


def test_an_items_name_that_starts_several_tiles_names_them():
    with pytest.raises(Refusal, match="Gold mine or Goldsmith"):
        table().answer("gold+")


@pytest.mark.parametrize(
    ("typed", "reply", "words"),
    [
        ("barn+ 4 stone 1 iron", "y", "barn+:4stone+1iron"),
        ("barn+ 4 stone 1 iron", "n", "barn+ 4stone 1iron"),
        ("2w for ti+ 3w1g 1s", "y", "forge timber-yard+:3wood+1gold 2wood 1stone"),
    ],
)
def test_resources_straight_after_an_empty_store_are_queried(typed, reply, words):
    desk = table().answer(typed)
    assert "itself?" in desk.shown()
    assert village(desk.answer(reply)) == words


@pytest.mark.parametrize("typed", ["ba3w 2s", "barn for 2w", "bl+ 2w", "barn 2w -barn"])
def test_no_other_resources_are(typed):
    assert table().answer(typed).form.title == "Luis"


def test_a_word_of_an_expansion_offers_to_play_with_it():
    desk = table().answer("for+ pigsty")
    assert "The Farmers. Are you playing with it?" in desk.shown()
    assert "sheep fields" in desk.answer("y").shown()
    desk.answer("")
    assert desk.play.lines[0] == "@with farmers" and village(desk) == "forge+ pigsty"
    assert desk.interview.conditions.memory["keyflower/with"] == "@with farmers"


def test_a_typed_expansion_replaces_the_remembered_none():
    lines = table().answer("@with farmers").play.lines
    assert [it for it in lines if it.startswith("@with")] == ["@with farmers"]


def test_the_form_says_what_the_flipper_upgrades():
    assert "Flipper upgrades Forge. Total: 12" in table().shown("flipper forge ")


def test_the_first_letter_of_an_unknown_word_is_not_shown_as_a_key():
    shown = table().shown("for+ pocilga+")
    assert "Total: 10" in shown and "1 pick" not in shown
