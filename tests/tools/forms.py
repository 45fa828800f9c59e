"""Drives the pure interview: no terminal, no file, no process."""

from companion.interview import screen
from companion.interview.form import Form, Glance
from companion.interview.interview import Interview, Progress

from companion import games
from companion.core.play import Play
from companion.core.scoring import Conditions
from companion.terminal.text import unstyled


class Desk:
    """A play and its open form. `keys` counts what a player would press."""

    def __init__(self, game_id, *lines, guide="EVENING", memory=None):
        parts = games.load(game_id), games.part(game_id, "guide", guide)
        self.interview = Interview(*parts, Conditions(memory=memory or {}))
        self.play = Play(game_id)
        self.keys, self.said, self._opened = 0, "", None
        if lines:
            self.play = self.interview.add_lines(self.play, lines).play

    @property
    def form(self):
        return (
            self._opened or self.interview.next_form(self.play) or self.interview.board(self.play)
        )

    @property
    def is_whole(self):
        return self.interview.next_form(self.play) is None

    @property
    def rows(self):
        return {entry.number: entry for entry in self.interview.entries(self.play)}

    @property
    def scored(self):
        return self.interview.scored(self.play)

    @property
    def totals(self):
        return {player.name: player.total for player in self.scored.sheet.players}

    def answer(self, *typed):
        """Each is typed after the text that its form opens with, and ended by Enter."""
        for text in typed:
            self.keys += len(text) + 1
            self.retype(self.form.text + text)
        return self

    def retype(self, text):
        self._take(self.interview.submit(self.play, self.form, text))

    def open(self, row):
        """By way of the board."""
        self.keys += 1
        self._opened = self.interview.board(self.play)
        return self.answer(str(row))

    def back(self):
        self._take(self.interview.accept(self.play, self.form.back()))
        return self

    def screen(self, typed="", width=40, rows=23):
        text = self.form.text + typed
        scored, remark = screen.reading(self.interview, self.play, self.form, text)
        drawn = screen.screen(self.form, Glance(text, scored, width, rows), (), self.said, remark)
        return [unstyled(line) for line in drawn]

    def shown(self, typed=""):
        return " ".join(" ".join(self.screen(typed)).split())

    def _take(self, outcome):
        self._opened = outcome if isinstance(outcome, Form) else None
        if isinstance(outcome, Progress):
            self.play, self.said = outcome.play, outcome.say
            self.interview = self.interview.remembering(outcome.remember)
            self._opened = outcome.then and outcome.then(self.scored)
