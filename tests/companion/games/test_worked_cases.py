"""Worked cases of all five games, through the command line. Harvest figures are invented."""

import json
from pathlib import Path

import pytest

from companion.rules_text.texts import load
from tests.tools.program import totals_of

LISTED = Path(__file__).with_name("worked_cases.json").read_text(encoding="utf-8")
REFUSED = [case for case in json.loads(LISTED) if not case["expected"]]
ANSWERED = [case for case in json.loads(LISTED) if case["expected"]]
SCORED = [case for case in ANSWERED if "totals" in case["expected"]]


def named(case):
    return f"{' '.join(case['arguments'][:2])}: {case['name']}"


@pytest.mark.parametrize("case", REFUSED, ids=named)
def test_the_table_is_refused(case, companion):
    assert companion.refusal(*case["arguments"])


@pytest.mark.parametrize("case", ANSWERED, ids=named)
def test_the_answer_is_right(case, companion):
    found = companion.json(*case["arguments"])
    if "players" in found:
        found["totals"] = totals_of(found)
    for claim in found.get("claims", ()):
        found.update(claim)
    assert found | case["expected"] == found


@pytest.mark.parametrize("case", SCORED, ids=named)
def test_every_point_stands_on_a_line_that_leads_to_a_rule_text(case, companion):
    result = companion.json(*case["arguments"])
    topics = load(result["game"]).topics
    for player in result["players"]:
        assert sum(line["points"] for line in player["lines"]) == player["total"]
        assert all(line["text"] and line["topic"] in topics for line in player["lines"])
