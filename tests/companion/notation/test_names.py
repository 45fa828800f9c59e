"""Names are printed as they were typed, or refused with the reason."""

import pytest

from tests.companion.notation.samples import TABLES, TOTALS

NAMES = ["007", "Nan", "1,000", "1e3", "True", "[bold]x", "{name}", "Red", "Player #1", "李雷"]


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.parametrize("name", NAMES)
def test_a_name_prints_as_typed(companion, game, name):
    lines = [line.replace("Ana María", name) for line in TABLES[game]]
    assert companion.totals(game, "score", *lines)[name] == TOTALS[game]["Ana María"]
    outcome = companion(game, "score", *lines)
    usual = companion(game, "score", *(it.replace("Ana María", "Zq") for it in TABLES[game]))
    assert outcome.out.count(name) == usual.out.count("Zq") + usual.out.count(name) > 0
    assert "Warning" not in outcome.err


def test_players_sit_in_order_under_the_first_spelling(companion):
    totals = companion.totals("patios", "score", "ZOË: 1r", "ana: 1g", "Ana: 1g", "zoe: 2r")
    assert list(totals.items()) == [("ZOË", 3), ("ana", 2)]


def test_the_longest_name(companion):
    assert companion.totals("patios", "score", "x" * 40 + ": 1r") == {"x" * 40: 1}


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("x" * 41, "A name has at most 40 characters. Shorten it."),
        ("", "The name is empty."),
        ("\u200d\u0301", "The name is empty."),
        ("A\x1b[2J", "A name cannot hold control characters."),
        ("A\u202eb", "A name cannot hold control characters."),
    ],
)
def test_a_name_that_is_refused(companion, name, reason):
    said = companion.refusal("patios", "score", f"{name}: 1r")
    assert reason in said
    assert not {"\x1b", "\u202e"} & set(said)
