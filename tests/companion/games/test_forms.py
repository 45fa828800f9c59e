"""The forms of Patios, Pátzcuaro and Rice Paddy. The harvest figures are invented."""

import pytest

from companion import language
from companion.errors import Refusal
from companion.games.rice_paddy import figures
from tests.tools.forms import Desk

CLEAN = "@harvest black clean 10 20 30 40 50 60"
INSECT = "@harvest black insect 8 16 24 32 40 48"
MOST_KEYS_TO_CORRECT = 8


def patios(*lines):
    return Desk("patios", "Ana:", "@variant none", *lines)


def patzcuaro(*lines):
    return Desk("patzcuaro", "Ana:", "@objects none", "@colours none", "@levels none", *lines)


def rice(*lines, **options):
    return Desk(
        "rice-paddy",
        "Ana:",
        "Luis:",
        "@round 2",
        "Ana: spirits:19",
        "Luis: spirits:3",
        *lines,
        **options,
    )


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        *(
            ("en", it)
            for it in ["4r3g1b", "4r3gb", "4r 3g 1b", "4 R, 3 G, 1 B", "r4 g3 b1", "rrrrgggb"]
        ),
        *(("en", it) for it in ["4 red, 3 green and 1 blue", "2r 3g b 2r", "four red 3g b"]),
        *(("es", it) for it in ["4r3va", "4 rojas, 3 verdes y 1 azul", "4r3g1b"]),
    ],
)
def test_a_patio_as_people_type_it(code, typed):
    language.use(code)
    assert patios().answer(typed).play.lines[-1] == "Ana: 4red 3green 1blue"


@pytest.mark.parametrize("typed", ["4r+3g", "4q", "4r 3", "18r", "-r"])
def test_a_patio_that_cannot_be_read_is_refused(typed):
    with pytest.raises(Refusal):
        patios().answer(typed)


def test_tokens_show_as_a_patio_is_typed_even_with_half_a_word():
    assert "Take 1 red trio and 2 points." in patios().shown("4r3")
    assert "Take 1 red trio, 1 green trio and 5 points." in patios().shown("4r3g2b+3")


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("3r2gt", "3red 2green tub:green"),
        ("3r2gt:r", "3red 2green tub:red"),
        ("3r3gw", "3red 3green works break:red"),
        ("3r3gw h:g", "3red 3green works break:green"),
        ("", "none"),
    ],
)
def test_a_choice_is_recommended_can_be_overruled_and_is_written_down(typed, line):
    assert patios().answer(typed).play.lines[-1] == f"Ana: {line}"


def test_a_trio_that_is_no_longer_there_to_hand_in_is_asked_about_again():
    desk = patios().answer("3r3gw h:g").open(11).answer("-g")
    assert (desk.form.title, "holds no green trio" in desk.shown()) == ("Round 1 · Ana", True)


def test_totals_stay_secret_until_asked_for():
    desk = patios("Ana: 4r 3g 2b bal:3")
    assert "13" not in " ".join(desk.rows["21"].intro(40)) + desk.shown()
    assert "Ana 13" in desk.open(7).shown()


def test_a_sudden_win_ends_the_rounds():
    desk = Desk("patios", "Ana:", "Luis:").answer("2", "3r3g3b", "8r")
    assert (desk.form.title, desk.scored.sheet.winners) == ("Coins", ("Ana",))


def test_a_correction_that_shortens_the_game_offers_to_remove_the_later_rounds():
    desk = Desk("patios", "@variant long", *["Ana: 1r"] * 4).open(6).answer("1")
    assert "ends the game after round 3" in desk.shown()
    assert desk.answer("y").totals == {"Ana": 3}


def test_coins_are_one_form():
    desk = patios(*["Ana: 1r", "Luis: 1r", "Eva: 1r"] * 3)
    with pytest.raises(Refusal, match="5 coins"):
        desk.answer("3 3")
    assert desk.answer("1 0 2").totals == {"Ana": 3.5, "Luis": 3, "Eva": 4}


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("en", "4c3k/5s/2t x"),
        ("en", "4 candles 3 skulls; 5 sweets; 2 toys flipped"),
        ("es", "4v3c/5d/jjx"),
    ],
)
def test_an_altar(code, typed):
    language.use(code)
    assert patzcuaro().answer(typed).play.lines[-1] == "Ana: 4candle 3skull / 5sweet / 2toy flipped"


def test_colours_are_shown_and_required_only_when_an_objective_needs_them():
    assert "pink" not in patzcuaro().shown()
    desk = patzcuaro().open(6).answer("m")
    assert "pink" in desk.shown() and "Total: 3" in desk.shown("3c")
    with pytest.raises(Refusal, match="colours"):
        desk.answer("3c")


def test_a_new_objective_asks_again_for_the_altars_that_it_needs_more_of():
    desk = patzcuaro("Ana: 3candle").open(6).answer("m")
    assert desk.form.text == "3c "
    assert desk.answer("y").totals == {"Ana": 0}


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("6iig", ["@colours 6 2pink 1green"]),
        ("6 pink green / 3y", ["@colours 6 1pink 1green", "@colours 3 1yellow"]),
        ("n", ["@colours no-yellow"]),
        ("", ["@colours none"]),
    ],
)
def test_the_two_petal_card(typed, lines):
    desk = Desk("patzcuaro", "Ana:", "@objects none").answer(typed)
    assert list(desk.play.lines[2:]) == lines


@pytest.mark.parametrize("typed", ["3i 1 g10 s5", "3i1g10s5", "3i 1 10g 5s", "3 i, 1, goal:10 s 5"])
def test_a_round_of_rice(typed):
    assert rice(CLEAN, INSECT).answer(typed).play.lines[-1] == "Ana: 3i 1 goal:10 spent:5"


def test_spirits_show_turn_order_and_pay():
    desk = Desk("rice-paddy", "Ana:", "Luis:", "@round 1")
    assert "Turn order: Luis, Ana. Spirits pay: Ana +5." in desk.shown("19 3")
    with pytest.raises(Refusal, match="Spirit 19 already"):
        desk.answer("19 19")


def test_a_line_typed_at_the_next_rounds_form_belongs_to_that_round():
    desk = rice().answer("", "", "Ana: spirits:38")
    assert desk.scored.table.players[0].turn(3).spirits == (38,)


def test_a_missing_figure_is_asked_once_and_a_remembered_one_never():
    desk = rice().answer("3w")
    assert "third row (one weed), column 3" in desk.shown()
    assert "Ana: The harvest pays 18." in desk.answer("18").said
    again = rice(memory=desk.interview.conditions.memory).answer("2fw")
    assert (again.form.title, again.totals["Ana"]) == ("Round 2 · Luis", 23)
    assert "@harvest black weed - - 18 - - -" in again.play.lines


def test_a_mistyped_figure_is_corrected_where_it_is_used():
    desk = rice().answer("3w", "81").back()
    assert "black figure, one weed, 3 hexes: 81" in desk.answer("x").shown()
    assert desk.answer("", "18").totals["Ana"] == 23
    assert list(figures.remembered(desk.interview.conditions.memory).values()) == [18]


def test_spending_more_than_the_running_figure_asks_what_is_left():
    desk = rice().answer("s8")
    assert "had only 5" in desk.shown()
    assert desk.answer("2").totals["Ana"] == 2


def test_the_last_table_has_spirit_39():
    desk = Desk("rice-paddy", "@round 6", "Ana: spirits:39 rice:20 none").answer("")
    assert "Farmers owned" in desk.shown()
    assert "Ana 34" in desk.answer("14").shown()


def test_the_short_way_works_out_a_harvest_on_request_and_keeps_only_the_end():
    desk = Desk("rice-paddy", "Ana:").answer("2")
    desk._opened = desk.rows["71"].preface()
    desk.answer("1", "3 p36", "30", "")
    assert (desk.said, desk.play.lines) == ("The harvest pays 35.", ("Ana:", "@round 7"))
    assert desk.answer("r40 p36 1", "7").totals == {"Ana": 52}


ALTAR = "Ana: 4candle 3skull / 5sweet 2toy / 2bread levels:1"


@pytest.mark.parametrize(
    ("desk", "row", "typed", "line"),
    [
        (lambda: patios("Ana: 4r 3g bal:rrg", "Ana: 1r"), 11, "2r", "Ana: 2red 3green balcony:rrg"),
        (lambda: patios("Ana: 4r 3g bal:rrg"), 11, "0g", "Ana: 4red balcony:rrg"),
        (lambda: patios("Ana: 4r 3g works"), 11, "-w", "Ana: 4red 3green"),
        (lambda: patios(*["Ana: 1r", "Luis: 1r coins:1"] * 3), 5, "b3", "Luis: coins:3"),
        (lambda: patzcuaro(ALTAR), 1, "/2k", ALTAR.replace("3skull", "2skull")),
        (lambda: patzcuaro(ALTAR), 1, "//3t", ALTAR.replace("2toy", "3toy")),
        (lambda: patzcuaro(ALTAR), 1, "2l", ALTAR.replace("levels:1", "levels:2")),
        (lambda: rice(CLEAN, INSECT, "Ana: 3i 1 goal:10"), 21, "a2i", "Ana: 2i 1 goal:10"),
        (lambda: rice(CLEAN, INSECT, "Ana: 3i 1 goal:10"), 21, "g15", "Ana: 3i 1 goal:15"),
        (rice, 20, "a38", "Ana: spirits:38"),
    ],
)
def test_correcting_one_count_takes_few_keys(desk, row, typed, line):
    desk = desk().open(row).answer(typed)
    assert line in desk.play.lines
    assert desk.keys <= MOST_KEYS_TO_CORRECT


def test_keys_that_look_like_a_heading_are_keys():
    assert patios().answer("r3").play.lines[-1] == "Ana: 3red"
    assert Desk("rice-paddy", "Ana:", "@round 7").answer("r3").totals == {"Ana": 3}


def test_a_typed_fact_replaces_the_one_that_it_contradicts():
    desk = rice(
        "Ana: 1 2", memory=figures.as_settings({figures.CELLS[0]: 99, figures.CELLS[1]: 99})
    )
    desk.retype(CLEAN)
    assert (desk.totals["Ana"], "replaces" in desk.said) == (35, True)
    desk = patios("@ruling clay=shared-cards", "Ana: 3b bal:bxxx").answer("@ruling clay=any-colour")
    assert desk.totals == {"Ana": 3}


def test_the_short_way_asks_for_the_rice_that_its_form_was_not_given():
    desk = Desk("rice-paddy", "Ana:", "@round 7", "@harvest grey clean 15").answer("1")
    assert "Rice held before" in desk.shown()
    assert desk.answer("40").totals == {"Ana": 55}


def test_a_full_altar_still_shows_what_was_understood():
    desk = Desk(
        "patzcuaro", "Ana:", "@objects candle toy bread", "@colours 6 pink green", "@levels none"
    )
    shown = desk.shown("2ctp3fbos2iuy/2stcpugy/bf2oig 1l")
    assert all(words in shown for words in ("Base", "3 flowers", "2 sweets", "2 bottles", "Total"))


def test_a_refusal_quotes_no_word_that_was_not_typed():
    with pytest.raises(Refusal, match=r"^The game has 5 coins"):
        patios(*["Ana: 1r", "Luis: 1r"] * 3).answer("3 3")
