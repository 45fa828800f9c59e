"""dispute, house rules, and the notice after a score. The harvest figures are invented."""

import pytest

from tests.tools.evenings import answers
from tests.tools.program import totals_of

CLAY = ("Ana: 3b bal:bxxx", "Luis: 4r")
CLAY_EVENING = answers("Ana|Luis|||0", "0|0|3|1|bxxx|", "4||||", *["|||||||||| "] * 2, "0|0", "")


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


def test_a_claim_shows_the_lines_that_differ(companion):
    said = companion("patios", "dispute", "Ana: 3r 3g works 1b 1b coins:1", "--claim", "ana=9").said
    assert "(slip:whole-coins) On the sheet: 1 coin 0.5 In that count: 1 coin 1" in said


@pytest.mark.parametrize("claimed", ["13,5", "13.5", "13½"])
def test_a_claim_takes_either_decimal_mark(claimed, companion):
    [claim] = companion.json(
        "patios", "dispute", "Ana: points:13 coins:1", "--claim", f"Ana={claimed}"
    )["claims"]
    assert claim == {"name": "Ana", "claimed": 13.5, "explained_by": [[]]}


def test_a_claim_may_need_two_changes(companion):
    [claim] = companion.json("patios", "dispute", "Ana: 3b bal:bxxx coins:1", "--claim", "Ana=8")[
        "claims"
    ]
    assert claim["explained_by"] == [["clay=shared-cards", "slip:whole-coins"]]


def test_an_unexplained_claim_shows_the_sheet(companion):
    said = companion("patios", "dispute", "Ana: 2r", "--claim", "Ana=61").said
    assert "Check it line by line: Ana 2" in said


def test_a_low_keyflower_claim_shows_the_best_allocation(companion):
    said = companion(
        "keyflower", "dispute", "Ana: scholar key-guild 6anvil 2pick 2saw", "--claim", "Ana=20"
    ).said
    assert "This allocation reaches 25" in said
    assert "Scholar: 5 anvils 15" in said


@pytest.mark.parametrize("claim", ["Eva=3", "3", "Ana=", "Ana=1,000"])
def test_a_claim_that_cannot_be_read_is_refused(claim, companion):
    assert f"--claim {claim}" in companion.refusal("patios", "dispute", *CLAY, "--claim", claim)


def test_a_reading_that_needs_an_unknown_cell_is_undetermined(companion):
    result = companion.json("rice-paddy", "dispute", "@harvest black clean - - 30", "Ana: 5:3")
    [reading] = result["undetermined"]
    assert (result["readings"], reading["reading"]) == ([], "whole-paddy")
    assert "black clean 5" in reading["reason"]


def test_the_notice_follows_only_an_open_ruling_that_matters(companion):
    assert "another reading changes the winner" in " ".join(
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


def test_a_house_rule_never_changes_a_saved_play(companion):
    companion.answering("patios", answers=CLAY_EVENING)
    companion("patios", "house-rules", "clay=shared-cards")
    companion.answering("patios", answers=["", *CLAY_EVENING[3:]])
    first = companion("export", 1).out
    assert (
        companion.totals("patios", "score", stdin=first)["Ana"]
        == companion.totals("show", 1)["Ana"]
        == 3
    )
    companion("patios", "house-rules", "clay=any-colour")
    assert companion.totals("show", 2)["Ana"] == 7


def test_a_saved_play_adopts_a_reading(companion):
    companion.answering("patios", answers=CLAY_EVENING)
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
    outcome = companion.answering("patios", answers=[*CLAY_EVENING, "3", "7", "", "2", scope])
    assert "Ana counted 7; the sheet says 3." in outcome.said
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
