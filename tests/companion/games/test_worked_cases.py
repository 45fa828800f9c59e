"""Worked cases of all five games, through the command line. Harvest figures are invented."""

import json
from pathlib import Path

import pytest

from companion import games
from companion.rulebook.texts import load
from tests.tools.program import totals_of

CASES = json.loads(Path(__file__).with_name("worked_cases.json").read_text(encoding="utf-8"))
SCORED = [case for case in CASES if "totals" in case]


def named(case):
    return f"{' '.join(case['args'][:2])}: {case['why']}"


@pytest.mark.parametrize("case", CASES, ids=named)
def test_the_case_holds(case, companion):
    if case.get("refused"):
        assert companion.refusal(*case["args"])
        return
    result = companion.json(*case["args"])
    readers = {
        "totals": lambda: totals_of(result),
        "winners": lambda: result["winners"],
        "fields": lambda: {key: result[key] for key in case["fields"]},
        "explained_by": lambda: result["claims"][0]["explained_by"],
    }
    expected = {key: value for key, value in case.items() if key in readers}
    assert expected
    assert {key: readers[key]() for key in expected} == expected


@pytest.mark.parametrize("case", SCORED, ids=named)
def test_every_point_stands_on_a_line_that_leads_to_a_rule_text(case, companion):
    result = companion.json(*case["args"])
    topics = load(games.find(result["game"])).topics
    for player in result["players"]:
        assert sum(line["points"] for line in player["lines"]) == player["total"]
        assert all(line["text"] and line["topic"] in topics for line in player["lines"])
