"""Moving through a play's forms, and what each answer does to its lines."""

import pytest

from companion.errors import Refusal
from tests.tools.seats import Seat, session_of, totals

THREE = ("Ana:", "Luis:", "Marta:")


def patios(*lines, **options):
    return Seat(session_of("patios", *THREE, "@variant none", *lines, **options))


def test_going_back_several_forms_and_on_again_skips_nobody():
    table = patios("Ana: 1red", "Luis: 2red", "Marta: 3red", "Ana: 1blue")
    titles = [table.press("back").title for _step in range(3)]
    titles += [table.press("done").title for _step in range(3)]
    assert [title.removeprefix("Round ") for title in titles] == [
        *("2 · Ana", "1 · Marta", "1 · Luis"),
        *("1 · Marta", "2 · Ana", "2 · Luis"),
    ]


def test_going_back_keeps_a_half_filled_form_and_a_half_made_correction():
    table = patios("Ana: 1red").set("Green", 2).press("back").set("Red", 9).press("back")
    table.press("done").press("done").press("done")
    assert table.session.play.lines[-2:] == ("Ana: 9red", "Luis: 2green")


def test_an_edit_or_a_press_that_is_sent_twice_does_no_harm():
    table = patios()
    form = table.form
    for _time in range(2):
        table.navigator.edit(form.id, {"pots/red": 4})
    for _time in range(2):
        table.navigator.press(form.id, "done")
    assert (table.title, totals(table.session)["Ana"]) == ("Round 1 · Luis", 5)


def test_two_forms_open_at_once_do_not_erase_each_other():
    session = patios().session
    ana, luis = Seat(session, "Ana").set("Red", 4), Seat(session, "Luis").set("Blue", 2)
    luis.press("done")
    ana.press("done")
    assert totals(session) == {"Ana": 5, "Luis": 2, "Marta": 0}


@pytest.mark.parametrize("value", [-1, 18, "4", True, 1.5])
def test_a_value_that_a_field_cannot_hold_is_refused(value):
    with pytest.raises(Refusal, match="Red pots: Give a whole number from 0 to 17"):
        patios().set("Red", value)


def test_words_that_no_field_shows_survive_a_correction():
    table = patios("Ana: 1red extra:2.5").press("back").fill({"Red": 2})
    assert totals(table.session)["Ana"] == 4.5


def test_an_open_ruling_is_put_when_its_piece_is_first_played_and_never_again():
    table = patios("Ana: 3blue balcony:rgb")
    assert table.title == "Round 1 · Luis"
    table.type_lines("Luis: 4blue bal:bxxx")
    assert table.title == "Agree on a rule" and "Luis" not in table.said
    table.press("other-colour").press("Just this play")
    assert (table.title, totals(table.session)["Luis"]) == ("Round 1 · Marta", 5)
    assert table.type_lines("Marta: 3red bal:rxx").title == "End of round 1"


@pytest.mark.parametrize("reading", ["any-colour", "shared-cards"])
def test_a_ruling_that_is_kept_is_not_put_in_later_plays(reading, companion):
    table = patios("Ana: 4blue balcony:bxxx").press(reading).press("Always")
    assert companion.json("patios", "house-rules")["house_rules"] == {"clay": reading}
    later = patios("Ana: 4blue balcony:bxxx", memory=table.session.conditions.memory)
    assert later.title == "Round 1 · Luis"


def test_players_can_be_added_renamed_and_removed_in_mid_game():
    table = patios("Ana: 4red", "Luis: 2blue")

    def players(action):
        return table.press("review").press("Players").press(action)

    players("add").write("Eva")
    players("rename").press("Luis").write("Luis M")
    players("remove").press("Marta").press("yes")
    assert totals(table.session) == {"Ana": 5, "Luis M": 2, "Eva": 0}
    assert table.title == "Round 1 · Eva"


def test_someone_who_leaves_keeps_their_score_and_is_asked_nothing_more():
    table = patios("Ana: 4red", "Luis: 2blue", "Marta: 1red", "Ana: 1green")
    table.press("review").press("Players").press("leave").press("Luis")
    assert (table.title, totals(table.session)["Luis"]) == ("Round 2 · Marta", 2)


def test_a_typed_fact_replaces_one_that_it_contradicts():
    table = Seat(session_of("patzcuaro", "Ana:", "@objects candle sweet toy"))
    table.type_lines("@objects skull skull bread")
    assert "This replaces: @objects" in table.said
    assert table.session.scored.table.one_petal == ("skull", "skull", "bread")


def test_a_line_typed_over_its_players_saved_entry_corrects_it():
    table = patios("Ana: 4red").press("back").type_lines("ana: 1r").press("no")
    table.type_lines("ana: 5r").press("yes")
    assert [line for line in table.session.play.lines if "red" in line] == ["Ana: 5red"]
    assert table.title == "Round 1 · Luis"
    assert "Ana: Take 2 points." in table.said


def test_a_line_that_adds_to_another_saved_entry_says_so():
    table = Seat(session_of("keyflower", "@with none", *THREE, "Ana: 4gold"))
    assert "Added to Ana: 4 gold, 5 gold." in table.type_lines("Ana: 5gold").said


def test_a_new_entry_that_is_opened_from_the_list_and_left_keeps_what_it_had():
    table = patios().set("Red pots", 2).press("All entries").press("Round 1 · Ana").press("back")
    assert table.press("done").session.play.lines[-1] == "Ana: 2red"


def test_a_correction_that_is_given_up_says_so():
    table = patios("Ana: 1red").press("All entries").press("Round 1 · Ana").set("Red pots", 5)
    assert "not saved. It is still Round 1 · Ana: 1 red pot." in table.press("back").said


def test_a_half_made_correction_is_opened_again_before_the_play_goes_on():
    table = patios("Ana: 1red", "Luis: 4red").press("back").set("Red pots", 6).press("back")
    table.press("All entries").press("Round 1 · Marta").fill({"Red pots": 2})
    assert table.title == "Round 1 · Luis"
    assert "Luis: 6red" in table.press("done").session.play.lines


def test_a_line_typed_at_a_half_filled_set_up_form_leaves_that_form_open():
    table = Seat(session_of("patios", *THREE)).set("Long game", True).type_lines("Ana: 4r")
    assert "@variant long" in table.press("done").session.play.lines


def test_lines_at_a_saved_entry_that_make_new_entries_say_which():
    table = patios("Ana: 4red", "Luis: 2red", "Marta: 1red").press("back")
    assert "New: Round 2 · Luis: 5 green pots." in table.type_lines("Ana: 3r", "Luis: 5g").said


def test_a_device_is_not_drawn_into_anothers_half_made_correction():
    session = session_of("patios", "Ana:", "Luis:")
    ana, luis = Seat(session, "Ana"), Seat(session, "Luis")
    luis.fill({"Memory": True})
    ana.press("All entries").press("Variants").set("Long game", True)
    assert luis.fill({"Red pots": 1}).title == "Waiting for the others"


def test_a_play_that_is_being_corrected_shows_its_points_with_no_ruling():
    session = session_of("patios", "Ana: 2r 1b balcony:rx", "Luis: 2r")
    session.finish()
    table = Seat(session).press("Correct").press("Round 1 · Luis")
    assert "Take 2 points." in table.said
