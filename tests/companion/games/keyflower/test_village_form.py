"""A village's form, driven by its labels and on a real terminal."""

from random import Random

import pytest

from companion.core.forms import DONE
from companion.errors import Refusal
from companion.fields.base import Context
from companion.fields.controls import Select, Switch, controls_in
from companion.games.keyflower import expansions
from companion.games.keyflower.fields import VILLAGE
from companion.games.keyflower.forms import VillageSlot
from scorers import ImpossibleTable
from scorers.keyflower import RULEBOOK, score
from tests.reference.generators import keyflower, keyflower_expansions
from tests.tools.seats import Seat, session_of, totals
from tests.tools.terminal import END, ENTER, RIGHT, Terminal

DEFAULT_READINGS = [
    f"@ruling {id}={ruling.default}" for id, ruling in RULEBOOK.rulings.items() if ruling.is_open
]


def table(*lines):
    return session_of("keyflower", "@with none", "Ana:", "Luis:", *lines)


def ticked(seat, *tiles):
    for tile in tiles:
        seat.set(f"Tick/{tile}", True)
    return seat


def page(seat, title):
    return [label for own, _title, label in seat.labels if own == title]


def village(session, name="Ana"):
    lines = (line for line in session.play.lines if line.startswith(f"{name}: "))
    return " ".join(line.partition(": ")[2] for line in lines)


def test_tiles_that_use_workers_ask_for_those_behind_the_screen():
    ana = ticked(Seat(table()), "White Wind", "Apothecary", "Craftsman")
    assert ("Items that count", "Workers, behind your screen too", "Green workers") in ana.labels
    assert "Apothecary: no points, for lack of 5 workers" in ana.said
    ana.fill({"Red": 5, "Blue": 4, "Yellow": 3, "Green": 1})
    assert totals(ana.session)["Ana"] == 13


@pytest.mark.parametrize(
    ("tiles", "items"),
    [
        ([], ["Gold"]),
        (["Key market"], ["Gold", "Green workers"]),
        (["Scholar"], ["Gold", "Anvils", "Picks", "Saws"]),
        (["Boat 3b"], ["Wood", "Stone", "Iron", "Gold"]),
        (["Blacksmith"], ["Gold elsewhere"]),
    ],
)
def test_only_the_items_that_can_score_are_asked_for(tiles, items):
    asked = page(ticked(Seat(table()), *tiles), "Items that count")
    assert asked == [*items, "Purple marker", "Count other items, for advice"]


def test_only_a_side_that_can_score_is_asked_for():
    assert page(ticked(Seat(table()), "Tavern", "Barn", "Scribes"), "Sides") == ["Home", "Barn"]


def test_stored_resources_are_kept_apart_from_loose_ones():
    ana = ticked(Seat(table()), "Blacksmith")
    assert page(ana, "On the tiles") == ["Iron on it", "Gold on it"]
    ticked(ana, "Windmill").set("Iron on it", 3).set("Wood on it", 1)
    controls = {control.label: control for control in controls_in(ana.form.sections)}
    assert controls["Iron elsewhere"].hint == "Leave out the 3 iron on storage tiles."
    assert (
        village(ana.fill({"Iron elsewhere": 4}).session) == "blacksmith:1wood+3iron windmill 4iron"
    )


def test_the_points_move_while_a_count_is_still_blank():
    ana = ticked(Seat(table()), "Sea Breese", "Keythedral").set("Turn-order tiles", 1)
    preview = ana.form.preview
    assert (preview.summary, preview.problem, preview.lacking) == ("Total: 12", "", "")
    with pytest.raises(Refusal, match="Turn-order tile 1, Tiles touching it"):
        ana.press(DONE)
    with pytest.raises(Refusal, match="Boats joined by river to your home, this one included"):
        ana.fill({"Tiles touching it": 2})
    assert village(ana.fill({"Boats joined": 3}).session) == "keythedral turn-order:2 sea-breese:3"


def test_an_unticked_tile_takes_its_count_and_its_resources_with_it():
    ana = Seat(table("Ana: forge barn:3wood sea-breese:3")).press("back")
    ana.fill({"Tick/Barn": False, "Tick/Sea Breese": False})
    assert village(ana.session) == "forge"


def test_an_empty_village_is_confirmed():
    ana = Seat(table()).press(DONE)
    assert ana.form.is_yes_or_no and ana.form.default == "no"
    assert ana.press("yes").title == "Luis's village"


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({"Items that count/Gold": 1}, "extra:2 sea-bastion roads:a-b-c-a,c-d 1gold"),
        ({"Tiles on your longest": 5}, "extra:2 sea-bastion:5"),
        ({"Tick/Sea Bastion": False, "Tick/Well": True}, "extra:2 well"),
    ],
)
def test_roads_survive_an_edit_unless_a_count_replaces_them(edits, words):
    ana = Seat(table("Ana: sea-bastion roads:a-b-c-a,c-d extra:2")).press("back").fill(edits)
    assert village(ana.session) == words


def test_a_line_that_lacks_a_count_opens_its_form():
    ana = Seat(table()).type_lines("Ana: sea-breese")
    assert ana.title == "Ana's village"
    assert totals(ana.fill({"Boats joined": 2}).session)["Ana"] == 4


@pytest.mark.parametrize(
    ("held", "label", "named", "left", "won"),
    [
        ("well barn+:3wood", "Held/Barn", "Barn", "well", "barn"),
        ("boat:3a", "Held/Boat 3b", "Boat 3b", "none", "boat:3b"),
        ("1gold purple", "Purple", "the purple marker", "1gold", "purple"),
    ],
)
def test_a_piece_that_another_holds_is_moved_once_that_is_confirmed(held, label, named, left, won):
    luis = Seat(table(f"Ana: {held}")).set(label, True)
    assert f"This takes {named} from Ana." in luis.said
    assert luis.press(DONE).title == f"Move {named} from Ana to Luis?"
    assert village(luis.press("no").session) == held
    session = luis.press(DONE).press("yes").session
    assert (village(session), village(session, "Luis")) == (left, won)


def test_two_seats_fill_in_at_once_and_see_nothing_of_each_other():
    session = table()
    ana, luis = Seat(session, "Ana"), Seat(session, "Luis")
    ticked(ana, "Key market")
    ticked(luis, "Forge").set("Sides/Forge", "upgraded")
    ana.set("Green", 3)
    luis.fill({"Items that count/Gold": 2})
    assert "Luis" not in f"{ana.labels} {ana.said}"
    assert totals(ana.press(DONE).session) == {"Ana": 6, "Luis": 12}


@pytest.mark.parametrize(("first", "second"), [("Ana", "Luis"), ("Luis", "Ana")])
@pytest.mark.parametrize(
    ("label", "piece"),
    [("Tick/Forge", "Forge"), ("Tick/Boat 2a", "Boat 2a"), ("Purple", "1 purple")],
)
def test_a_clash_between_phones_is_refused_and_nothing_is_lost(first, second, label, piece):
    session = table()
    late = Seat(session, second).set(label, True).set("Items that count/Gold", 2)
    Seat(session, first).fill({label: True})
    with pytest.raises(Refusal, match=f"does not have enough for {piece}"):
        late.press(DONE)
    assert village(late.fill({label: False}).session, second) == "2gold"


def test_a_phone_cannot_move_a_tile_out_of_a_village_that_it_can_see():
    luis = Seat(table("Ana: forge", "Luis: well"), "Luis").press("Change my entry")
    with pytest.raises(Refusal, match="That would take Forge from Ana"):
        luis.fill({"Held/Forge": True})
    assert (luis.title, village(luis.session)) == ("Luis's village", "forge")


@pytest.mark.parametrize(
    ("words", "rulings"),
    [
        ("boat:3b 2gold flipper barn+:3wood", []),
        ("boat:3b 2wood", ["boat-3b-leftovers"]),
        ("flipper barn:3wood", []),  # The home is the better upgrade under either reading.
        ("home+ flipper barn:3wood", ["flipper-storage"]),
        ("hillside:4 boat:5b 2wheat", ["hillside-self", "boat-5b-leftovers"]),
        ("boat:5b 2wood", ["boat-5b-chain"]),
        ("sheep-shelter:2x4 purple", ["purple-shelter"]),
    ],
)
def test_a_ruling_is_put_to_the_table_only_where_it_matters(words, rulings):
    session = session_of("keyflower", "@with farmers", f"Ana: {words}")
    assert [entry.key for entry in session.open_entries()] == [f"ruling/{id}" for id in rulings]


def random_villages(count):
    """Possible villages, each alone at its table, with its line and its true total."""
    rng = Random(7)
    while count:
        drawn = rng.choice((keyflower.draft, keyflower_expansions.odd_table))(rng)
        player = drawn.players[0]._replace(name="Ana", extra=0, boat_order=None)
        player = player._replace(all_fields=99 if drawn.expansions else None)
        if "farmers" not in drawn.expansions:
            items = {item: n for item, n in player.items.items() if item != "wheat"}
            player = player._replace(all_fields=None, items=items)
        if any("wheat" in contract for contract in player.contracts):
            continue  # The notation has no word for that.
        try:
            total = score(drawn._replace(players=(player,))).players[0].total
        except ImpossibleTable:
            continue
        count -= 1
        facts = [expansions.line(drawn.expansions), *DEFAULT_READINGS]
        yield facts, "Ana: " + (" ".join(VILLAGE.spell(player)) or "none"), total


def filled_form(facts, line):
    """The village that a line gives, and the value of each field when its form is opened."""
    ana = Seat(session_of("keyflower", *facts, line))
    ana.navigator.open_entry("village/Ana")
    return ana.session, {control.path: control.value for control in controls_in(ana.form.sections)}


def test_a_village_is_the_same_after_it_is_spelt_read_and_edited():
    for facts, line, total in random_villages(40):
        session, shown = filled_form(facts, line)
        read = session.scored.table.players[0]
        assert sorted(VILLAGE.spell(VILLAGE.edited(read, shown, ""))) == sorted(VILLAGE.spell(read))
        assert totals(session)["Ana"] == total, line


def test_what_a_blank_form_asks_is_enough_for_the_true_total():
    for facts, line, total in random_villages(15):
        if "roads:" in line:
            continue
        _session, truth = filled_form(facts, line)
        ana, answered = Seat(session_of("keyflower", *facts, "Ana:")), {"items/all"}
        while asked := first_unanswered(ana.form.sections, answered):
            changed = (control.path for control in asked if truth[control.path] != control.value)
            ana.navigator.edit("village/Ana", {path: truth[path] for path in changed})
            answered.update(control.path for control in asked)
        assert ana.form.preview.summary == f"Total: {total}", line


def first_unanswered(sections, answered):
    """The fields still to answer on the first page that has any."""
    fresh = [control for control in controls_in(sections) if control.path not in answered]
    starts = [section.controls[0] for section in sections if section.page]
    later = [start for start in starts if start in fresh[1:]]
    return fresh[: fresh.index(later[0])] if later else fresh


def test_an_evening_in_plain_lines(companion):
    ana = [
        "white wind, apothecary, craftsman",
        "",
        "upgraded",
        "1",
        "3",
        "2",
        "5",
        "4",
        "3",
        *[""] * 3,
    ]
    answers = ["1", *ana, "Luis: forge+", ""]
    outcome = companion.answering(
        "keyflower", "--player", "Ana", "--player", "Luis", answers=answers
    )
    assert "Workers, behind your screen too, Red workers" in outcome.said
    assert companion.totals("show", 1) == {"Ana": 5 + 3 + 2 + 12, "Luis": 10}


@pytest.mark.parametrize(("code", "rows"), [("en", 10), ("es", 20)])
def test_an_evening_on_a_narrow_terminal(companion, code, rows):
    arguments = "keyflower", "--player", "Ana", "--player", "Luis", "--lang", code
    with Terminal(*arguments, columns=40, rows=rows) as terminal:
        terminal.answer("", "white wind, apothecary, craftsman", "barn")
        for keys in (RIGHT, ENTER, ENTER, "2", ENTER, ENTER, "3", END, ENTER, END, ENTER):
            terminal.press(keys)
        terminal.answer("1", "5", "4", "3")
        assert "Total: 19" in terminal.question
        terminal.press(END)
        terminal.answer("", "Luis: forge+", "")
        assert not terminal.too_wide()
    assert companion.totals("show", 1) == {"Ana": 19, "Luis": 10}


def test_a_page_is_not_left_while_it_lacks_a_count(companion):
    village = ["sea breese", "", "", "", "", "", "3", "2", "", ""]
    outcome = companion.answering("keyflower", "--player", "Ana", answers=["1", *village, ""])
    before, after = outcome.said.split("This still needs a number: Sea Breese")
    assert "Purple marker" not in before and "The side that is up" not in after
    assert companion.totals("show", 1) == {"Ana": 8 + 2}


@pytest.mark.parametrize("boxes", ["none", "farmers merchants"])
@pytest.mark.parametrize(
    "own", ["", "forge 2gold", "flipper hiring-fair", "inn extra:3", "total:40"]
)
def test_a_preview_is_what_reading_the_whole_table_gives(boxes, own):
    lines = f"@with {boxes}", f"Ana: {own}", "Luis: stable boat-2b purple 40gold", "Eva: total:9"
    slot, rng = VillageSlot(session_of("keyflower", *lines).scored, 0), Random(boxes + own)
    question, in_full = slot.village_question(False), slot.question("", preview=slot._preview)
    village, edits = question.value, {}
    for _tap in range(40):
        sections = VILLAGE.sections(village, Context(table=question.table))
        control = rng.choice(rng.choice([one.controls for one in sections if one.controls]))
        if isinstance(control, Select):
            edits[control.path] = rng.choice(control.options).value
        else:
            is_switch = isinstance(control, Switch)
            edits[control.path] = not control.value if is_switch else rng.randint(control.least, 4)
        village = VILLAGE.edited(question.value, edits, "")
        assert question.preview(village) == in_full.preview(village)
        if question.preview(village).problem and rng.random() < 0.8:
            del edits[control.path]


def test_points_that_rest_on_an_open_ruling_are_shown_only_once_it_is_agreed():
    ana = ticked(Seat(table()), "Boat 3b")
    assert "Total: 0" in ana.said
    assert "Total" not in ana.set("Stone", 4).said
    assert ana.press(DONE).title == "Agree on a rule"
    assert "Agreed: " in ana.press(ana.form.default).press("once").said
