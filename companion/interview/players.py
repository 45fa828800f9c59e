"""Who is playing: the names at the start, and adding, renaming and leaving later."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.core.game import Game
from companion.core.play import Draft, Play
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.interview import lines, menus
from companion.interview.form import BACK, KEYS, Change, Form, Glance, Outcome
from companion.interview.guide import Entry
from companion.interview.lines import LEFT
from companion.interview.menus import Option
from companion.language import _, all_of
from companion.notation.lines import checked_name, player_line
from companion.notation.statements import Statement
from companion.spelling import name_key
from companion.terminal.layout import Block
from companion.terminal.text import paragraph

NUMBER = "0"
MORE = "@players more"
LAST_GROUP = "last-group"  # in memory, a name a line
_BETWEEN_NAMES = re.compile(r"[,;]| (?:and|y|&) ")


class Seating(NamedTuple):
    """`most` is the box's unless given. `reserved` names, like the Automa's, are not people."""

    most: int = 0
    in_turn_order: bool = False
    reserved: Sequence[str] = ()


ANY_SEATS = Seating()


def entry(scored: Scored[Any], seating: Seating = ANY_SEATS) -> Entry:
    """The first row of every board."""
    roll = _Roll(scored, seating)
    is_answered = bool(roll.people) and MORE not in scored.lines
    shown = [it for it in scored.transcript.statements if _is_about_a_seat(it)]
    return Entry(
        NUMBER,
        _("Players"),
        roll.menu if is_answered else roll.names_form,
        is_answered,
        lines.numbers_of(shown),
        roll.summary,
    )


def seated(game: Game[Any], play: Play, names: Sequence[str]) -> Play:
    """With these players. Doubtful names wait in the form, to be queried. Raises Refusal."""
    checked = checked_names(names, (), game.most_players)
    if any(map(is_doubtful, checked)):
        return play._replace(draft=Draft(", ".join(checked)))
    return play._replace(lines=(*play.lines, *map(player_line, checked)))


def has_left(scored: Scored[Any], seat: int) -> bool:
    """Whether the player left in mid-game, and so is asked nothing more."""
    return bool(lines.said_by(scored, seat, lambda word: word.name == LEFT))


def is_doubtful(name: str) -> bool:
    """Whether it looks like a count of players or pieces, typed at the wrong question."""
    return name[0].isdigit() or not any(letter.isalpha() for letter in name)


def checked_names(typed: Sequence[str], seated: Sequence[str], most: int) -> list[str]:
    """New names, if they can all sit down. Raises Refusal."""
    names = [checked_name(name) for name in typed]
    for place, name in enumerate(names):
        if name_key(name) in map(name_key, [*seated, *names[:place]]):
            raise Refusal(_("{name} is at the table already. Add an initial, say.", name=name))
    if len(names) > most:
        raise Refusal(_("There is no seat left for {name}.", name=names[max(0, most)]))
    return names


def _is_about_a_seat(statement: Statement) -> bool:
    if statement.seat is None:
        return statement.directive == "players"
    return all(word.name == LEFT for word in statement.words)


class _Roll:
    def __init__(self, scored: Scored[Any], seating: Seating) -> None:
        self._scored = scored
        self._seating = seating
        reserved = set(map(name_key, seating.reserved))
        self.people = [name for name in scored.names if name_key(name) not in reserved]
        self._free = (seating.most or scored.game.most_players) - len(self.people)

    def summary(self) -> str:
        return ", ".join(
            f"{name} ({_('left the game')})" if self._has_left(name) else name
            for name in self.people
        )

    def names_form(self) -> Form:
        last = [] if self.people else self._last_group()

        def answer(text: str) -> Outcome:
            if names := self._read(text):
                is_open = len(names) < self._free
                return _unless_doubtful(names, Change(self._seated(names, is_open)))
            if not self.people and not last:
                raise Refusal(_("Type a name, then Enter."))
            return Change(self._seated(last))

        def view(glance: Glance) -> list[Block]:
            names = [*self.people, *(_split(glance.text) or last)]
            listed = "\n".join(f"{seat}. {name}" for seat, name in enumerate(names, start=1))
            return [Block(paragraph(listed, glance.width) if names else [], KEYS)]

        if self.people:
            title, hint, enter = _("Anyone else?"), _("Type the next name."), _("nobody else")
        elif self._free == 1:
            title, hint, enter = _("Your name?"), "", all_of(last)
        else:
            title, enter = _("Who is playing?"), _("the same players") if last else ""
            hint = _("Type a name, or several with commas between.")
            if self._seating.in_turn_order:
                hint += " " + _("Go in turn order, first player first.")
        back = self._without_last if self.people else None
        return Form(title, answer, hint, view=view, enter=enter, back=back, is_free=True)

    def menu(self) -> Form:
        options = [
            Option(_("Add a player"), self._adding),
            Option(_("Correct a name"), partial(self._whose, self._renaming)),
            Option(_("Someone leaves, or comes back"), partial(self._whose, self._leaving)),
            Option(_("Remove a player and their entries"), partial(self._whose, self._removing)),
        ]
        return menus.choice(_("Players"), options, hint=self.summary())

    def _last_group(self) -> list[str]:
        try:
            return self._checked(self._scored.conditions.memory.get(LAST_GROUP, "").splitlines())
        except Refusal:
            return []

    def _read(self, text: str) -> list[str]:
        return self._checked(_split(text))

    def _checked(self, names: Sequence[str]) -> list[str]:
        return checked_names(names, [*self._scored.names, *self._seating.reserved], self._free)

    def _seated(self, names: Sequence[str], is_open: bool = False) -> list[str]:
        """After the last line that seats someone, so that nobody's seat moves."""
        first_said = (own[0].line for own in self._scored.transcript.by_seat())
        at = max(first_said, default=len(self._scored.lines))
        changed = lines.rewritten(self._scored, (), map(player_line, names), at=at)
        return [line for line in changed if line != MORE] + ([MORE] if is_open else [])

    def _without_last(self) -> Change:
        kept = self._without(self.people[-1])
        return Change(kept if self.people[1:] else [line for line in kept if line != MORE])

    def _without(self, name: str) -> list[str]:
        return lines.rewritten(self._scored, self._said_by(name), ())

    def _said_by(self, name: str) -> list[Statement]:
        return self._scored.transcript.by_seat()[self._scored.names.index(name)]

    def _has_left(self, name: str) -> bool:
        return has_left(self._scored, self._scored.names.index(name))

    def _whose(self, then: Callable[[str], Outcome]) -> Outcome:
        if len(self.people) == 1:
            return then(self.people[0])
        return menus.choice(_("Who?"), [Option(it, partial(then, it)) for it in self.people])

    def _adding(self) -> Form:
        if not self._free:
            raise Refusal(_("Every seat is taken."))

        def answer(text: str) -> Outcome:
            names = self._read(text)
            return _unless_doubtful(names, Change(self._seated(names))) if names else BACK

        return Form(_("The new player's name?"), answer, is_free=True)

    def _renaming(self, old: str) -> Form:
        def answer(text: str) -> Outcome:
            if not text.strip():
                return BACK
            others = [name for name in self._scored.names if name != old]
            [new] = checked_names([text], [*others, *self._seating.reserved], 1)
            renamed = list(self._scored.lines)
            for statement in self._said_by(old):
                words = (word.spelling for word in statement.words)
                renamed[statement.line - 1] = player_line(new, *words)
            return _unless_doubtful([new], Change(renamed))

        return Form(_("The right name for {name}?", name=old), answer, is_free=True)

    def _leaving(self, name: str) -> Change:
        said = [it for it in self._said_by(name) if any(word.name == LEFT for word in it.words)]
        if said:
            kept = lines.rewritten(self._scored, said, (), lambda word: word.name != LEFT)
            return Change(kept, _("{name} is back.", name=name))
        text = _("{name} has left, and keeps the score so far.", name=name)
        return Change([*self._scored.lines, player_line(name, LEFT)], text)

    def _removing(self, name: str) -> Form:
        if len(self.people) == 1:
            raise Refusal(_("A play needs a player. Add another first."))
        question = _("Remove {name}, with all that was entered for them?", name=name)
        return menus.yes_no(question, lambda: Change(self._without(name)), lambda: BACK)


def _split(text: str) -> list[str]:
    return [name.strip() for name in _BETWEEN_NAMES.split(text) if name.strip()]


def _unless_doubtful(names: Sequence[str], change: Change) -> Outcome:
    if not (doubtful := list(filter(is_doubtful, names))):
        return change
    question = _('This asks for names. Is someone really called "{name}"?', name=doubtful[0])
    return menus.yes_no(question, lambda: change, lambda: BACK)
