"""`setup`, and the topic that sums it up."""

import re

import pytest

from companion import games, language
from companion.rules_text.setup import setup_figures
from companion.rules_text.texts import load
from tests.tools.terminal import Terminal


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


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("game_id", ["patios", "patzcuaro", "rice-paddy", "keyflower"])
def test_the_topic_has_the_figures_of_the_steps(game_id, code):
    setup = {players: it for players, it in games.load(game_id).setup.items() if players > 1}
    numbers = " ".join(re.findall(r"\d+", load(game_id, code).topics["setup"].text))
    for figure in setup[2]:
        assert " ".join(str(figures[figure]) for figures in setup.values()) in numbers


@pytest.mark.parametrize(
    ("expansions", "dealt"),
    [
        ([], [3, 3, 3, 2, 2]),
        (["farmers"], [4, 4, 4, 3, 3]),
        (["merchants"], [4, 4, 3, 3, 2]),
        (["farmers", "merchants"], [4, 4, 4, 3, 3]),
    ],
)
def test_expansions_deal_more_winter_tiles(expansions, dealt):
    game = games.load("keyflower")
    assert [setup_figures(game, n, expansions)["winter_tiles"] for n in game.setup] == dealt


@pytest.mark.parametrize(
    ("added", "has_wheat", "has_contracts"),
    [
        ([], False, False),
        (["--with", "The Farmers"], True, False),
        (["--with", "mercaderes"], False, True),
        (["--with", "granjeros,merchants"], True, True),
    ],
)
def test_an_expansions_steps_come_only_when_asked_for(added, has_wheat, has_contracts, companion):
    said = companion("keyflower", "setup", "--players", 3, *added).said
    assert ("wheat" in said, "contracts" in said) == (has_wheat, has_contracts)


def test_an_unknown_expansion_is_refused(companion):
    assert "farmers or merchants" in companion.refusal("keyflower", "setup", "--with", "pirates")
    assert "no expansion" in companion.refusal("patios", "setup", "--with", "farmers")


def test_a_terminal_is_asked_how_many_play():
    with Terminal("patios", "setup") as terminal:
        assert "How many players?" in terminal.text
        terminal.answer("4")
        assert "Turn up 7 cards" in terminal.text
