"""Rice Paddy's forms, driven by their labels. The harvest figures are invented."""

from contextlib import suppress
from random import Random

import pytest

from companion import language
from companion.core.forms import DONE
from companion.core.scoring import evaluate
from companion.errors import Refusal
from companion.fields.base import Context
from companion.fields.controls import controls_in
from companion.games.rice_paddy import GAME, figures
from companion.games.rice_paddy.fields import TURN
from companion.games.rice_paddy.spelling import harvest_lines
from scorers.rice_paddy import Cell, Ink, Paddy, Row, Turn
from tests.tools.seats import Seat, session_of, totals

RATES = {Row.CLEAN: 10, Row.INSECT: 8, Row.WEED: 6, Row.INFESTED: 4}
FIGURES = {
    cell: RATES[cell.row] * cell.column // (1 if cell.ink is Ink.BLACK else 2)
    for cell in figures.CELLS
}
MEMORY = figures.as_settings(FIGURES)
ROUND_1 = [
    "@ruling spirit-income=every-round",
    *("@round 1", "Ana: spirits:19 none", "Luis: spirits:3 none"),
]
ROUND_2 = [*ROUND_1, "@round 2", "Ana: spirits:2", "Luis: spirits:4"]


def table(*lines, memory=MEMORY, guide="EVENING"):
    return Seat(session_of("rice-paddy", "Ana:", "Luis:", *lines, memory=memory, guide=guide))


def turn_of(seat, player, number):
    return seat.session.scored.table.players[player].turn(number)


def remembered(seat):
    return figures.remembered(seat.session.conditions.memory)


def test_the_short_way_leads():
    assert table().form.default == "short"


def test_a_round_runs_from_starting_rice_to_standings():
    seat = table().press("Round by round").fill({"Rice from the set-up": 3}).fill({"Rice": 0})
    assert "draw 4, keep one and pass left" in seat.said
    seat.fill({"Number": 19}).fill({"Number": 14})
    assert "every round, or just once" in seat.said
    seat.press("every-round").press("Just this play")
    assert "Turn order: Luis, Ana. Spirits pay: Luis +1, Ana +4." in seat.said
    seat.fill({"Rice spent": 2}).fill({"Rice won": 10})
    assert seat.title == "After round 1"
    assert "Luis 0 11 Ana 0 5" in seat.said
    assert seat.press("On to round 2").title == "Round 2 · Ana's Spirit"


def test_a_paddy_is_a_row_and_another_blank_row_follows():
    seat = table(*ROUND_2).set("Paddy 1/Hexes of", 3).set("Paddy 1/Fertilised", True)
    seat.set("Paddy 1/Insects", 1).set("Paddy 2/Hexes of", 2).set("Paddy 2/Weeds", 2)
    assert seat.form.preview.summary == "Take 40 for the harvest. Total: 50"
    assert [label for _page, row, label in seat.labels if row == "Paddy 3"] == [
        "Hexes of grown rice"
    ]
    assert "Ana: 3fi 2ww" in seat.press(DONE).session.play.lines


def test_emptying_a_row_removes_only_that_paddy():
    seat = table(*ROUND_2, "Ana: 1 2i 3").press("back")
    seat.set("Paddy 1/Hexes of", None).set("Paddy 3/Hexes of", 4).press(DONE)
    assert turn_of(seat, 0, 2).paddies == (Paddy(2, insects=1), Paddy(4))


def test_words_with_no_name_are_never_taken_for_paddies():
    seat = table(*ROUND_2)
    with pytest.raises(Refusal):
        seat.navigator.fill_in_words(seat.form.id, "3f 1i", controls_in(seat.form.sections))


@pytest.mark.parametrize(
    ("values", "doubt"),
    [
        ({}, "nothing is entered"),
        ({"True total": 0}, "Ana holds 0 rice in all"),
        ({"Paddy 1/Hexes of": 2, "Paddy 1/Hexes cut": 0}, "no hex cut"),
    ],
)
def test_what_a_stray_key_may_have_caused_is_confirmed(values, doubt):
    seat = table(*ROUND_2).fill(values)
    assert doubt in seat.said
    assert seat.press(seat.form.default).title == "Round 2 · Ana"


@pytest.mark.parametrize("lines", [["@round 1"], [*ROUND_1, "@round 2"], ["@round 7"]])
def test_enter_held_down_enters_nothing(lines):
    seat = table(*lines, guide="SCORE")
    before = seat.session.play.lines
    for _press in range(6):
        with suppress(Refusal):
            seat.press(seat.form.default or DONE)
    assert seat.session.play.lines == before


def test_overspending_asks_for_the_true_total():
    seat = table(*ROUND_2).set("Rice spent", 12)
    with pytest.raises(Refusal, match="spends 12, but we count only 10"):
        seat.press(DONE)
    assert totals(seat.fill({"True total": 2}).press("Yes").session)["Ana"] == 2


def test_a_correction_that_leaves_too_little_reopens_the_market():
    seat = table(*ROUND_2, "Ana: spent:8")
    seat.press("review").press("spirits-1/Ana").fill({"Number": 1})
    assert (seat.title, "we count only 0" in seat.said) == ("Round 2 · Ana", True)


@pytest.mark.parametrize(
    ("later", "entry", "values", "said"),
    [
        ([], "round-2/Ana", {"Paddy 1/Hexes of": 3}, "Ana takes 10 rice, to hold 40."),
        ([], "round-2/Ana", {"Paddy 1/Weeds": 1}, "Ana returns 8 rice, to hold 22."),
        ([], "spirits-2/Luis", {"Number": 14}, "Ana returns 1 rice, to hold 29. Luis takes 1"),
        ([], "spirits-2/Luis", {"Number": 5}, "No rice needs to move."),
        (["Ana: counted:9"], "round-2/Ana", {"Rice won": 5}, "the count stands"),
        ([], "harvest-table", {"Black/clean/2 hexes": 22}, "Ana takes 2 rice"),
    ],
)
def test_a_correction_says_which_rice_to_move(later, entry, values, said):
    seat = table(*ROUND_2, "Ana: 2", "Luis: none", "@round 3", *later)
    assert said in seat.press("review").press(entry).fill(values).said


def test_a_typed_line_belongs_to_the_round_on_the_screen():
    seat = table(*ROUND_2, "Ana: 2", "Luis: none").type_lines("Luis: goal:5")
    seat.press("On to round 3").type_lines("Ana: spirits:5")
    assert (turn_of(seat, 1, 2).goal, turn_of(seat, 0, 3).spirits) == (5, (5,))
    assert seat.type_lines("@round 2", "Ana: goal:7").title == "After round 2"
    seat.press("On to round 3").type_lines("Luis: spirits:6")
    assert (turn_of(seat, 0, 2).goal, turn_of(seat, 1, 3).spirits) == (7, (6,))


def test_a_name_alone_after_a_harvest_keeps_that_form_open():
    seat = table(*ROUND_2, "Ana: 3", "Ana:")
    assert seat.fill({"Rice won": 10}).title == "Round 2 · Luis"
    assert turn_of(seat, 0, 2) == Turn((2,), (Paddy(3),), goal=10)


def test_someone_who_leaves_is_neither_asked_nor_paid():
    seat = table(*ROUND_1).press("review").press("players").press("leave").press("Ana")
    assert seat.press("On to round 2").title == "Round 2 · Luis's Spirit"
    assert seat.fill({"Number": 14}).fill({"Paddy 1/Hexes of": 1}).title == "After round 2"
    assert totals(seat.session) == {"Ana": 5, "Luis": 10}


def test_a_partial_harvest_brings_up_its_ruling_before_any_points():
    seat = table(*ROUND_2).set("Paddy 1/Hexes of", 3).set("Paddy 1/Hexes cut", 1)
    assert seat.form.preview[:2] == ("This rests on a rule, which the table agrees next.", [])
    seat.press(DONE).press("whole-paddy").press("Just this play")
    assert totals(seat.session)["Ana"] == 40


def test_the_first_evening_takes_the_grid_or_skips_it():
    skipped = table(memory={}).press("Round by round").press("Skip")
    assert (skipped.title, remembered(skipped)) == ("Set-up · Ana", {})
    filled = table(memory={}).press("Round by round").press("Copy")
    filled.fill({"Black/clean/1 hex": 10, "Grey/weed/2 hexes": 6})
    assert filled.title == "Set-up · Ana"
    assert remembered(filled) == {Cell("black", "clean", 1): 10, Cell("grey", "weed", 2): 6}
    assert table().press("Round by round").title == "Set-up · Ana"


def test_a_missing_figure_is_asked_once_and_kept_with_the_play():
    seat = table(*ROUND_2, memory={}).fill({"Paddy 1/Hexes of": 2, "Fertilised": True, "Weeds": 1})
    assert "Ana: The harvest pays 18." in seat.fill({"Black figure, one weed, 3 hexes": 18}).said
    assert seat.fill({"Paddy 1/Hexes of": 3, "Weeds": 1}).title == "After round 2"
    assert "@harvest black weed - - 18 - - -" in seat.session.play.lines


def test_a_figure_is_corrected_where_it_is_used():
    seat = table(*ROUND_2).set("Paddy 1/Hexes of", 2).press("Correct a board figure")
    seat.fill({"Black/clean/2 hexes": 21})
    assert seat.form.preview.summary == "Take 21 for the harvest. Total: 31"


@pytest.mark.parametrize(
    ("known", "rice", "is_doubted"),
    [({}, 3000, True), ({}, 30, False), (FIGURES, 31, False), (FIGURES, 3, True)]
    + [({Cell(Ink.BLACK, Row.CLEAN, 1): 7}, rice, rice > 50) for rice in (21, 120)],
)
def test_an_odd_figure_is_confirmed_before_it_is_remembered(known, rice, is_doubted):
    cell = Cell(Ink.BLACK, Row.CLEAN, 3)
    memory = figures.as_settings({other: known[other] for other in known if other != cell})
    seat = table(*ROUND_2, memory=memory).fill({"Paddy 1/Hexes of": 3}).fill({"Black": rice})
    assert (cell not in remembered(seat)) == is_doubted
    if is_doubted:
        assert remembered(seat.press("Yes"))[cell] == rice


def test_the_short_way_works_out_a_harvest_and_saves_none_of_it():
    seat = table("@harvest none", memory={}).press("short").press("Work out")
    seat.set("Paddy 1/Hexes of", 3).set("Insects", 1).set("Spirit 7", True).set("Spirit 36", True)
    seat.press(DONE).press("each-paddy").press("Just this play")
    assert "Take 35 rice, with Spirits 7 and 36." in seat.fill({"Black figure, no pests": 30}).said
    assert "with no Spirit" in seat.press("Work out").set("Paddy 1/Hexes of", 3).said
    assert totals(seat.session) == {"Ana": 0, "Luis": 0}
    assert seat.session.scored.readings == {"spirit-7": "each-paddy"}


def with_spirits(seat, *cards):
    for place, card in enumerate(cards):
        seat.navigator.edit(seat.form.id, {str(place): card})
    return seat.press(DONE)


def test_the_short_way_ends_with_spirits_rice_paddies_and_farmers():
    seat = with_spirits(table().press("short").press("Round 7"), 39, 36)
    assert "has 6 Spirits by now, and Ana has entered 2" in seat.said
    with_spirits(seat.press("Yes"), 1, 2, 3, 4, 19, 40)
    with pytest.raises(Refusal, match="still needs a number"):
        seat.fill({"Paddy 1/Hexes of": 2})
    assert seat.set("Rice held", 40).form.preview.summary == "40 held + 15 harvested = 55"
    assert "Luis harvests no paddy" in seat.press(DONE).fill({"Rice held": 20}).said
    seat.press("No").fill({"Paddy 1/Hexes of": 1}).fill({"Farmers": 14}).press("All is right")
    assert (seat.session.play.finished, totals(seat.session)) == (True, {"Ana": 69, "Luis": 40})


def test_a_table_can_change_to_the_short_way_and_back():
    seat = table(*ROUND_2).press("review").press("rounds").press("short").press("Yes")
    assert "We have Spirits 19 and 2 already" in seat.press("Round 7").said
    assert seat.press("review").press("rounds").press("Round by").title == "Round 2 · Ana"


def test_advice_asks_for_figures_and_leaves_the_form_unanswered():
    memory = figures.as_settings({Cell(Ink.BLACK, Row.CLEAN, 2): 20})
    seat = table(*ROUND_2, memory=memory).set("Paddy 1/Hexes of", 2).press("advice")
    assert "Cut 1 hex: 20, down 10" in seat.fill({"Farmers": 3}).fill({"Black": 10}).said
    assert seat.press("Close").title == "Round 2 · Ana"
    assert not turn_of(seat, 0, 2).paddies


def test_the_short_way_has_advice_too():
    seat = table("@round 7").press("Work out").set("Paddy 1/Hexes of", 3).press("advice")
    assert "Cut 2 hexes: 20" in seat.fill({"Farmers": 5}).said


def test_a_spirit_is_hidden_until_all_have_chosen():
    session = table("@round 1", "Ana: start:0", "Luis: start:0").session
    ana, luis = Seat(session, "Ana"), Seat(session, "Luis")
    assert ana.fill({"Number": 38}).title == "Waiting for the others"
    assert "38" not in luis.press("review").said
    assert luis.press("Go on").fill({"Number": 5}).title == ana.title == "Agree on a rule"


def random_turn(rng, number, card):
    def paddy():
        hexes = rng.randint(1, 3)
        uncut = rng.choice([0, 0, rng.randrange(hexes)])
        return Paddy(hexes, rng.random() < 0.3, rng.randrange(3), rng.randrange(2), uncut)

    paddies = tuple(paddy() for _paddy in range(rng.randrange(4) if number > 1 else 0))
    goal = rng.choice([0, 10]) if number < 7 else 0
    spent = rng.randrange(goal + 1) if number < 6 else 0
    start = rng.randrange(4) if number == 1 else None
    return Turn((card,) if number < 7 else (), paddies, None, goal, spent, None, start)


def edits_for(field, value):
    controls = controls_in(field.sections(value, Context()))
    return {control.path: control.value for control in controls}


@pytest.mark.parametrize("seed", range(40))
def test_a_turn_survives_edit_spell_and_read(seed):
    rng = Random(seed)
    number = rng.randint(1, 7)
    turn = random_turn(rng, number, rng.randint(1, 40))._replace(
        rice=rng.choice([None, 50]), counted=rng.choice([None, 0, 7])
    )
    assert TURN.edited(TURN.blank, edits_for(TURN, turn), "") == turn
    lines = [*harvest_lines(FIGURES), f"@round {number}", " ".join(["Ana:", *TURN.spell(turn)])]
    assert evaluate(GAME, lines).table.players[0].turn(number) == turn


def answer_one_step(seat, turns):
    """Sets one more field of the seat's form, or presses what comes next."""
    form = seat.form
    kind, _dash, number = form.id.partition("/")[0].partition("-")
    if not form.sections:
        return form.default and seat.press("yes" if form.is_yes_or_no else form.default)
    turn = turns[int(number or 1)]
    wanted = {"": turn.spirits[0]} if kind == "spirits" else edits_for(TURN, turn)
    wanted = {"": 12} if kind == "farmers" else wanted
    for control in controls_in(form.sections):
        if control.value != wanted[control.path]:
            return seat.navigator.edit(form.id, {control.path: wanted[control.path]})
    return seat.press(DONE)


@pytest.mark.parametrize(("seed", "code"), [(0, "en"), (1, "es")])
def test_seats_fill_in_a_whole_evening_at_once_in_any_order(seed, code):
    language.use(code)
    rng, names = Random(seed), ["Ana", "Luis", "Marta"]
    cards = [7, 8, 14, 17, 19, 21, 36, 37, 38, 39, 40, *range(22, 32)]
    rng.shuffle(cards)
    turns = {name: {n: random_turn(rng, n, cards.pop()) for n in range(1, 8)} for name in names}
    session = session_of("rice-paddy", *(f"{name}:" for name in names), "@round 1", memory=MEMORY)
    seats = {name: Seat(session, name) for name in names}
    while session.open_entries():
        name = rng.choice(names)
        answer_one_step(seats[name], turns[name])
    session.finish()
    lines = harvest_lines(FIGURES)
    for number in range(1, 8):
        lines.append(f"@round {number}")
        lines += (" ".join([f"{name}:", *TURN.spell(turns[name][number])]) for name in names)
    expected = evaluate(GAME, [*lines, *(f"{name}: farmers:12" for name in names)])
    assert [player.turns for player in session.scored.table.players] == list(turns.values())
    assert totals(session) == {player.name: player.total for player in expected.sheet.players}


def test_one_paddy_typed_with_no_name_fills_its_row():
    seat = table(*ROUND_2)
    seat.navigator.fill_in_words(seat.form.id, "3fi", controls_in(seat.form.sections))
    assert turn_of(seat.press(DONE), 0, 2).paddies == (Paddy(3, fertilised=True, insects=1),)


def test_the_figures_that_typed_lines_lack_are_asked_on_one_form():
    seat = table(*ROUND_2, memory={}).type_lines("Ana: 2 3w 2")
    assert len(seat.labels) == 2
    seat.fill({"Black figure, no pests": 20, "Black figure, one weed": 18})
    assert totals(seat.session)["Ana"] == 68


def test_the_short_way_keeps_a_harvest_that_brings_up_a_ruling():
    seat = table().press("short").press("Work out")
    seat.set("Paddy 1/Hexes of", 3).set("Hexes cut", 2).press(DONE)
    assert "Take 20 rice" in seat.press("hexes-cut").press("Just this play").said


def test_a_correction_that_brings_up_a_ruling_says_what_to_move_under_the_reading_chosen():
    rounds = "@round 1", "Ana: spirits:1 none", "Luis: spirits:3 none", *ROUND_2[-3:]
    seat = table(*rounds, "Ana: 2", "Luis: 3", "@round 3", "Ana: spirits:5", "Luis: spirits:6")
    seat.press("review").press("spirits-1/Ana").fill({"Number": 14})
    assert (seat.title, "to hold" in seat.said) == ("Agree on a rule", False)
    assert "No rice needs to move." in seat.press("once").press("Just this play").said
    seat.press("review").press("Ruling").press("every-round").press("Just this play")
    assert "Ana takes 1 rice, to hold 21. Luis returns 1 rice, to hold 29." in seat.said


def test_rice_to_move_leaves_out_what_spirits_that_are_not_all_shown_will_pay():
    seat = table(*ROUND_1, "@round 2", "Ana: spirits:2")
    held = totals(table(*ROUND_1).session)["Ana"]
    seat.press("review").press("round-1/Ana").fill({"Rice won": 4})
    assert f"Ana takes 4 rice, to hold {held + 4}." in seat.said


def test_a_line_at_the_short_ways_harvest_fills_it_in_and_is_not_saved():
    seat = table().press("short").press("Work out").type_lines("Ana: 3f 1i")
    assert "Take 48 rice" in seat.press(DONE).said
    assert seat.title == "Rounds 1 to 6"
