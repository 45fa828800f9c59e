"""Pátzcuaro, entered by its labelled fields."""

import pytest

from companion.core.views import Pyramid
from companion.errors import Refusal
from tests.tools.seats import Seat, session_of, totals

NO_OBJECTIVES = ("@objects none", "@colours none", "@levels none")


def patzcuaro(*lines):
    return Seat(session_of("patzcuaro", "Ana:", "Luis:", *lines))


def labels(table):
    return {label for _page, _title, label in table.labels}


def test_the_rulebooks_example_is_entered_level_by_level():
    table = patzcuaro().fill({"Candles": 1, "Sweets": 1, "Portraits": 1})
    table.press("sets").fill({"Points": 6, "Pink": 1, "Green": 1, "Purple": 1, "Yellow": 1})
    table.press("counted")
    levels = {
        "Base": {"Candles": 4, "Bottles": 3, "Skulls": 3, "Pink": 2, "Green": 2},
        "Second": {"Sweets": 5, "Breads": 2, "Purple": 3},
        "Top": {"Portraits": 5, "Yellow": 1, "Pink": 1, "Levels meeting": 1},
    }
    table.fill({f"{level}/{name}": n for level, own in levels.items() for name, n in own.items()})
    assert (table.title, totals(table.session)["Ana"]) == ("Luis's altar", 69)


def test_the_points_and_the_pyramid_move_before_the_colours_are_given():
    table = patzcuaro("@objects none", "@colours 6 pink", "@levels none").set("Base/Candles", 4)
    preview = table.form.preview
    [pyramid] = [block for block in preview.details if isinstance(block, Pyramid)]
    assert (preview.summary, pyramid.tiers[0].text) == ("Total: 4", "4 candles")
    with pytest.raises(Refusal, match="needs its cards' colours"):
        table.press("done")


def test_only_what_can_change_the_score_is_asked():
    counted = labels(patzcuaro(*NO_OBJECTIVES))
    by_rule = labels(patzcuaro("@objects none", "@colours none", "@levels 1pink"))
    assert counted - by_rule == {"Levels meeting three petals"}
    assert by_rule - counted == {"Pink", "Green", "Purple", "Yellow"}


def test_a_level_on_an_empty_one_is_refused():
    with pytest.raises(Refusal, match="stands on an empty level"):
        patzcuaro(*NO_OBJECTIVES).fill({"Second/Toys": 2})


def test_the_one_petal_card_needs_three_objects_and_an_empty_one_is_confirmed():
    table = patzcuaro()
    with pytest.raises(Refusal, match="three objects"):
        table.fill({"Candles": 2})
    assert table.fill({"Candles": 0}).form.default == "no"
    assert table.press("yes").title == "Two petals"


def test_a_two_petal_card_may_pay_for_several_sets():
    table = patzcuaro("@objects none").press("sets").set("Different sets", 2)
    table.fill({"Set 1/Points": 3, "Set 1/Pink": 2, "Set 2/Points": 5, "Set 2/Green": 1})
    assert table.session.play.lines[-2:] == ("@colours 3 2pink", "@colours 5 1green")


def test_an_objective_that_is_added_later_reopens_the_altars_that_lack_colours():
    table = patzcuaro(*NO_OBJECTIVES, "Ana: 4candle")
    table.press("review").press("Two petals").press("no-yellow")
    assert table.title == "Ana's altar"
    assert totals(table.fill({"Base/Pink": 2}).session)["Ana"] == 12


def test_advice_asks_for_the_hand_in_secret():
    table = patzcuaro(*NO_OBJECTIVES).set("Base/Candles", 4).press("advice")
    table.set("Cards in your hand", 2).fill({"Card 1/Candles": 1, "Card 2/Toys": 3})
    assert table.form.secret_for == "Ana"
    assert "1. Put card 2 on the second level: 10, up 6" in table.said
    assert "Add 2 candles: 6, up 2" in table.press("Price").write("2 candles").said
