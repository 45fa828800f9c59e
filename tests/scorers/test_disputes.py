"""What other readings give. The harvest figures are invented."""

from functools import partial

from scorers import ImpossibleTable, keyflower, patios, rice_paddy
from scorers.disputes import Change, Dispute
from scorers.rice_paddy import Cell, Ink, Paddy, Row
from tests.scorers import builders as b

THREE_BLUE = b.patios_table(b.gardener(b.patio("bbb", "bxxx")))
PARTLY_CUT = b.rice_table(
    b.farmer({1: b.turn(Paddy(5, uncut=2))}), harvest={Cell(Ink.BLACK, Row.CLEAN, 3): 30}
)


def dispute(game, table, readings=None):
    readings = readings or {}
    return Dispute(game.RULEBOOK, readings, partial(game.score, table), game.score(table, readings))


def other_totals(argued, **options):
    return {str(change): b.totals(sheet) for change, sheet in argued.other_readings(**options)}


def test_only_readings_that_change_a_total_are_listed():
    assert other_totals(dispute(patios, THREE_BLUE)) == {"clay=shared-cards": [7]}


def test_the_default_is_another_reading_once_the_table_has_left_it():
    argued = dispute(patios, THREE_BLUE, {"clay": "shared-cards"})
    assert other_totals(argued) == {"clay=any-colour": [3], "clay=other-colour": [3]}


def test_the_tables_other_rulings_stay_in_force():
    table = b.keyflower_table(b.village("boat-3b", "mercers-guild", wood=4))
    argued = dispute(keyflower, table, {"boat-3b-leftovers": "nothing"})
    assert other_totals(argued) == {"boat-3b-leftovers=gold": [6], "mercers-guild=one": [1]}


def test_settled_rulings_can_be_left_out():
    table = b.keyflower_table(b.village("boat-3b", "mercers-guild", wood=4))
    assert other_totals(dispute(keyflower, table), among=["boat-3b-leftovers"]) == {
        "boat-3b-leftovers=nothing": [5]
    }


def test_a_reading_that_needs_an_unknown_cell_is_undetermined():
    ((change, reason),) = dispute(rice_paddy, PARTLY_CUT).other_readings()
    assert change == Change("partial-harvest", "whole-paddy")
    assert isinstance(reason, ImpossibleTable)
    assert [found.facts["cell"] for found in reason.faults] == [("black", "clean", 5)]
