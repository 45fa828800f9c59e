"""A solo game's lines, played through in order."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from companion.games.patchwork.notation import OFF
from companion.games.patchwork.patches import read_patch
from companion.games.patchwork.wording import WORDING
from companion.language import _
from companion.notation.transcript import Transcript
from companion.notation.words import Statement, Word
from scorers import ImpossibleTable
from scorers.faults import fault
from scorers.patchwork import Patch, Side
from scorers.patchwork.actions import (
    Action,
    Correction,
    NextPatches,
    TileAnswer,
    Tokens,
    Turn,
    apply,
    play,
    with_names,
)
from scorers.patchwork.components import DECKS, OFFERED, SPECIAL_TILE_SQUARES
from scorers.patchwork.quilt import Quilt
from scorers.patchwork.solo import Claim, Move, Setup, Solo

# The word for each of a side's `Holdings`.
FIGURES = {
    "space": "space",
    "buttons": "buttons",
    "income": "income",
    "covered": "covered",
    "patches": "button_patches",
    "patch-buttons": "income",
}
ACTING = ("you", "automa", "next", "tokens", "quilt")


class QuiltOff(NamedTuple):
    """The player stops keeping their quilt."""


class Event(NamedTuple):
    """Something that happened on a line.

    A move also has its `turn`. The player's move ends on the `@quilt` line after it, if any.
    """

    line: int
    last_line: int
    action: Action | QuiltOff
    before: Solo
    after: Solo
    turn: Turn | None = None

    @property
    def is_automas_move(self) -> bool:
        """Every other event is something that the player chose or said."""
        return bool(self.turn and self.turn.move.card)


class Name(NamedTuple):
    """A place of the circle, and the word that says which patch is there."""

    place: int
    patch: Patch
    word: Word


class Stretch(NamedTuple):
    """The part of a game in which the circle's places keep their numbers, from a line on."""

    line: int
    names: Sequence[Name]


class Draw(NamedTuple):
    """A card that is face up, and the positions that the player says cost more than it allows."""

    card: int
    too_dear: frozenset[int] = frozenset()


class Replay(NamedTuple):
    """Where a solo game stands, and how it got there."""

    state: Solo
    events: Sequence[Event]
    stretches: Sequence[Stretch]
    draw: Draw | None

    @property
    def turns(self) -> list[Turn]:
        """Both sides' moves."""
        return [event.turn for event in self.events if event.turn]

    def as_known(self, event: Event, in_sight: int = 0) -> Solo:
        """The state before an event, without patches named later, but for the next `in_sight`."""
        names = [stretch.names for stretch in self.stretches if stretch.line <= event.line][-1]
        seen = [slot.place for slot in event.before.circle[:in_sight]]
        later = (name.place for name in names if name.word.line > event.line)
        return with_names(event.before, {place: None for place in later if place not in seen})


def replay(transcript: Transcript, setup: Setup, is_light: bool) -> Replay:
    """Stops at the first line that cannot be, and tells the transcript why.

    A patch was always at its place, so its name holds from the start of its stretch.
    """
    state = Solo(setup, quilt=Quilt() if transcript.directives("quilt") else None)
    events, stretches = list[Event](), []
    for opening, statements in _stretches(transcript.statements, is_light):
        try:
            if opening:
                state = _run(transcript, state, opening, is_light, events)
            names = _names(transcript, state, [opening, *statements] if opening else statements)
            stretches.append(Stretch(opening.line if opening else 0, names))
            state = with_names(state, {name.place: name.patch for name in names})
            for statement in statements:
                state = _run(transcript, state, statement, is_light, events)
        except ImpossibleTable:
            break
    return Replay(state, events, stretches, _draw(transcript, state, events))


def _stretches(
    statements: Iterable[Statement], is_light: bool
) -> list[tuple[Statement | None, list[Statement]]]:
    found: list[tuple[Statement | None, list[Statement]]] = [(None, [])]
    for statement in statements:
        if statement.directive == "next" or (is_light and _is_your_space(statement)):
            found.append((statement, []))
        elif statement.directive in (*ACTING, "patch"):
            found[-1][1].append(statement)
    return found


def _is_your_space(statement: Statement) -> bool:
    return statement.directive == "you" and any(word.name == "space" for word in statement.words)


def _names(transcript: Transcript, state: Solo, statements: Iterable[Statement]) -> list[Name]:
    names: dict[int, Name] = {}
    for name in _said(statements):
        first = names.setdefault(name.place, name)
        if first.patch != name.patch:
            message = _("Line {line} already says otherwise. Keep only one.", line=first.word.line)
            transcript.refuse(name.word, message)
        elif name.place > len(state.circle):
            transcript.refuse(name.word, _("The circle has fewer patches by then. Check it."))
    named = with_names(state, {place: name.patch for place, name in names.items()})
    patches = [slot.patch for slot in named.circle]
    for name in names.values():
        if patches.count(name.patch) > 1:
            transcript.refuse(name.word, _("This patch is in the circle twice. Check it."))
    return list(names.values())


def _said(statements: Iterable[Statement]) -> Iterator[Name]:
    for statement in statements:
        if statement.directive == "patch":
            place, word = statement.words
            yield Name(int(place.name), read_patch(word.name), word)
        elif statement.directive == "next":
            for number, word in enumerate(statement.words, start=1):
                yield Name(number, read_patch(word.name), word)


def _run(
    transcript: Transcript, state: Solo, statement: Statement, is_light: bool, events: list[Event]
) -> Solo:
    if statement.directive == "quilt":
        return _run_quilt(state, statement, events)
    for name in (*FIGURES, "card", *Side):
        transcript.only_value(statement.words, name)
    try:
        for action in _actions(statement, is_light):
            turn = play(state, action) if isinstance(action, Move) else None
            if turn and turn.move.card and turn.move.card not in state.cards_left:
                word = next(word for word in statement.words if word.name == "card")
                transcript.warn(word, drawn_twice(turn.move.card))
            after = turn.after if turn else apply(state, action)
            events.append(Event(statement.line, statement.line, action, state, after, turn))
            state = after
    except ImpossibleTable as impossible:
        transcript.refuse(statement.words[0], WORDING.fault(impossible.faults[0]))
        raise
    return state


def _run_quilt(state: Solo, statement: Statement, events: list[Event]) -> Solo:
    """A quilt is part of the set-up, or the end of the player's move, or else a correction."""
    rows, line = statement.words[0].name, statement.line
    action = QuiltOff() if rows == OFF else Quilt.from_rows(rows.split("/"))
    if isinstance(action, Quilt):
        after = apply(state, action)
    else:  # The 7x7 square must now be asked about.
        claim = Claim.UNASKED if state.claim is Claim.DENIED else state.claim
        after = state._replace(quilt=None, claim=claim)
    if not events:
        return after
    last = events[-1]
    if after.quilt and last.turn and not last.is_automas_move and last.line == last.last_line:
        events[-1] = last._replace(last_line=line, after=after)
    else:
        events.append(Event(line, line, action, state, after))
    return after


def drawn_twice(card: int) -> str:
    """The warning for a card that we think is in the discard pile."""
    return _("By my count, card {number} came out already since the last shuffle.", number=card)


def _actions(statement: Statement, is_light: bool) -> Iterator[Action]:
    words = statement.words
    if statement.directive == "next":
        yield NextPatches(tuple(read_patch(word.name) for word in words))
    elif statement.directive == "tokens":
        yield _tokens({word.name: word.value for word in words})
    elif statement.directive != "patch":
        yield from _own_actions(Side(str(statement.directive)), words, is_light)
        if is_light and _is_your_space(statement):  # they took patches that we never saw
            yield NextPatches(())


def _tokens(values: dict[str, str]) -> Tokens:
    if not set(Side) <= set(values):
        raise ImpossibleTable([fault("tokens-missing", None)])
    on_top = Side.AUTOMA if "automa-on-top" in values else Side.YOU
    return Tokens(int(values[Side.YOU]), int(values[Side.AUTOMA]), on_top)


def _own_actions(side: Side, words: Sequence[Word], is_light: bool) -> Iterator[Action]:
    values = {word.name: int(word.value or 0) for word in words}
    moves = [word for word in words if word.name in ("take", "pass")]
    if "card" in values and not moves:
        raise ImpossibleTable([fault("not-on-offer", None, most=OFFERED)])
    for word in moves:
        yield Move(side, int(word.value) if word.value else None, values.get("card"))
    for name, value in values.items():
        if name in FIGURES:
            yield Correction(side, FIGURES[name], value)
        elif name in ("7x7", "no-7x7"):
            if is_light:  # we do not count their squares
                yield Correction(side, "covered", SPECIAL_TILE_SQUARES)
            yield TileAnswer(name == "7x7")


def _draw(transcript: Transcript, state: Solo, events: Sequence[Event]) -> Draw | None:
    """A card stays face up until the Automa has moved by it."""
    moved = max((event.line for event in events if event.is_automas_move), default=0)
    lines = [drawn for drawn in transcript.directives("drawn") if drawn.line > moved]
    if not lines:
        return None
    card = lines[-1].words[0]
    since = max((event.line for event in events), default=0)  # anything else may move the offer
    too_dear = [word for drawn in lines if drawn.line > since for word in drawn.words[1:]]
    if int(card.name) not in DECKS[state.setup.deck]:
        transcript.refuse(card, WORDING.fault(fault("not-in-deck", None)))
    return Draw(int(card.name), frozenset(int(word.value) for word in too_dear))
