"""Who is playing: the names at the start, and adding, renaming and leaving later."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from companion.core import editing
from companion.core.editing import LEFT
from companion.core.game import Table
from companion.core.guide import Entry, Seating
from companion.core.questions import (
    BACK,
    Action,
    Change,
    Outcome,
    Question,
    ask_text,
    confirm,
    menu,
)
from companion.core.scoring import Scored
from companion.core.views import Block, Bullets, Text
from companion.errors import Refusal
from companion.language import _, all_of
from companion.notation.lines import checked_name, player_line
from companion.notation.words import Statement
from companion.spelling import name_key

PLAYERS = "players"
MORE_TO_COME = "@players more"
# The key under which a table's memory has the last play's names, one a line.
LAST_GROUP = "last-group"
_BETWEEN_NAMES = re.compile(r"[,;]| (?:and|y|&) ")


def players_entry(scored: Scored[Table], seating: Seating) -> Entry:
    """The first entry of every play."""
    roster = Roster(scored, seating)
    expects_more = MORE_TO_COME in scored.lines and not seating.is_solo(scored.table)
    is_answered = bool(roster.people) and not expects_more
    return Entry(
        PLAYERS,
        _("Players"),
        roster.menu if is_answered else roster.names_question,
        is_answered,
        lines=editing.line_numbers(filter(_is_about_a_seat, scored.transcript.statements)),
        summary=roster.summary,
    )


def is_doubtful(name: str) -> bool:
    """Whether a name looks like a count of players or pieces, typed at the wrong question."""
    return name[0].isdigit() or not any(letter.isalpha() for letter in name)


def checked_names(typed: Sequence[str], seated: Sequence[str], free_seats: int) -> list[str]:
    """New names, if they can all sit down. Raises Refusal."""
    names = [checked_name(name) for name in typed]
    for place, name in enumerate(names):
        if name_key(name) in map(name_key, [*seated, *names[:place]]):
            raise Refusal(_("{name} is at the table already. Add an initial, say.", name=name))
    if len(names) > free_seats:
        raise Refusal(_("There is no seat left for {name}.", name=names[max(0, free_seats)]))
    return names


def renames(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """The new name of each player whose seat is now under another."""
    pairs = zip(before, after, strict=True) if len(before) == len(after) else ()
    return {old: new for old, new in pairs if old not in after and new not in before}


class Roster(Generic[Table]):
    """The people at a table, and the questions that change who they are."""

    def __init__(self, scored: Scored[Table], seating: Seating) -> None:
        self._scored = scored
        self._seating = seating
        reserved = set(map(name_key, seating.reserved))
        self.people = [name for name in scored.names if name_key(name) not in reserved]
        seats = 1 if seating.is_solo(scored.table) else seating.most or scored.game.most_players
        self.free_seats = seats - len(self.people)

    def summary(self) -> str:
        """The names, with those who left marked."""
        return ", ".join(
            f"{name} ({_('left the game')})" if self._leaving_lines(name) else name
            for name in self.people
        )

    def joining(self, typed: Sequence[str]) -> Change:
        """Seats these people. While names are still being asked for, more may follow."""
        names = self._checked(typed)
        is_asking = not self.people or MORE_TO_COME in self._scored.lines
        return self._seated(names, expects_more=is_asking and len(names) < self.free_seats)

    def complete(self) -> Change:
        """Stops asking for names."""
        return self._seated([])

    def without(self, name: str) -> Change:
        return Change(editing.rewritten(self._scored, self._lines_of(name), ()))

    def names_question(self) -> Question:
        """Asks for one name or several, until an empty answer says that everyone is here."""
        last_group = [] if self.people else self._last_group()

        def answer(text: str) -> Outcome:
            if names := _split(text):
                return _unless_doubtful(names, self.joining(names))
            if not self.people and not last_group:
                raise Refusal(_("Type a name, then Enter."))
            return self._seated(last_group)

        hint = self._seating.hint()
        view: list[Block] = [Text(hint)] if hint and self.free_seats + len(self.people) > 1 else []
        if self.people:
            label = _("Type the next name, or leave it empty if everyone is here.")
            seated = [Bullets(self.people, is_numbered=True), *view]
            return ask_text(_("Anyone else?"), label, answer, seated)
        if self._seating.in_turn_order:
            view.append(Text(_("Go in turn order, first player first.")))
        if last_group:
            view.append(Text(_("Leave it empty for {names} again.", names=all_of(last_group))))
        if self.free_seats == 1:
            return ask_text(_("Your name?"), _("Name"), answer, view)
        label = _("Type a name, or several with commas between.")
        return ask_text(_("Who is playing?"), label, answer, view)

    def menu(self) -> Question:
        """The ways to change who is playing, once the game has begun."""
        whose = self._asking_who
        actions = [
            Action("keep", _("They are right"), lambda: Change(self._scored.lines)),
            Action("add", _("Add a player"), self._adding),
            Action("rename", _("Correct a name"), partial(whose, self._renaming)),
            Action("leave", _("Someone leaves, or comes back"), partial(whose, self._leaving)),
            Action(
                "remove", _("Remove a player and their entries"), partial(whose, self._removing)
            ),
        ]
        return menu(_("Players"), actions, [Text(self.summary())], "keep")

    def _last_group(self) -> list[str]:
        try:
            return self._checked(self._scored.conditions.memory.get(LAST_GROUP, "").splitlines())
        except Refusal:
            return []

    def _checked(self, names: Sequence[str]) -> list[str]:
        taken = [*self._scored.names, *self._seating.reserved]
        return checked_names(names, taken, self.free_seats)

    def _seated(self, names: Sequence[str], expects_more: bool = False) -> Change:
        """New names go after the last line that seats someone, so that nobody's seat moves."""
        first_lines = (own[0].line for own in self._scored.transcript.by_seat())
        after = max(first_lines, default=len(self._scored.lines))
        lines = editing.rewritten(self._scored, (), map(player_line, names), after=after)
        lines = [line for line in lines if line != MORE_TO_COME]
        return Change([*lines, MORE_TO_COME] if expects_more else lines)

    def _lines_of(self, name: str) -> list[Statement]:
        return self._scored.transcript.by_seat()[self._scored.names.index(name)]

    def _leaving_lines(self, name: str) -> list[Statement]:
        return editing.lines_with(self._scored, self._scored.names.index(name), LEFT)

    def _asking_who(self, then: Callable[[str], Outcome]) -> Outcome:
        if len(self.people) == 1:
            return then(self.people[0])
        return menu(_("Who?"), [Action(name, name, partial(then, name)) for name in self.people])

    def _adding(self) -> Question:
        if not self.free_seats:
            raise Refusal(_("Every seat is taken."))

        def answer(text: str) -> Outcome:
            names = _split(text)
            return _unless_doubtful(names, self.joining(names)) if names else BACK

        return _name_question(_("The new player's name?"), answer)

    def _renaming(self, old: str) -> Question:
        def answer(text: str) -> Outcome:
            if not text:
                return BACK
            others = [name for name in self._scored.names if name != old]
            [new] = checked_names([text], [*others, *self._seating.reserved], 1)
            lines = list(self._scored.lines)
            for statement in self._lines_of(old):
                words = (word.spelling for word in statement.words)
                lines[statement.line - 1] = player_line(new, *words)
            return _unless_doubtful([new], Change(lines))

        return _name_question(_("The right name for {name}?", name=old), answer)

    def _leaving(self, name: str) -> Change:
        if leaving := self._leaving_lines(name):
            lines = editing.rewritten(self._scored, leaving, (), lambda word: word.name != LEFT)
            return Change(lines, _("{name} is back.", name=name))
        text = _("{name} has left, and keeps the score so far.", name=name)
        return Change([*self._scored.lines, player_line(name, LEFT)], text)

    def _removing(self, name: str) -> Question:
        if len(self.people) == 1:
            raise Refusal(_("A play needs a player. Add another first."))
        question = _("Remove {name}, with all that was entered for them?", name=name)
        return confirm(question, partial(self.without, name))


def _name_question(title: str, answer: Callable[[str], Outcome]) -> Question:
    """Here a name that is at the table already is an answer, and not a line of notation."""
    return ask_text(title, _("Name"), answer)._replace(takes_lines=True)


def _is_about_a_seat(statement: Statement) -> bool:
    if statement.seat is None:
        return statement.directive == PLAYERS
    return all(word.name == LEFT for word in statement.words)


def _split(text: str) -> list[str]:
    return [name.strip() for name in _BETWEEN_NAMES.split(text) if name.strip()]


def _unless_doubtful(names: Sequence[str], change: Change) -> Outcome:
    if not (doubtful := list(filter(is_doubtful, names))):
        return change
    question = _('This asks for names. Is someone really called "{name}"?', name=doubtful[0])
    return confirm(question, lambda: change)
