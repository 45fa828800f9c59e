"""Whole solo games: on small screens, after a slip, with random keys, and in a real terminal."""

from random import Random

import pytest

from companion import language
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.notation import quilt_line
from companion.games.patchwork.patches import key_of
from companion.language import _
from companion.terminal.text import cells
from scorers.patchwork.quilt import Quilt
from tests.scorers.solo_ledger import Ledger
from tests.tools.patchwork_player import PatchworkPlayer, Screen, latest_game
from tests.tools.program import totals_of
from tests.tools.terminal import DOWN, END, Terminal

LATE = "@tokens you:44 automa:45"


def set_up(cards, *lines, **size):
    return Screen(
        "Ana:", "@level 5", "@deck tactical", f"@cards {cards}", "@seed 3", *lines, **size
    )


def assert_fits(screen):
    columns, rows = screen.size
    for page in screen.pages:
        assert len(page) <= rows and max(map(cells, page)) <= columns, "\n".join(page)


@pytest.mark.parametrize(("code", "cards"), [("en", "real"), ("es", "ours")])
def test_at_40_by_24_each_turn_shows_the_scores_the_last_move_and_the_patches(code, cards):
    def watch(screen):
        assert_fits(screen)
        [page], buttons = screen.pages, screen.cursor.form.buttons
        if buttons and buttons[-1].id == "pass":
            drawn = sum(line.count("██") + line.count("()") for line in page)
            assert drawn >= sum(patch.squares for patch in screen.state.offer if patch)
            assert any(line.startswith("A Automa") for line in page)
            if screen.game.turns and (card := screen.game.turns[-1].move.card):
                assert any(f" {card}, " in line for line in page)
            seen.append(screen.state)

    language.use(code)
    seen = []
    PatchworkPlayer(seed=2).play(set_up(cards), watch=watch)
    assert len(seen) > 10


@pytest.mark.parametrize(("code", "columns", "rows"), [("es", 40, 10), ("en", 80, 24)])
def test_a_game_with_the_quilt_and_the_coach_fits_the_screen(code, columns, rows):
    language.use(code)
    screen = set_up("ours", LATE, quilt_line(Quilt()), columns=columns, rows=rows).press("!")
    PatchworkPlayer(seed=2).play(screen, watch=assert_fits)
    taken = [turn for turn in screen.game.turns if not turn.move.card]
    squares = sum((turn.patch.squares if turn.patch else 0) + len(turn.leather) for turn in taken)
    assert screen.state.quilt.covered == squares > 0 and _("The game is over.") in screen.said


class Table:
    """The real pieces, kept by a ledger that shares nothing with the program."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self.ledger = Ledger(PatchworkPlayer(seed).circle.values(), 5, "original")
        self.screen = set_up("real", "@ruling same-space=not-overtaking").choose("Start")

    def turn(self, slips=False):
        ledger = self.ledger
        if ledger.to_move == "automa":
            card = self.rng.choice(self.screen.state.cards_left)
            self.press(str(card))
            position = ledger.automa_decision(card)[0]
            assert self.screen.game.turns[-1].move.position == position
            return ledger.move(position, card)
        position = self.rng.randint(1, len(ledger.offer)) if ledger.offer else None
        self.press(str(position % 3 + 1 if slips else position or "p"), position)
        return ledger.move(position)

    def press(self, key, meant=None):
        screen, offer = self.screen.press(key), self.ledger.offer
        while (prompt := screen.cursor.form.prompt).startswith("Patch"):
            screen.press("/".join(map(str, offer[(meant or int(prompt[6])) - 1])), "\r")
        if "somewhere else" in screen.said and key != str(meant):  # The slip was caught at once.
            screen.press("<<")
            self.press(str(meant), meant)
        if "Take it anyway?" in screen.said:
            screen.press("y\r")
        if "full 7×7" in screen.said:
            screen.press("n")

    def put_in_step(self):
        you, automa = self.ledger.piles.values()
        self.screen.press("s").choose("The next three").press(*map(key_of, self.ledger.offer))
        self.screen.press("s").choose("Where the").press(f"{you.space}\r{automa.space}\r\r")
        if you.space == automa.space:
            self.screen.choose("Mine")


@pytest.mark.parametrize("seed", [0, 3])
def test_after_a_wrong_key_and_what_is_really_there_every_decision_is_the_tables(seed):
    table = Table(seed)
    while len(table.screen.game.turns) < 2 + 4 * (seed % 6) or table.ledger.to_move != "you":
        table.turn()
    table.turn(slips=True)
    table.put_in_step()
    while table.ledger.to_move:
        table.turn()
    automa, real = table.screen.state.automa, table.ledger.piles["automa"]
    assert (automa.space, automa.buttons, automa.income) == (
        53,
        real.buttons,
        real.buttons_on_patches,
    )


KEYS = [*"123123ppxnnurr<<<=cst", *"\r\r\r", DOWN, END, "c4", "14", "15\r", "224", "32", "9\r"]


@pytest.mark.parametrize(
    "lines",
    [["ours"], ["real"], ["ours", "@mode light"], ["ours", LATE, quilt_line(Quilt())]],
    ids=["ours", "real", "light", "quilt"],
)
def test_any_keys_leave_a_game_that_fits_and_that_undo_and_redo_bring_back(lines):
    rng, screen, most = Random(1), set_up(*lines, rows=12), 0
    screen.press("\r" * (not screen.game.events))
    for _press in range(100):
        if screen.cursor.page.widget.name == "TEXT" or screen.cursor.is_typing_words:
            screen.cursor.go_back()
        assert_fits(screen.press(rng.choice(KEYS)))
        most = max(most, len(screen.game.turns))
    placed = Screen(*screen.lines).press("\r" * bool(Moves(screen.session.scored).to_place))
    again = Screen(*placed.lines, "@automa buttons:3")
    end = again.state
    depth = min(3, len({event.line for event in again.game.events if not event.is_automas_move}))
    assert again.press("u" * depth, "r" * depth).state == end and most


def test_a_game_killed_midway_in_a_terminal_ends_with_the_record_and_the_review(companion):
    player = PatchworkPlayer(seed=2)
    with Terminal("patchwork", "--player", "Ana", "--seed", 5, columns=40) as terminal:
        terminal.answer(3, "", "", "", "", "", "")
        player.play(terminal, until_turn=3)
        screen = terminal.form
    with Terminal("resume", columns=40) as terminal:
        assert terminal.form == screen
        player.play(terminal, until_turn=4)
        terminal.paste("@tokens you:49 automa:50\n")
        player.play(terminal)
        assert "Ana -" in terminal.question
        terminal.press(" ")
        assert "Level 3, Fellow: you have won 0 of 1 game." in terminal.said
        terminal.answer("your cost")
        assert "Estimates of your final lead" in terminal.said and not terminal.too_wide()

    state, [saved] = latest_game().state, companion.json("history")
    assert (state.to_move, state.quilt.covered, saved["finished"]) == (
        None,
        state.you.covered,
        True,
    )
    assert companion.totals("patchwork", "score", stdin=companion("export").out) == totals_of(saved)
