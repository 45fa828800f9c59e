"""Plays Patchwork by what the screen asks, as someone with the box on the table would."""

import math
import random
import re

from companion.interview.form import BACK, Form, Glance, Key
from companion.interview.interview import Interview, Progress
from companion.interview.screen import Remark, screen
from companion.interview.shorthand import legend

from companion import games
from companion.core.play import Play
from companion.core.scoring import Conditions
from companion.errors import Refusal
from companion.games.patchwork import GAME
from companion.games.patchwork.guide import EVENING
from companion.games.patchwork.patches import is_complete
from companion.games.patchwork.solo_forms import KEYS
from companion.language import _
from companion.log import history
from companion.log.results import rescore
from companion.terminal.text import unstyled
from scorers.patchwork import PATCHES
from scorers.patchwork.components import QUILT_SQUARES, TWO_SQUARE_PATCH

COVERED_FOR_A_SQUARE = 66
MOST_SCREENS = 200


class Forms:
    """The interview with no terminal and no log. Like `Terminal`, it has `visible` and `press`."""

    def __init__(self, lines, columns=40, rows=24):
        self.columns, self.rows = columns, rows
        self.interview = Interview(GAME, EVENING, Conditions())
        self.play = Play(GAME.id, tuple(lines))
        self._follow_ups, self._said, self._problem = [], "", ""

    @property
    def scored(self):
        return self.interview.scored(self.play)

    @property
    def game(self):
        return self.scored.table.game

    @property
    def form(self):
        if self._follow_ups:
            return self._follow_ups[-1]
        return self.interview.next_form(self.play) or self.interview.board(self.play)

    @property
    def visible(self):
        form, glance = self.form, Glance("", None, self.columns, self.rows - 1)
        signs = {
            "<": "back",
            "=": "board",
            **({"!": "advice"} if form.advice else {}),
            "?": "rules",
        }
        ways_out = [Key(sign, _(word)) for sign, word in signs.items()]
        drawn = screen(form, glance, ways_out, self._said, Remark(self._problem))
        return [*map(unstyled, drawn), f"> {form.prompt}"]

    @property
    def said(self):
        return " ".join(" ".join(self.visible).split())

    def answer(self, *answers):
        for text in answers:
            self.press(text)
        return self

    def press(self, keys):
        form, self._said, self._problem = self.form, "", ""
        try:
            outcome = self._outcome(form, keys.strip())
        except Refusal as refusal:
            self._problem = f"! {refusal}"
            return
        if isinstance(outcome, Form):
            self._follow_ups.append(outcome)
        elif isinstance(outcome, Progress):
            self.play, self._said = outcome.play, outcome.say
            self.interview = self.interview.remembering(outcome.remember)
            self._follow_ups = [outcome.then(self.scored)] if outcome.then else []
        else:
            self._follow_ups = self._follow_ups[:-1] if outcome == BACK else []

    def _outcome(self, form, text):
        if text == "<":
            return self.interview.accept(self.play, form.back()) if form.back else BACK
        if text == "=":
            return self.interview.board(self.play)
        if text == "!" and form.advice:
            return form.advice(self.scored)
        return self.interview.submit(self.play, form, text)


def latest_game():
    """The solo game that was saved last."""
    return rescore(next(history.find(history.Filter(), 1)).play, games.load).table.game


class PatchworkPlayer:
    """Knows the circle, as the table does, and types a patch's cost and time when asked."""

    def __init__(self, seed):
        self._rng = random.Random(seed)
        others = [patch for patch in PATCHES if patch != TWO_SQUARE_PATCH]
        self.circle = dict(enumerate([*self._rng.sample(others, len(others)), TWO_SQUARE_PATCH], 1))
        self._named = None
        self.enters_spared = 0

    def play(self, terminal, until_turn=math.inf, watch=lambda terminal: None):
        """Stops at the board, where the final figures are confirmed."""
        for _screen in range(MOST_SCREENS):
            game = terminal.game if isinstance(terminal, Forms) else latest_game()
            is_over = not game.state.to_move and not _shows(terminal, _("The game is over"))
            if is_over or len(game.turns) >= until_turn:
                return
            watch(terminal)
            terminal.press(self._keys(terminal.visible, game.state))
        raise AssertionError("\n".join(["The game is stuck:", *terminal.visible]))

    def _keys(self, visible, state):
        shown, prompt, keys = " ".join(visible), visible[-1], legend(KEYS)
        if found := re.search(_pattern("Patch {number}: cost, time?"), prompt):
            self._named = self.circle[state.circle[int(found[1]) - 1].place]
            typed = f"{self._named.cost}{self._named.time}"
            self.enters_spared += is_complete(typed)
            return typed if is_complete(typed) else f"{typed}\r"
        if re.search(_pattern("Shape {keys}?"), prompt):
            name = "/".join(map(str, self._named[:3]))
            return re.findall(rf"(\d): {name}\b", shown)[-1]
        if _("Card drawn?") in prompt:
            card = self._rng.choice(state.cards_left)
            return "1\r" if card == 1 else str(card)
        has_square = state.you.covered >= COVERED_FOR_A_SQUARE
        if " ".join(keys["yes"]) in shown:
            return keys["yes" if has_square else "no"].key
        if has_square and " ".join(keys["claim"]) in shown:
            return keys["claim"].key
        if f": {_('its turn')}" in shown or not state.to_move:
            return " "
        return self._rng.choice(self._possible(state) or [keys["pass"].key])

    def _possible(self, state):
        you, offer = state.you, [self.circle[slot.place] for slot in state.circle[:3]]
        return [
            str(position)
            for position, patch in enumerate(offer, start=1)
            if patch.cost <= you.buttons and you.covered + patch.squares <= QUILT_SQUARES
        ]


def _shows(terminal, title):
    return any(line.startswith(f"── {title} ") for line in terminal.visible)


def _pattern(message):
    return re.escape(_(message, number="@", keys="@")).replace("@", "(.+?)")
