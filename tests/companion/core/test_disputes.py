"""dispute, house rules, and the notice after a score. The harvest figures are invented."""

import pytest

from tests.tools.program import totals_of

CLAY = ("Ana: 3b bal:bxxx", "Luis: 4r")
CLAY_PLAY = "\n".join(["@game patios", *CLAY, *["Ana: none", "Luis: none"] * 2])
SOLO = ["@game patchwork", "@level 3", "@deck normal", "@patch 1 3/2", "@patch 2 1/4"]
SOLO += ["@patch 3 2/2/4", "@you pass", "@automa pass card:1"]


def evening(companion, *afterwards):
    """The table CLAY as a guided game, and what is typed once it is over."""
    lines = [*CLAY_PLAY.splitlines()[1:], "Ana: coins:0", "Luis: coins:0"]
    seated = ("patios", "--player", "Ana", "--player", "Luis")
    return companion.answering(*seated, answers=[*lines, "", *afterwards])


def test_only_the_readings_that_change_a_total_are_listed(companion):
    result = companion.json("patios", "dispute", *CLAY)
    assert result["readings"] == [
        {
            "ruling": "clay",
            "reading": "shared-cards",
            "totals": {"Ana": 7, "Luis": 5},
            "winners": ["Ana"],
        }
    ]
    said = companion("patios", "dispute", *CLAY).said
    assert all(
        part in said for part in ("Ana 7 (+4)", "The winner changes: Ana wins.", "Balcony cards")
    )
    assert "other-colour" not in said


def test_a_table_that_no_reading_changes_says_so(companion):
    assert "No other reading" in companion("keyflower", "dispute", "Ana: keythedral").said


def test_a_claim_names_the_slip_that_fits(companion):
    said = companion("patios", "dispute", "Ana: 3r 3g works 1b 1b coins:1", "--claim", "ana=9").said
    assert "- Counted each coin as 1 point" in said


@pytest.mark.parametrize("claimed", ["13,5", "13.5", "13½"])
def test_a_claim_takes_either_decimal_mark(claimed, companion):
    [claim] = companion.json(
        "patios", "dispute", "Ana: points:13 coins:1", "--claim", f"Ana={claimed}"
    )["claims"]
    assert (claim["claimed"], claim["explained_by"]) == (13.5, [[]])


def test_a_claim_may_need_two_changes(companion):
    [claim] = companion.json("patios", "dispute", "Ana: 3b bal:bxxx coins:1", "--claim", "Ana=8")[
        "claims"
    ]
    assert claim["explained_by"] == [["clay=shared-cards", "slip:whole-coins"]]


def test_an_unexplained_claim_shows_subtotals(companion):
    said = companion("patios", "dispute", "Ana: 2r", "--claim", "Ana=61").said
    assert "(round-1) 2 No usual miscount gives that." in said


def test_a_low_keyflower_claim_shows_the_best_allocation(companion):
    dispute = ("keyflower", "dispute", "Ana: scholar key-guild 6anvil 2pick 2saw", "--claim=Ana=20")
    assert "You filled the Key guild first." in companion(*dispute).said
    assert "Scholar: 5 anvils 15" in companion(*dispute, "--full").said


@pytest.mark.parametrize("claim", ["Eva=3", "3", "Ana=", "Ana=1,000"])
def test_a_claim_that_cannot_be_read_is_refused(claim, companion):
    assert f"--claim {claim}" in companion.refusal("patios", "dispute", *CLAY, "--claim", claim)


def test_a_reading_that_needs_an_unknown_cell_is_undetermined(companion):
    result = companion.json("rice-paddy", "dispute", "@harvest black clean - - 30", "Ana: 5:3")
    [reading] = result["undetermined"]
    assert (result["readings"], reading["reading"]) == ([], "whole-paddy")
    assert "@harvest black clean - - - - N" in reading["reason"]


def test_the_notice_follows_only_an_open_ruling_that_matters(companion):
    assert "Another reading changes the winner" in " ".join(
        companion("patios", "score", *CLAY).err.split()
    )
    assert "not the winner" in companion("patios", "score", CLAY[0]).said
    assert "unclear" not in companion("patios", "score", "Ana: 3b").said
    assert "unclear" not in companion("keyflower", "score", "Ana: mercers-guild 3gold").said


def test_lines_beat_a_house_rule_and_the_option_beats_both(companion):
    companion("patios", "house-rules", "clay=shared-cards")
    assert "Reading clay=shared-cards" in companion("patios", "score", *CLAY).out
    lines = ("patios", "score", "@ruling clay=any-colour", *CLAY)
    assert companion.totals(*lines)["Ana"] == 3
    assert companion.totals(*lines, "--ruling", "clay=shared-cards")["Ana"] == 7
    companion("patios", "house-rules", "clay=any-colour")
    assert companion.json("patios", "house-rules")["house_rules"] == {}


def test_house_rules_lists_the_slips_too(companion):
    assert "whole-coins: Counted each coin" in companion("patios", "house-rules").out
    assert "whole-coins" not in companion("patios", "house-rules", "clay=shared-cards").out


def test_a_house_rule_never_changes_a_saved_play(companion):
    evening(companion)
    companion("patios", "house-rules", "clay=shared-cards")
    evening(companion)
    first = companion("export", 1).out
    assert (
        companion.totals("patios", "score", stdin=first)["Ana"]
        == companion.totals("show", 1)["Ana"]
        == 3
    )
    companion("patios", "house-rules", "clay=any-colour")
    assert companion.totals("show", 2)["Ana"] == 7


def test_a_saved_play_adopts_a_reading(companion):
    companion("import", stdin=CLAY_PLAY)
    assert (
        companion.totals("patios", "dispute", "--play", 1, "--ruling", "clay=shared-cards")["Ana"]
        == 7
    )
    assert companion.json("history")[0]["winners"] == ["Luis"]
    companion("patios", "dispute", "--play", 1, "--adopt", "clay=shared-cards")
    assert companion.json("history")[0]["winners"] == ["Ana"]
    assert "another game" in companion.refusal("keyflower", "dispute", "--play", 1)


@pytest.mark.parametrize(("scope", "kept"), [("1", {}), ("2", {"clay": "shared-cards"})])
def test_a_dispute_is_offered_at_the_end_of_an_evening(scope, kept, companion):
    outcome = evening(companion, "", "", "I got", "Ana", "7", "4", "4", "1", "Play by", scope)
    assert "In force: " in outcome.said
    assert totals_of(companion.json("history")[0]) == {"Ana": 7, "Luis": 5}
    assert companion.json("patios", "house-rules")["house_rules"] == kept


def test_an_adopted_reading_brings_the_remembered_cells_that_it_needs(companion):
    companion("import", stdin="@game rice-paddy\n@harvest black clean - - 30\nAna: 5:3")
    companion("rice-paddy", "table", "@harvest black clean - - - - 50")
    for option in ("--ruling", "--adopt"):
        dispute = ("rice-paddy", "dispute", "--play", 1, option, "partial-harvest=whole-paddy")
        assert companion.totals(*dispute) == {"Ana": 50}
    companion("rice-paddy", "table", "--clear")
    assert companion.totals("show", 1) == {"Ana": 50}


def test_dispute_asks_about_a_saved_play_and_saves_what_is_adopted(companion):
    companion("import", stdin=CLAY_PLAY)
    outcome = companion.answering("patios", "dispute", "--play=1", "--ask", answers=[3, 2, 1])
    assert outcome.status == 0
    assert companion.totals("show", 1)["Ana"] == 7
    companion("undo", "--yes")
    assert companion.totals("show", 1)["Ana"] == 3


def test_a_table_that_is_asked_for_can_leave_a_house_rule(companion):
    companion("patios", "house-rules", "clay=shared-cards")
    typed = ["It is about", "Play by “A", "Just this"]
    shown = companion.answering("patios", "dispute", *CLAY, "--ask", answers=typed).out
    assert shown.index("Ana wins.") < shown.index("Luis wins.")
    assert companion.json("patios", "house-rules")["house_rules"] == {"clay": "shared-cards"}


def test_typed_rounds_are_corrected_on_their_own_forms(companion):
    lines = ("Ana: 1r", "Ana: 4r 2b", "Ana: 1g", "--claim=Ana=13", "--part=round-2=8", "--ask")
    typed = ["", "", "Yes, pieces", "I am right"]
    shown = companion.answering("patios", "dispute", *lines, answers=typed).said
    assert "Round 2 · Ana" in shown.rpartition("I am right")[2]


def test_a_refused_claim_adopts_nothing(companion):
    companion("import", stdin=CLAY_PLAY)
    companion.refusal("patios", "dispute", "--play=1", "--adopt=clay=shared-cards", "--claim=Eva=3")
    assert companion.totals("show", 1)["Ana"] == 3


def test_a_total_alone_has_nothing_to_check(companion):
    said = companion("patios", "dispute", "Ana: total:30", "--claim", "Ana=60").said
    assert "Only the total was entered" in said


def test_a_reading_adopted_after_the_automa_has_moved_says_that_it_does_nothing(companion):
    assert companion("import", stdin="\n".join(SOLO)).status == 0
    said = companion("patchwork", "dispute", "--play=1", "--adopt=same-space=overtaking").said
    assert "same-space=overtaking changes nothing on this table." in said
    assert "those already played stand" in said


@pytest.mark.parametrize("command", ["score", "dispute"])
def test_a_trip_through_the_home_needs_a_tile_labelled_home(command, companion):
    def said(roads):
        lines = ("@ruling bastion-trip=through-home", f"Ana: sea-bastion roads:{roads}")
        return companion("keyflower", command, *lines).said

    assert "changes nothing on this table. It needs the roads" in said("a-b-c-a")
    assert "changes nothing" not in said("a-b-c-a,home-a")


def test_any_reading_that_is_asked_for_in_vain_says_so(companion):
    ruling = ("--ruling", "clay=shared-cards")
    assert "changes nothing" in companion("patios", "score", "Ana: 3b", *ruling).err
    assert "changes nothing" not in companion("patios", "score", *CLAY, *ruling).err


def test_a_claim_is_compared_further_when_asked_and_the_table_corrected(companion):
    companion("import", stdin="@game patzcuaro\nAna: 5toy\nLuis: 3skull")
    typed = ["4", "You see other", "Correct", "Luis", "Luis: 4skull", "y"]
    dispute = ("patzcuaro", "dispute", "--play=1", "--claim=Luis=4", "--ask")
    assert "The count is right." in companion.answering(*dispute, answers=typed).said
    assert companion.totals("show", 1) == {"Ana": 5, "Luis": 4}
