"""Spirits of the Rice Paddy, as the rules summary scores it. All harvest figures are invented."""

import pytest

from scorers import ImpossibleTable
from scorers.rice_paddy import Paddy, score
from tests.scorers.builders import INVENTED_HARVEST, facts_of, farmer, rice_table, totals, turn

# The round, the Spirits in play, the paddies, and the rice.
HARVESTS = {
    "clean": (6, (), [Paddy(2)], 20),
    "one insect": (6, (), [Paddy(2, insects=1)], 16),
    "one weed": (6, (), [Paddy(2, weeds=1)], 12),
    "two pests of any kind": (6, (), [Paddy(2, insects=1, weeds=1), Paddy(1, weeds=2)], 8 + 4),
    "fertiliser adds a column": (6, (), [Paddy(5, fertilised=True)], 60),
    "what is not cut rots": (6, (), [Paddy(5, uncut=2), Paddy(3, True, uncut=3)], 30),
    "round 7 is grey": (7, (), [Paddy(2)], 30),
    "7 takes an insect from each": (6, (7,), [Paddy(1, insects=1), Paddy(2, False, 1, 1)], 10 + 12),
    "8 pays for rot as infested": (6, (8,), [Paddy(5, fertilised=True, uncut=2)], 40 + 8),
    "8 counts fertiliser if nothing is cut": (6, (8,), [Paddy(2, True, uncut=2)], 12),
    "8 gets nothing from 36 or 40": (7, (8, 36, 40), [Paddy(2, uncut=2)], 14),
    "17 goes where it pays most": (6, (17,), [Paddy(1, weeds=1), Paddy(1)], 6 + 20),
    "17 does not stack": (6, (17,), [Paddy(1, fertilised=True)], 20),
    "21 goes where it pays most": (6, (21,), [Paddy(2), Paddy(1, weeds=1)], 20 + 10),
    "17 and 21 go jointly": (6, (17, 21), [Paddy(1, weeds=1), Paddy(1, insects=1)], 20 + 8),
    "36 pays for each paddy cut": (6, (36,), [Paddy(1), Paddy(2, uncut=1), Paddy(1, uncut=1)], 30),
    "40 doubles black, but not 36": (7, (36, 40), [Paddy(2)], 2 * 20 + 5),
    "40 waits for round 7": (6, (40,), [Paddy(2)], 20),
    "39 pays for ten farmers": (7, (39,), [], 10),
    "39 waits for round 7": (6, (39,), [], 0),
    "19 and 38 pay at once": (6, (19, 38), [], 15),
    "19 and 38 stop after round 6": (7, (19, 38), [], 0),
    "37 repeats only what came before it": (6, (19, 37, 38), [], 5 + 5 + 10),
}


@pytest.mark.parametrize("case", HARVESTS)
def test_round(case):
    number, spirits, paddies, rice = HARVESTS[case]
    assert totals(score(rice_table(farmer({number: turn(*paddies, spirits=spirits)})))) == [rice]


def test_the_sheet_says_where_17_and_21_went():
    player = farmer({6: turn(Paddy(1, weeds=1), Paddy(1, insects=1), spirits=(17, 21))})
    harvests = facts_of(score(rice_table(player)), "rice-paddy.harvest")
    assert [facts["spirits"] for facts in harvests] == [[17, 21], []]


def test_21_must_go_somewhere_even_if_that_pays_less():
    weeds_pay_more = {**INVENTED_HARVEST, ("black", "weed", 1): 99}
    alone, with_another = [Paddy(1, weeds=1)], [Paddy(1, weeds=1), Paddy(2)]
    for paddies, rice in (alone, 10), (with_another, 99 + 20):
        player = farmer({1: turn(*paddies, spirits=(21,))})
        assert totals(score(rice_table(player, harvest=weeds_pay_more))) == [rice]


def test_only_placements_that_change_a_cell_need_theirs():
    player = farmer({1: turn(Paddy(1, weeds=1), Paddy(2), spirits=(21,))})
    with pytest.raises(ImpossibleTable) as refusal:
        score(rice_table(player, harvest={}))
    needed = [fault.facts["cell"] for fault in refusal.value.faults]
    assert needed == [("black", "clean", 1), ("black", "clean", 2)]


def test_spirits_pay_in_every_round_that_anyone_plays():
    players = farmer({1: turn(spirits=(38,))}), farmer({2: turn(), 5: turn()})
    assert totals(score(rice_table(*players))) == [30, 0]


@pytest.mark.parametrize(("thief", "rice"), [((14,), [0, 5]), ((14, 20), [1, 4])])
def test_14_takes_only_what_is_there_when_its_owners_turn_comes(thief, rice):
    players = farmer({2: turn(spirits=thief)}), farmer({2: turn(spirits=(19,))})
    assert totals(score(rice_table(*players))) == rice


def test_counted_rice_replaces_the_running_figure():
    before_harvest = turn(Paddy(1), spirits=(38,), rice=3, goal=12, spent=9)
    after_market = before_harvest._replace(spirits=(19,), counted=2)
    table = rice_table(farmer({1: before_harvest}), farmer({1: after_market}))
    assert totals(score(table)) == [3 + 10 + 12 - 9, 2]


def test_a_tie_goes_to_the_highest_spirit_or_is_shared():
    players = farmer({7: turn(spirits=(2, 27), rice=8)}), farmer({7: turn(spirits=(33,), rice=8)})
    sheet = score(rice_table(*players))
    assert (sheet.winners, sheet.decided_by) == (("Luis",), ("rice-paddy.highest-spirit",))
    assert score(rice_table(*[farmer({7: turn(rice=8)})] * 2)).winners == ("Ana", "Luis")
