"""Whole evenings in Spanish at 40 columns, held against the screens that were last approved.

To approve new ones, run with UPDATE_SCREENS=1 and read the difference.
"""

import os
from pathlib import Path

import pytest

from companion import language
from tests.tools.evenings import EVENINGS
from tests.tools.patchwork_player import PatchworkPlayer
from tests.tools.terminal import Terminal

SCREENS = Path(__file__).with_name("screens")
EVERY_TENTH = slice(None, None, 10)


def assert_approved(name, text):
    path = SCREENS / f"{name}.txt"
    if os.environ.get("UPDATE_SCREENS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", EVENINGS)
def test_an_evening_in_spanish_on_a_phone(game):
    with Terminal(game, "--lang", "es", columns=40) as terminal:
        for answer in EVENINGS[game].answers:
            assert any(line.startswith("? ") for line in terminal.visible), terminal.text
            assert not terminal.too_wide()
            terminal.answer(answer)
        assert not terminal.too_wide()
        assert_approved(game, terminal.text)


@pytest.mark.parametrize("deck", ["1", "2"], ids=["normal", "tactical"])
def test_patchwork_in_spanish_on_a_phone(deck):
    language.use("es")
    screens = []

    def watch(terminal):
        tops = [row for row, line in enumerate(terminal.visible) if line.startswith("Nivel ")]
        assert tops, terminal.text
        assert not terminal.too_wide()
        screens.append("\n".join(terminal.visible[tops[-1] :]))

    with Terminal("patchwork", "--seed", 1, "--lang", "es", columns=40) as terminal:
        terminal.answer("Ana", "5", deck, "1", "1", "no")
        PatchworkPlayer(seed=int(deck)).play(terminal, watch=watch)
        terminal.press(" ")
        assert_approved(f"patchwork-{deck}", "\n\n\n".join([*screens[EVERY_TENTH], terminal.text]))
