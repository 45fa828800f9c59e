"""From a transcript to Patchwork's table: final figures, or a solo game replayed move by move."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from companion.games.patchwork.notation import AUTOMA, REAL
from companion.games.patchwork.patches import read_patch
from companion.games.patchwork.wording import WORDING
from companion.language import _
from companion.notation.statements import Statement, extra_points, summed, words_in
from companion.notation.transcript import NAMELESS, Transcript
from companion.notation.words import Word
from companion.spelling import name_key
from scorers import Fault, ImpossibleTable, Readings, Sheet, patchwork
from scorers.faults import fault
from scorers.patchwork import RULEBOOK, Automa, Deck, Patch, Person, Side, Table, decide
from scorers.patchwork.components import Layout
from scorers.patchwork.solo import (
    KNOWN_AT_SETUP,
    Action,
    Correction,
    Move,
    Setup,
    Solo,
    TileAnswer,
    apply,
)

# The word for each of a side's `Holdings`.
FIGURES = {
    "space": "space",
    "buttons": "buttons",
    "income": "income",
    "covered": "covered",
    "patches": "button_patches",
    "patch-buttons": "income",
}
MOST_ACTIONS = 1000


class Position(NamedTuple):
    """`readings` are those that the solo game was played by."""

    table: Table
    solo: Solo | None = None
    seed: int | None = None
    draws_real_cards: bool = False
    readings: Readings = {}


def build(transcript: Transcript) -> Position:
    facts = {
        name: statement.words[0].name
        for name in ("level", "deck", "cards", "leather", "seed")
        if (statement := transcript.only_directive(name))
    }
    level = int(facts["level"]) if "level" in facts else None
    moves = transcript.at_most(
        MOST_ACTIONS, [it for it in transcript.statements if it.directive in tuple(Side)]
    )
    solo = None
    if level and "deck" in facts:
        layout, rules = (
            Layout(facts.get("leather", Layout.ORIGINAL)),
            RULEBOOK.rules(transcript.readings),
        )
        solo = _replay(
            transcript, Setup(level, Deck(facts["deck"]), layout, _circle(transcript), rules), moves
        )
    elif moves:
        transcript.refuse(moves[0].words[0], _("Moves need @level and @deck lines. Add them."))

    # Final figures under a bare @deck line are not a game at its start, whose piles would be zeros.
    said = words_in(it for it in transcript.statements if it.seat is not None)
    is_tracked = bool(moves) or all(word.name == "extra" for word in said)
    tracked = solo.table(NAMELESS).players if solo and is_tracked else (Person(NAMELESS), Automa())
    players = [
        _player(
            transcript, tracked[is_automa(name)]._replace(name=name), words_in(statements), seat
        )
        for seat, (name, statements) in enumerate(
            zip(transcript.names, transcript.by_seat(), strict=True)
        )
    ]
    if solo and is_tracked:
        players += (it for it in tracked if not any(type(it) is type(seated) for seated in players))
    seed = int(facts["seed"]) if "seed" in facts else None
    return Position(
        Table(tuple(players), level), solo, seed, facts.get("cards") == REAL, transcript.readings
    )


def check(position: Position) -> list[Fault]:
    return patchwork.check(position.table)


def score(position: Position, readings: Readings, slips: Iterable[str]) -> Sheet:
    """A reading under which the Automa would have moved otherwise makes it another game."""
    if position.solo and RULEBOOK.rules(readings).overtakes != position.solo.setup.rules.overtakes:
        for number, turn in enumerate(position.solo.turns, start=1):
            if turn.move.card and set(turn.before.offer) <= set(turn.before.setup.known):
                situation = turn.before.situation(turn.move.card)
                if (
                    decide(situation, readings).position
                    != decide(situation, position.readings).position
                ):
                    raise ImpossibleTable([fault("another-game", None, turn=number)])
    return patchwork.score(position.table, readings, slips)


def rival(position: Position) -> tuple[int, int] | None:
    table = position.table
    seats = (seat for seat, player in enumerate(table.players) if isinstance(player, Automa))
    return next(((seat, table.level or 0) for seat in seats), None)


def is_automa(name: str) -> bool:
    return name_key(name) == name_key(AUTOMA)


def _player(
    transcript: Transcript, player: Person | Automa, words: Sequence[Word], seat: int
) -> Person | Automa:
    """Figures on a player's line replace those that the moves gave."""
    given: dict[str, Any] = {"extra": extra_points(words)}
    for word in {word.name: word for word in words}.values():
        transcript.mark(word, seat, word.name)
        field = "special_tile" if word.name == "7x7" else word.name.replace("-", "_")
        if field not in player._fields:
            message = _("This does not score for {name}, and is left out.", name=player.name)
            transcript.warn(word, message)
        elif field not in given:
            given[field] = summed(words, word.name) if word.value else True
    return player._replace(**given)


def _circle(transcript: Transcript) -> dict[int, Patch]:
    known = dict(KNOWN_AT_SETUP)
    said: dict[int, Word] = {}
    for number, word in (it.words for it in transcript.directives("patch")):
        first = said.setdefault(int(number.name), word)
        if first.name != word.name:
            transcript.refuse(
                word, _("Line {line} already says otherwise. Keep only one.", line=first.line)
            )
    known |= {place: read_patch(word.name) for place, word in said.items()}
    for place, word in said.items():
        if any(patch == known[place] and other != place for other, patch in known.items()):
            transcript.refuse(word, _("This patch is in the circle twice. Check it."))
    return known


def _replay(transcript: Transcript, setup: Setup, statements: Sequence[Statement]) -> Solo:
    state = Solo(setup)
    for statement in statements:
        for name in (*FIGURES, "card"):
            transcript.only_value(statement.words, name)
        try:
            for action in _actions(statement):
                state = apply(state, action)
        except ImpossibleTable as impossible:
            transcript.refuse(statement.words[0], WORDING.fault(impossible.faults[0]))
            break
    return state


def _actions(statement: Statement) -> Iterator[Action]:
    side = Side(str(statement.directive))
    values = {word.name: int(word.value or 0) for word in statement.words}
    moves = [word for word in statement.words if word.name in ("take", "pass")]
    if "card" in values and not moves:
        raise ImpossibleTable([fault("not-on-offer", None, most=3)])
    for word in moves:
        yield Move(side, int(word.value) if word.value else None, values.get("card"))
    for name, value in values.items():
        if name in FIGURES:
            yield Correction(side, FIGURES[name], value)
        elif name in ("7x7", "no-7x7"):
            yield TileAnswer(name == "7x7")
