"""Patios, entered by its labelled fields."""

from random import Random

import pytest

from companion.errors import Refusal
from tests.tools.random_evenings import evening
from tests.tools.seats import Seat, session_of, totals


def patios(*lines, variant="none"):
    return Seat(session_of("patios", "Ana:", "Luis:", f"@variant {variant}", *lines))


def last_line(table):
    return table.session.play.lines[-1]


def test_a_balcony_is_built_from_its_pots_which_are_not_the_patios():
    table = patios().set("Red pots", 3).set("Blue pots", 2).set("Balconies", 1)
    table.set("Balcony 1/Red", 1).set("Balcony 1/Blue", 1)
    assert table.form.preview.summary == "Take 1 red trio and 4 points."
    assert last_line(table.press("done")) == "Ana: 3red 2blue balcony:rb"


def test_a_second_group_of_clay_pots_is_offered_once_there_is_a_first():
    table = patios().set("Red pots", 2).set("Green pots", 2).set("Balconies", 1)
    table.set("Balcony 1/Clay pots", 2).fill({"Balcony 1/Second": 2})
    assert last_line(table) == "Ana: 2red 2green balcony:xxyy"


def test_a_balcony_with_no_pots_is_refused():
    with pytest.raises(Refusal, match="Balcony 1 has no pots"):
        patios().fill({"Red pots": 1, "Balconies": 1})


def test_the_tubs_best_colour_is_written_down_unless_another_is_chosen():
    assert last_line(patios().fill({"Green pots": 3, "The Tub": True})) == "Ana: 3green tub:green"
    table = patios().set("Green pots", 3).set("The Tub", True).fill({"Tub's colour": "red"})
    assert last_line(table) == "Ana: 3green tub:red"


def test_the_playground_has_no_tub():
    assert "The Tub" not in [label for _page, _title, label in patios(variant="playground").labels]


def test_the_trio_to_hand_in_is_chosen_in_secret():
    table = patios().fill({"Red pots": 3, "Blue pots": 3, "Works": True})
    assert (table.form.secret_for, table.form.default) == ("Ana", "red")
    assert last_line(table.press("blue")) == "Ana: 3red 3blue works break:blue"


def test_everyone_is_told_what_to_take_and_no_total_is_shown():
    table = patios("Ana: 4red 3green", "Luis: 2blue")
    assert "Ana: Take 1 red trio, 1 green trio and 2 points. Luis: Take 2 points." in table.said
    assert "10" not in table.press("Go on").press("review").said


def test_correcting_an_earlier_round_says_which_tokens_to_move():
    table = patios("Ana: 4red 2green", "Luis: 2blue", "Ana: 1red")
    table.press("review").press("Round 1 · Ana").fill({"Red pots": 2, "Green pots": 3})
    assert "Ana: Take 1 green trio. Pay 2 points. Hand in 1 red trio." in table.said


def test_a_correction_that_wins_at_once_offers_to_remove_the_later_rounds():
    table = patios("Ana: 3red 3green 2blue", "Luis: 2blue", "Ana: 1red", variant="sudden-win")
    table.press("review").press("Round 1 · Ana").fill({"Blue pots": 3})
    assert "ends the game after round 1" in table.title
    assert table.press("yes").title == "Coins · Ana"


def test_coins_must_be_given_even_if_there_are_none():
    table = patios(*["Ana: 1red", "Luis: 1blue"] * 3)
    with pytest.raises(Refusal, match="Coins held"):
        table.press("done")
    table.fill({"Coins": 0}).fill({"Coins": 3})
    assert (table.title, totals(table.session)) == ("Everything entered", {"Ana": 3, "Luis": 4.5})


def test_advice_asks_for_the_dry_cards_in_secret_and_leaves_the_form_as_it_was():
    table = patios().set("Red pots", 2).press("advice")
    assert table.form.secret_for == "Ana"
    table.fill({"Red pots": 1, "Green pots": 1, "Cards that you can water": 1})
    assert "1. Water 1 red: 3, up 1" in table.said and table.form.secret_for == "Ana"
    assert table.press("Close").form.preview.summary == "Take 2 points."


@pytest.mark.parametrize("seed", range(20))
def test_opening_every_entry_and_leaving_it_as_it_is_changes_no_score(seed):
    table = Seat(session_of("patios", *evening("patios", Random(seed)), "@ruling clay=any-colour"))
    before = totals(table.session)
    for entry in [entry for entry in table.session.entries if entry.stage.startswith("round")]:
        table.navigator.open_entry(entry.key)
        table.press("done")
        if table.form.id.startswith(f"{entry.key} >"):
            table.press("yes" if table.form.is_yes_or_no else table.form.default)
    assert totals(table.session) == before


def test_a_patio_that_brings_up_a_ruling_says_so_in_place_of_its_points():
    table = patios().set("Green pots", 3).set("Balconies", 1).set("Balcony 1/Green", 1)
    assert table.set("Balcony 1/Clay pots", 2).form.preview.summary.startswith("This rests on")
    assert table.press("done").title == "Agree on a rule"


def test_the_last_rounds_tokens_are_called_out_once():
    table = patios(*["Ana: 1red", "Luis: 2red"] * 3)
    assert "Luis: Take 2 points." in table.said
    assert "Take" not in table.fill({"Coins": 0}).said


def test_only_a_changed_patio_says_that_its_tokens_replace_those_taken():
    table = patios("Ana: 2red").press("back")
    assert table.form.preview.summary == "Take 2 points."
    assert table.set("Red pots", 1).form.preview.summary.startswith("In place of what was taken")
