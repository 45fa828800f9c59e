"""The Farmers and The Merchants, in the notation and the forms. Printed figures are invented."""

import pytest

from companion.errors import Refusal
from scorers.keyflower.designs import Flat
from scorers.keyflower.tiles import TILES
from tests.tools.seats import Seat, session_of, totals

BOTH = "@with farmers merchants"


def table(*lines, memory=None):
    return Seat(session_of("keyflower", BOTH, "Ana:", "Luis:", *lines, memory=memory))


def ticked(seat, *tiles):
    for tile in tiles:
        seat.set(f"Tick/{tile}", True)
    return seat


@pytest.mark.parametrize(
    ("word", "box"),
    [
        *(
            (word, "farmers")
            for word in ("bakery", "3wheat", "boat:5b", "fields:1cow", "boat-order:1")
        ),
        *((word, "merchants") for word in ("forge++", "contract:1red", "keyflower-ii", "merchant")),
    ],
)
def test_a_new_word_is_refused_without_its_expansion(companion, word, box):
    assert f'"@with {box}"' in companion.refusal("keyflower", "score", f"Ana: {word}")
    assert companion("keyflower", "score", f"Ana: {word}", f"@with {box}").status == 0


def test_words_in_play_are_suggested(companion):
    assert "Did you mean bakery?" in companion.refusal("keyflower", "score", BOTH, "Ana: bakry")


def test_a_base_game_is_not_told_of_new_rulings(companion):
    companion("keyflower", "house-rules", "hillside-self=others")
    assert "illside" not in companion("keyflower", "score", "Ana: forge").said
    assert "illside" not in companion.refusal("keyflower", "score", "@ruling a=b", "Ana: forge")
    assert companion.totals("keyflower", "score", BOTH, "Ana: hillside:7") == {"Ana": 6}


def test_the_sheet_says_how_to_lay_it_out(companion):
    line = (
        "Ana: scribes contract:1saw+1wood contract:1gold+1resource 1anvil 1pick 1saw 2wood 1gold "
        "sheep-shelter+:4x2 weaver forge+ flipper-ii"
    )
    said = companion("keyflower", "score", BOTH, line).said
    assert "Contract (1 gold + 1 resource): 1 wood + 1 gold 7" in said
    assert "Leave a contract unfilled (1 wood + 1 saw)" in said
    assert "Weaver: 1 field with sheep at 3, with a sheep from the" in said
    assert "Flipper II extends Forge 10" in said


def test_score_asks_for_a_figure_once(companion):
    lines = ("keyflower", "score", BOTH, "Ana: pigsty+")
    assert "pigsty:N" in companion.refusal(*lines)
    assert companion.answering(*lines, "--ask", answers=["7"]).status == 0
    assert companion.totals(*lines) == {"Ana": 7}


def test_a_shared_win_says_what_would_decide_it(companion):
    assert "boat-order:1" in companion("keyflower", "score", BOTH, "Ana: forge", "Luis: well").said


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("2 wood, contract 2 wood", "contract:2wood 2wood"),
        ("1saw 1wood contrato 1 sierra + 1 madera", "1saw 1wood contract:1saw+1wood"),
        ("fields 3 sheep, 2gold", "fields:3sheep 2gold"),
    ],
)
def test_a_list_needs_no_colon_where_nothing_else_could_be_meant(typed, clean, companion):
    score = "keyflower", "score", "@with farmers merchants"
    assert companion.json(*score, f"Ana: {typed}") == companion.json(*score, f"Ana: {clean}")


def test_the_expansions_are_asked_once_and_can_be_changed():
    first = Seat(session_of("keyflower", "Ana:"))
    assert first.title == "Any expansions?"
    memory = first.press("No").session.conditions.memory
    opening = first.session.guide.opening(memory, 0)
    later = Seat(session_of("keyflower", *opening, "Ana:", memory=memory))
    assert later.title == "Ana's village"
    assert not any(label == "Granary" for _page, _title, label in later.labels)
    ticked(later.press("review").press("Expansions").press("The Farmers"), "Granary").press("done")
    assert later.session.guide.opening(later.session.conditions.memory, 0) == ["@with farmers"]
    with pytest.raises(Refusal, match='"Granary" needs an expansion'):
        later.press("Expansions").press("No")


def test_fields_contracts_and_extensions_are_entered():
    ana = ticked(table(), "Forge", "Dairy", "Hillside", "Muleteer")
    ana.set("Sides/Forge", "extended").set("Fields with cows", 2).set("Tiles in its field", 4)
    ana.set("Contracts that", 2).set("Contract 1/Wood", 2).set("Contract 1/Any skill", 1)
    with pytest.raises(Refusal, match="Contract 2 asks for nothing"):
        ana.press("done")
    ana.fill({"Contract 2/Green": 3, "Items that count/Wood": 2, "Items that count/Saws": 1})
    assert totals(ana.press("The").session)["Ana"] == 20 + 14 + 4 + 7 + 3


def test_all_the_fields_are_counted_only_for_the_purple_marker():
    ana = table().set("Fields with cows", 1)
    assert "All your fields" not in str(ana.labels)
    assert ana.set("Purple", True).form.preview.summary == "Total: 6"
    assert ana.set("All your fields", 1).form.preview.summary == "Total: 5"  # It is a pig.


@pytest.mark.parametrize(
    ("tiles", "needed"),
    [
        (["Pigsty", "Paddock", "Sheep shelter"], []),
        (["Pigsty", "Flipper"], ["Points on its basic side", "Points on its upgraded side"]),
        (["Paddock", "Keyflower"], ["Number in its cart, basic side"]),
    ],
)
def test_a_figure_is_needed_only_when_the_score_cannot_do_without_it(tiles, needed):
    ana = ticked(table(), *tiles)
    controls = (control for section in ana.form.sections for control in section.controls)
    assert [one.label for one in controls if getattr(one, "is_required", False)] == needed


def upgraded_pigsty(memory=None):
    return ticked(table(memory=memory), "Pigsty").set("Sides/Pigsty", "upgraded")


def test_a_figure_is_asked_once_and_corrected_where_it_is_used():
    with pytest.raises(Refusal, match="Pigsty, Points on its upgraded side"):
        upgraded_pigsty().press("done")
    memory = upgraded_pigsty().fill({"Points on its": 9}).session.conditions.memory
    ana = upgraded_pigsty(memory).press("done")
    assert "Ana: pigsty+:9" in ana.session.play.lines
    memory = ana.press("back").fill({"Points on its": 7}).session.conditions.memory
    assert "Ana: pigsty+:7" in upgraded_pigsty(memory).press("done").session.play.lines


def test_a_figure_stays_with_its_side_when_the_tile_is_turned():
    ana = table("Ana: pigsty+:7").press("back").fill({"Sides/Pigsty": "basic"})
    assert totals(ana.session)["Ana"] == 0
    assert totals(ana.press("back").fill({"Sides/Pigsty": "upgraded"}).session)["Ana"] == 7


@pytest.mark.parametrize("is_typed", [False, True])
def test_an_unlikely_figure_is_confirmed_before_it_is_remembered(is_typed):
    ana = table().type_lines("Ana: pigsty+") if is_typed else upgraded_pigsty()
    assert "You gave 70" in ana.fill({"Points on its": 70}).said and ana.form.default == "no"
    assert "70" not in ana.press("no").session.conditions.memory.values()
    assert "70" in ana.fill({"Points on its": 70}).press("yes").session.conditions.memory.values()
    assert totals(ana.session)["Ana"] == 70


def test_the_boats_are_asked_about_only_on_a_tie():
    assert not table("Ana: forge", "Luis: keythedral").session.open_entries()
    assert not session_of("keyflower", "Ana: forge", "Luis: well").open_entries()
    seat = table("Ana: forge", "Luis: well")
    assert "Which of them chose a winter boat first?" in seat.said
    assert seat.press("Luis").session.scored.sheet.winners == ("Luis",)
    session = seat.press("A tie").press("We do not know").session
    assert session.scored.sheet.winners == ("Ana", "Luis") and not session.open_entries()


def test_a_tie_with_someone_else_is_asked_about_again():
    seat = table("Ana: forge", "Luis: well", "Eva: none").press("Ana").press("Eva")
    assert "Ana, Luis and Eva are level" in ticked(seat, "Sawmill").press("done").said


def test_every_scoring_tile_that_earns_nothing_is_on_the_sheet(companion):
    ids = [id for id, tile in TILES.items() if tile.pays and not isinstance(tile.pays, Flat)]
    counts = {"sea-breese": ":0", "sea-bastion": ":0", "ianvincible-ii": ":0"}
    for id in {*ids, "flipper-ii"} - {"hillside", "keyflower"}:  # These two always earn something.
        arguments = "keyflower", "score", BOTH, f"Ana: {id}{counts.get(id, '')}"
        [ana] = companion.json(*arguments)["players"]
        [text] = [line["text"] for line in ana["lines"] if line["text"].startswith(TILES[id].name)]
        assert "for lack of" in text or ": 0 " in text
        assert " ".join(text.split()[:4]) in companion(*arguments).said
