"""The one way from lines to a score sheet, whichever way the lines came."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from companion import games
from companion.errors import BadInput, Refusal
from companion.games.game import Game
from companion.language import _
from companion.notation.problems import MOST_PROBLEMS, Problem
from companion.notation.transcript import Transcript
from scorers import Fault, ImpossibleTable, PlayerScore, Readings, Sheet
from scorers.disputes import Dispute

if TYPE_CHECKING:
    from companion.asking.interview import Interview


class Conditions(NamedTuple):
    """How to read a table. Its own `@ruling` lines beat `house_rules`, and `rulings` beat both.

    A saved play holds all it needs, so only a table scored once `remembers` anything.
    """

    house_rules: Readings = {}
    rulings: Readings = {}
    remembers: bool = False
    unfinished: bool = False


AS_WRITTEN = Conditions()
UNFINISHED = Conditions(unfinished=True)


class Scored(NamedTuple):
    game: Game
    transcript: Transcript
    table: Any
    readings: Readings
    sheet: Sheet
    warnings: list[tuple[str, Problem]]
    was_asked: bool = False

    @property
    def changed_readings(self) -> dict[str, str]:
        rulings = self.game.rulebook.rulings
        return {
            id: self.readings[id]
            for id, ruling in rulings.items()
            if self.readings.get(id, ruling.default) != ruling.default
        }

    @property
    def canonical_lines(self) -> list[str]:
        return [self.transcript.spell(statement) for statement in self.transcript.statements]

    def dispute(self) -> Dispute:
        game, table = self.game, self.game.recall(self.table)
        return Dispute(
            game.rulebook, self.readings, lambda *changes: game.score(table, *changes), self.sheet
        )


class BadTable(BadInput):
    """`faults` is empty unless every word could be read."""

    def __init__(self, problems: Sequence[Problem], faults: Sequence[Fault] = ()) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line)[:MOST_PROBLEMS]
        self.faults = faults
        more = [_("There are more problems. Mend these first.")] * (len(problems) > MOST_PROBLEMS)
        super().__init__(*map(str, self.problems), *more)


def evaluate(
    game: Game, lines: Iterable[str], conditions: Conditions = AS_WRITTEN, first_line: int = 1
) -> Scored:
    """Raises BadTable with every problem at once."""
    transcript = Transcript(game.grammar, lines, first_line)
    _check_headers(game, transcript)
    is_saved_play = bool(transcript.games)
    readings = {
        **({} if is_saved_play else conditions.house_rules),
        **transcript.readings,
        **conditions.rulings,
    }
    table = game.build(transcript)
    if conditions.remembers:
        table = game.recall(table)

    try:
        sheet = game.score(table, readings, ())
        faults = game.check(table)
    except ImpossibleTable as impossible:
        faults = list(impossible.faults)
        sheet = Sheet(tuple(PlayerScore(name, (), 0, 1) for name in transcript.names))

    def is_excused(fault: Fault) -> bool:
        """What is missing may only be unasked yet, or mistyped and reported already."""
        is_misread = fault.at[0] in transcript.misread_seats
        return fault.code in game.unfinished_faults and (conditions.unfinished or is_misread)

    faults = [fault for fault in faults if not is_excused(fault)]
    faults = sorted(faults, key=lambda fault: fault.is_warning)[: MOST_PROBLEMS + 1]
    found = [("", problem) for problem in transcript.problems]
    found += ((fault.code, _problem(game, transcript, fault)) for fault in faults)
    if errors := [problem for _code, problem in found if not problem.is_warning]:
        is_readable = all(problem.is_warning for problem in transcript.problems)
        raise BadTable(errors, faults if is_readable else ())
    if not sheet.players and not conditions.unfinished:
        message = _(
            'There is no player to score. Give a line such as "{line}".', line=_(game.example)
        )
        raise BadTable([Problem(message, first_line if is_saved_play else 0)])
    return Scored(game, transcript, table, readings, sheet, found)


def evaluate_with_supplies(
    game: Game,
    lines: Sequence[str],
    conditions: Conditions,
    interview: "Interview | None" = None,
    first_line: int = 1,
) -> tuple[Scored, list[str]]:
    """Also the lines that had to be added, from memory or by asking, to score the table."""
    try:
        return evaluate(game, lines, conditions, first_line), []
    except BadTable as bad:
        supplied = game.supply(bad.faults, interview) if game.can_supply(bad.faults) else []
        if not supplied:
            raise
    return evaluate(game, [*lines, *supplied], conditions, first_line), supplied


def _problem(game: Game, transcript: Transcript, fault: Fault) -> Problem:
    return Problem(game.wording.fault(fault), *transcript.locate(fault.at), fault.is_warning)


def _check_headers(game: Game, transcript: Transcript) -> None:
    for index, (line, typed) in enumerate(transcript.games):
        try:
            named = games.find(typed)
            if index:
                raise Refusal(_("A second play starts here. Score one at a time, or use import."))
            if named != game.id:
                raise Refusal(
                    _("This play is of another game. Use: companion {game} score", game=named)
                )
        except Refusal as refusal:
            raise BadTable([Problem(str(refusal), line, f"@game {typed}")]) from None
