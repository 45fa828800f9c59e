"""rules and setup."""

import pytest

from companion.core import titles
from companion.rules_text.texts import load


@pytest.mark.parametrize(
    ("game", "typed", "topic"),
    [
        ("patios", "works", "works"),
        ("patios", "obras", "works"),
        ("patios", "MACETON", "tub"),
        ("patios", "balcnoy", "balconies"),
        ("patios", "empate", "ties"),
        ("patzcuaro", "tie", "ties"),
        ("rice-paddy", "21", "spirit-21"),
        ("rice-paddy", "espíritu 8", "spirit-8"),
        ("rice-paddy", "fertilizer", "fertiliser"),
        ("keyflower", "windmil", "windmill"),
        ("keyflower", "sea bastoin", "sea-bastion"),
        ("keyflower", "3b", "boat-3b"),
        ("keyflower", "subasta", "bidding"),
        ("patchwork", "filtros", "filters"),
    ],
)
def test_search_forgives_language_case_and_typos(game, typed, topic, companion):
    assert companion.json(game, "rules", *typed.split())[0]["id"] == topic


def test_all_forty_spirits_answer_to_their_number(companion):
    found = [companion.json("rice-paddy", "rules", number)[0]["id"] for number in range(1, 41)]
    assert found == [f"spirit-{number}" for number in range(1, 41)]


@pytest.mark.parametrize("game", titles.TITLES)
def test_with_no_word_every_topic_is_listed(game, companion):
    said = companion(game, "rules").said
    assert all(topic.title in said for topic in load(game).topics.values())


def test_the_command_under_a_sheet_finds_its_rules(companion):
    hint = companion("patios", "score", "Ana: 3r 3g 2b works").err
    words = hint.partition("Why? companion ")[2].split()
    assert [topic["id"] for topic in companion.json(*words)] == ["trio-sets", "pots", "works"]


def test_no_match_says_how_to_list_topics(companion):
    assert "companion patios rules" in companion.refusal("patios", "rules", "qqqqzz")


@pytest.mark.parametrize(
    ("game", "players", "figures"),
    [
        ("patios", 4, {"sample": 7, "face_down": 4}),
        ("patzcuaro", 2, {"shops": 3}),
        ("rice-paddy", 3, {"goals": 9, "water_removed": 8}),
        ("keyflower", 5, {"turn_order": 4, "season_tiles": 9, "winter_tiles": 2}),
        ("patchwork", 1, {"markers": "52, 44, 41, 38, 35"}),
    ],
)
def test_set_up_figures_are_the_rulebooks(game, players, figures, companion):
    assert companion.json(game, "setup", "--players", players)["figures"] == figures
    said = companion(game, "setup", "--players", players).said
    assert all(f" {figure}" in said for figure in figures.values())


def test_a_player_count_that_the_box_does_not_seat_is_refused(companion):
    assert "from 2 to 5" in companion.refusal("patios", "setup", "--players", 6)
