"""Whole solo games: on a phone's screen, after a slip, with random keys, and in a real terminal."""

from random import Random

import pytest

from companion import language
from companion.games.patchwork.drawing import shapes_row
from companion.games.patchwork.patches import short_name
from companion.language import _
from companion.terminal.text import cells
from scorers.patchwork import Side
from tests.scorers.solo_ledger import Ledger
from tests.tools.patchwork_player import Forms, PatchworkPlayer, latest_game
from tests.tools.program import totals_of
from tests.tools.terminal import Terminal


def set_up(cards, *lines):
    return Forms(["Ana:", "@level 5", "@deck tactical", f"@cards {cards}", "@seed 3", *lines])


def fits_a_phone(forms):
    visible = forms.visible
    assert len(visible) <= 24 and max(map(cells, visible)) <= 40, "\n".join(visible)
    return visible


@pytest.mark.parametrize(("code", "cards"), [("en", "real"), ("es", "ours")])
def test_a_phone_always_shows_the_scores_the_last_move_and_the_players_options(code, cards):
    def watch(forms):
        visible, game = fits_a_phone(forms), forms.game
        if f"1 2 3 {_('take')}" in "".join(visible):
            rows = shapes_row(game.state.offer, 40) if any(game.state.offer) else []
            assert set(rows) <= set(visible)
            assert any(line.startswith("A Automa") for line in visible)
            if game.turns and (card := game.turns[-1].move.card):
                assert any(f" {card}: " in line for line in visible)
            seen.append(game.state)

    language.use(code)
    seen = []
    PatchworkPlayer(seed=2).play(set_up(cards), watch=watch)
    assert len(seen) > 10


class Table:
    """The real pieces, kept by a ledger that shares nothing with the program."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self.ledger = Ledger(PatchworkPlayer(seed).circle.values(), 5, "original")
        self.forms = set_up("real")

    def turn(self, slips=False):
        ledger = self.ledger
        if ledger.to_move == "automa":
            card = self.rng.choice(self.forms.game.state.cards_left)
            self.press(str(card))
            position = ledger.automa_decision(card)[0]
            assert self.forms.game.turns[-1].move.position == position
            return ledger.move(position, card)
        position = self.rng.randint(1, len(ledger.offer)) if ledger.offer else None
        self.press(str(position % 3 + 1 if slips else position or "p"), position)
        return ledger.move(position)

    def press(self, key, meant=None):
        forms, offer = self.forms.answer(key), self.ledger.offer
        while forms.form.prompt.startswith("Patch"):
            forms.answer(short_name(offer[(meant or int(forms.form.prompt[6])) - 1]))
        if "somewhere else" in forms.said and key != str(meant):  # the slip was caught at once
            forms.answer("<", "<")
            self.press(str(meant), meant)
        if "full 7×7" in forms.said:
            forms.answer("n")

    def put_in_step(self):
        you, automa = self.ledger.piles.values()
        self.forms.answer("s", "1", " ".join(map(short_name, self.ledger.offer)))
        self.forms.answer("s", "2", str(you.space), str(automa.space))
        if you.space == automa.space:
            self.forms.answer("1")


@pytest.mark.parametrize("seed", [0, 3])
def test_after_a_wrong_key_and_what_is_really_there_every_decision_is_the_tables(seed):
    table = Table(seed)
    while len(table.forms.game.turns) < 2 + 4 * (seed % 6) or table.ledger.to_move != "you":
        table.turn()
    table.turn(slips=True)
    table.put_in_step()
    while table.ledger.to_move:
        table.turn()
    automa, real = table.forms.game.state.automa, table.ledger.piles["automa"]
    assert (automa.space, automa.buttons, automa.income) == (
        53,
        real.buttons,
        real.buttons_on_patches,
    )


KEYS = [
    *"123123ppxnnurr<<=cst",
    "",
    "",
    "y",
    "4",
    "7",
    "8",
    "14",
    "15",
    "22",
    "32",
    "53",
    "32 14 76",
]


@pytest.mark.parametrize("lines", [["ours"], ["real"], ["ours", "@mode light"]], ids=" ".join)
def test_any_keys_leave_a_game_that_fits_and_that_undo_and_redo_bring_back(lines):
    rng, forms, most = Random(1), set_up(*lines), 0
    for _press in range(120):
        fits_a_phone(forms.answer(rng.choice(KEYS)))
        most = max(most, len(forms.game.turns) if forms.game else 0)
    again = Forms(forms.play.lines).answer("@automa buttons:3")
    end = again.game.state
    assert again.answer(*"uuurrr").game.state == end and most


def test_a_game_killed_midway_in_a_terminal_ends_with_the_record_and_the_review(companion):
    player = PatchworkPlayer(seed=2)
    with Terminal("patchwork", "--player", "Ana", "--seed", 5, columns=40) as terminal:
        terminal.answer("", 3, "", 2)
        terminal.answer("?leather")
        player.play(terminal, until_turn=4)
        screen = terminal.visible[-8:]
    with Terminal("resume", columns=40) as terminal:
        assert terminal.visible[-8:] == screen
        terminal.answer("@tokens you:49 automa:50")
        player.play(terminal)
        terminal.press(" \r")
        assert "Level 3, Fellow: you have won 0 of 1 game." in terminal.said
        terminal.answer("costliest")
        assert "I cannot see your quilt" in terminal.said and not terminal.too_wide()

    state, [saved] = latest_game().state, companion.json("history")
    assert (state.to_move, state.tile_owner, saved["finished"]) == (None, Side.AUTOMA, True)
    assert companion.totals("patchwork", "score", stdin=companion("export").out) == totals_of(saved)
