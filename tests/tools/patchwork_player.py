"""Plays Patchwork through the real prompts, as someone with the box on the table would."""

import math
import random
import re

from companion.plays.results import rescore

from companion.language import _
from companion.log import history
from scorers.patchwork import PATCHES
from scorers.patchwork.components import QUILT_SQUARES, TWO_SQUARE_PATCH
from scorers.patchwork.deck import still_in_deck

COVERED_FOR_A_SQUARE = 66


class PatchworkPlayer:
    """Knows the circle, as the table does, and types a patch's cost and time when asked."""

    def __init__(self, seed):
        self._rng = random.Random(seed)
        others = [patch for patch in PATCHES if patch != TWO_SQUARE_PATCH]
        self.circle = dict(enumerate([*self._rng.sample(others, len(others)), TWO_SQUARE_PATCH], 1))
        self._named = None

    @property
    def state(self):
        return rescore(next(history.find(history.Filter(), 1)).play).table.solo

    def is_at_the_end(self, terminal):
        return _("Enter: the figures are right") in terminal.visible[-1]

    def play(self, terminal, until_turn=math.inf, watch=lambda terminal: None):
        """Stops at the question that confirms the final figures."""
        while not self.is_at_the_end(terminal) and len((state := self.state).turns) < until_turn:
            watch(terminal)
            terminal.press(self._keys(terminal, state))

    def _keys(self, terminal, state):
        prompt = terminal.visible[-1]
        if found := re.search(_pattern("Patch {number}: cost, time?"), prompt):
            self._named = self.circle[state.offer[int(found[1]) - 1]]
            return f"{self._named.cost}{self._named.time}\r"
        if re.search(_pattern("Shape {keys}?"), prompt):
            name = "/".join(map(str, self._named[:3]))
            return re.findall(rf"(\d): {name}\b", terminal.visible[-3])[0]
        if _("Card drawn?") in prompt:
            card = self._rng.choice(still_in_deck(state.drawn, state.setup.deck, state.setup.rules))
            return "1\r" if card == 1 else str(card)
        if _("Enter: its next turn") in prompt:
            return " "
        if state.may_have_won_tile:
            return "y" if state.you.covered >= COVERED_FOR_A_SQUARE else "n"
        you = state.you
        possible = [
            str(position)
            for position, patch in enumerate(map(self.circle.get, state.offer), start=1)
            if patch.cost <= you.buttons and you.covered + patch.squares <= QUILT_SQUARES
        ]
        return self._rng.choice(possible or ["p"])


def _pattern(message):
    return re.escape(_(message, number="@", keys="@")).replace("@", "(.+?)")
