"""Plays Patchwork by what the screen asks, as someone with the box on the table would."""

import math
import random
import re

from companion import games
from companion.errors import Refusal
from companion.games.patchwork.patches import key_of
from companion.language import _
from companion.log import history
from companion.log.results import rescore
from companion.session.navigator import Navigator
from companion.terminal import frame
from companion.terminal.cursor import Cursor
from companion.terminal.text import unstyled
from scorers.patchwork import PATCHES
from scorers.patchwork.components import QUILT_SQUARES, TWO_SQUARE_PATCH
from tests.tools.seats import session_of
from tests.tools.terminal import DOWN, END, ENTER, ONE_KEY

COVERED_FOR_A_SQUARE = 66
MOST_SCREENS = 250


class Screen:
    """The terminal's cursor and layout, with no process and no log. It is used like `Terminal`."""

    def __init__(self, *lines, columns=40, rows=24, memory=None):
        self.size = columns, rows
        self.session = session_of("patchwork", *lines, memory=memory)
        self.cursor = Cursor(Navigator(self.session))

    @property
    def game(self):
        return self.session.scored.table.game

    @property
    def state(self):
        return self.game.state

    @property
    def lines(self):
        return self.session.play.lines

    @property
    def pages(self):
        """Any pages that are read first, and then the form."""
        cursor, (width, height) = self.cursor, self.size
        texts = frame.pages_to_read(cursor, width, height)
        pages = [frame.reading_screen(cursor, texts, page, width) for page in range(len(texts) - 1)]
        above, room, below = frame.frame(cursor, texts[-1], width, height)
        rows = zip(frame.menu_rows(cursor, width), cursor.page.buttons, strict=True)
        menu = "\n".join(f" {' >'[one == cursor.focus]} {row}" for row, one in rows).split("\n")
        return [list(map(unstyled, page)) for page in [*pages, [*above, *menu[:room], *below]]]

    @property
    def visible(self):
        return [line for page in self.pages for line in page]

    @property
    def said(self):
        return " ".join(" ".join(self.visible).split())

    def press(self, *groups):
        for key in ONE_KEY.findall("".join(groups)):
            cursor = self.cursor
            actions = {ENTER: cursor.enter, END: cursor.to_buttons}
            try:
                if key == DOWN:
                    cursor.move(1)
                elif key in actions:
                    actions[key]()
                else:
                    cursor.type(key)
            except Refusal as refusal:
                cursor.problem = str(refusal)
            if cursor.is_finished and not cursor.driver.has_ended:
                self.cursor = Cursor(cursor.driver)
        return self

    def choose(self, *labels):
        """Picks rows of menus by the start of their labels, with the arrows."""
        for label in labels:
            assert any(row.label.startswith(label) for row in self.cursor.targets), self.said
            while not (self.cursor.focus and self.cursor.focus.label.startswith(label)):
                self.press(DOWN)
            self.press(ENTER)
        return self


def latest_game():
    """The solo game that was saved last."""
    return rescore(next(history.find(history.Filter(), 1)).play, games.load).table.game


class PatchworkPlayer:
    """Knows the circle, as the table does, and accepts each place that is suggested."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        others = [patch for patch in PATCHES if patch != TWO_SQUARE_PATCH]
        self.circle = dict(enumerate([*self.rng.sample(others, len(others)), TWO_SQUARE_PATCH], 1))
        self.enters_spared = 0

    def play(self, terminal, until_turn=math.inf, watch=lambda terminal: None):
        """Stops where the final figures are confirmed."""
        for _screen in range(MOST_SCREENS):
            game = terminal.game if isinstance(terminal, Screen) else latest_game()
            if _("Everything entered") in _shown(terminal) or len(game.turns) >= until_turn:
                return
            watch(terminal)
            terminal.press(self._keys(_shown(terminal), game.state))
        raise AssertionError("\n".join(["The game is stuck:", *terminal.visible]))

    def patch_asked_for(self, shown, state):
        """The patch that lies where the screen asks about, if it asks."""
        question = _("Patch {number}: cost/time, such as 3/2:", number="@")
        found = re.search(re.escape(question).replace("@", r"(\d+)"), shown)
        return found and self.circle[state.circle[int(found[1]) - 1].place]

    def position_to_take(self, state):
        """Any patch that can be paid for and fits, or else None."""
        offer = [self.circle[slot.place] for slot in state.circle[:3]]
        possible = [
            position
            for position, patch in enumerate(offer, start=1)
            if patch.cost <= state.you.buttons and _fits(patch, state)
        ]
        return self.rng.choice(possible or [None])

    def _keys(self, shown, state):
        """Space goes on, because an Enter straight after a key is taken for a habit."""
        if patch := self.patch_asked_for(shown, state):
            self.enters_spared += 1
            return key_of(patch)
        if _("Type its number ({first}-{last}):", first="@", last="").split("@")[0] in shown:
            card = self.rng.choice(state.cards_left)
            return "1\r" if card == 1 else str(card)
        has_square = state.you.covered >= COVERED_FOR_A_SQUARE
        if _("The 7×7 tile is free") in shown:
            return (_("y Yes") if has_square else _("n No, not yet"))[0]
        if has_square and _("t I have a 7×7") in shown:
            return _("t I have a 7×7")[0]
        taking = _("Take patch {number}", number="").split()[0]
        if not re.search(rf"\b[1{_('p Pass')[0]}]\) ({_('p Pass')[2:]}|{taking})", shown):
            return " "
        return str(self.position_to_take(state) or _("p Pass")[0])


def _fits(patch, state):
    if state.quilt:
        return bool(state.quilt.placements(patch))
    return state.you.covered + patch.squares <= QUILT_SQUARES


def _shown(terminal):
    return terminal.said if isinstance(terminal, Screen) else terminal.question
