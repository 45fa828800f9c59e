"""Drives a play's forms by their labels, as either front end does, with no terminal."""

from companion import games
from companion.core.forms import DONE
from companion.core.play import Play
from companion.core.scoring import Conditions
from companion.fields.controls import Select
from companion.session.navigator import Navigator
from companion.session.session import Session
from companion.session.store import Store
from companion.terminal.drawing import draw
from companion.terminal.text import unstyled


def session_of(game_id, *lines, guide="EVENING", memory=None):
    game = games.load(game_id)
    play, conditions = Play(game_id, lines), Conditions(memory=memory or {})
    return Session(game, games.guide(game, guide), play, conditions, Store())


class Seat:
    """One device at a session: a player's phone or, with no name, the shared terminal."""

    def __init__(self, session, player=None):
        self.session = session
        self.navigator = Navigator(session, player)

    @property
    def form(self):
        return self.navigator.form()

    @property
    def title(self):
        return self.form.title

    @property
    def said(self):
        """All the text of the form, on one line."""
        form, preview = self.form, self.form.preview
        drawn = map(unstyled, draw([*form.messages, *form.view, *preview.details], 200))
        buttons = [button.label for button in form.buttons]
        remarks = preview.summary, preview.problem, preview.lacking
        return " ".join(" ".join([form.title, *drawn, *remarks, *buttons]).split())

    @property
    def labels(self):
        """Each field's label, after its page's and its section's titles."""
        return list(self._controls())

    def set(self, label, value):
        """`label` is the start of a label, after the start of its page or section: "Base/Cand"."""
        *places, name = label.split("/")
        found = [
            control
            for (page, title, own), control in self._controls().items()
            if own.startswith(name)
            and all(page.startswith(place) or title.startswith(place) for place in places)
        ]
        found = [control for control in found if control.label == name] or found
        assert len(found) == 1, (label, self.labels)
        if isinstance(found[0], Select):
            value = next(option.value for option in found[0].options if option.label == value)
        self.navigator.edit(self.form.id, {found[0].path: value})
        return self

    def fill(self, values):
        """Sets these fields and presses Done."""
        for label, value in values.items():
            self.set(label, value)
        return self.press(DONE)

    def write(self, text):
        """Answers a form that has one text box."""
        return self.fill({"": text})

    def press(self, name):
        """Presses the button or tool with this id, or whose label starts so."""
        form = self.form
        buttons = [*form.buttons, *form.tools]
        found = [button for button in buttons if button.id == name]
        found += (button for button in buttons if button.label.startswith(name))
        assert found, (name, form.title, buttons)
        self.navigator.press(form.id, found[0].id)
        return self

    def type_lines(self, *lines):
        self.navigator.add_lines(lines)
        return self

    def _controls(self):
        found, page = {}, ""
        for section in self.form.sections:
            page = section.page or page
            found |= {(page, section.title, field.label): field for field in section.controls}
        return found


def totals(session):
    return {player.name: player.total for player in session.scored.sheet.players}
