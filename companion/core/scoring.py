"""The one way from lines to a score sheet, whichever way the lines came."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple

from companion.core import titles, totals
from companion.core.game import Game, Memory, Table
from companion.errors import BadInput, Refusal
from companion.language import _, number
from companion.notation import numbers
from companion.notation.problems import MOST_PROBLEMS, Problem
from companion.notation.transcript import Transcript
from companion.notation.words import words_in
from companion.spelling import name_key
from scorers import Fault, ImpossibleTable, PlayerScore, Points, Readings, Sheet
from scorers.disputes import Dispute


class Conditions(NamedTuple):
    """How to read a table. Its own `@ruling` lines beat `house_rules`, and `rulings` beat both.

    A saved play holds all that it needs, so only a table scored once `recalls` from `memory`.
    `saved` lines were written by us: every name stands, and the players never saw their numbers.
    """

    house_rules: Readings = {}
    rulings: Readings = {}
    memory: Memory = {}
    recalls: bool = False
    unfinished: bool = False
    saved: bool = False
    asks_rulings: bool = True  # A play that is being corrected keeps the readings that it had.


CLAIM = "claim"  # the code of a warning that a player's own total is not the sheet's
AS_WRITTEN = Conditions()
UNFINISHED = Conditions(unfinished=True, saved=True)


class Scored(NamedTuple, Generic[Table]):
    """Lines, and all that follows from them.

    `pending` has what an unfinished table still lacks. While it lacks anything, the sheet has only
    names. Each of `warnings` comes with its fault's code.
    """

    game: Game[Table]
    lines: tuple[str, ...]
    conditions: Conditions
    transcript: Transcript
    table: Table
    readings: Readings
    sheet: Sheet
    warnings: list[tuple[str, Problem]]
    pending: Sequence[Fault] = ()

    @property
    def names(self) -> list[str]:
        """The players who have a line, in seat order."""
        return self.transcript.names

    @property
    def expansions(self) -> list[str]:
        return [word.name for word in words_in(self.transcript.directives("with"))]

    @property
    def changed_readings(self) -> dict[str, str]:
        """The readings in force that are not the default, but for those of absent expansions."""
        rulings = self.game.rulebook.rulings
        in_play = {"", *self.expansions}
        return {
            id: self.readings[id]
            for id, ruling in rulings.items()
            if self.readings.get(id, ruling.default) != ruling.default
            and (ruling.expansion in in_play or id in self.conditions.rulings)
        }

    @property
    def differing_claims(self) -> list[Problem]:
        """The warnings that are lost with the claims, once the lines are saved."""
        return [problem for code, problem in self.warnings if code == CLAIM]

    def for_one_round(self, shown: Sequence[Points]) -> "Scored[Table]":
        """With each player's own total compared with their figure for a round."""
        others = [(code, problem) for code, problem in self.warnings if code != CLAIM]
        claims = claims_that_differ(self.game, self.transcript, self.sheet, shown)
        return self._replace(warnings=[*others, *claims])

    def with_lines(self, lines: Iterable[str]) -> "Scored[Table]":
        """Other lines, under the same conditions."""
        return evaluate(self.game, lines, self.conditions)

    def worded(self, problem: Problem) -> str:
        """By its line, or by its player for those who never saw the lines."""
        if not self.conditions.saved:
            return str(problem)
        said = (line.seat for line in self.transcript.statements if line.line == problem.line)
        seat = next(said, None)
        return problem.message if seat is None else f"{self.names[seat]}: {problem.message}"

    def dispute(self) -> Dispute:
        """Another reading may need figures that this one did not, so they are recalled."""
        game = totals.heeding(self.game, self.transcript)
        table = game.recall(self.table, self.conditions.memory)
        return Dispute(
            game.rulebook, self.readings, lambda *changes: game.score(table, *changes), self.sheet
        )


class BadTable(BadInput):
    """Every problem of a table. `faults` is empty unless every word could be read."""

    def __init__(self, problems: Sequence[Problem], faults: Sequence[Fault] = ()) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line)[:MOST_PROBLEMS]
        self.faults = faults
        messages = [text for problem in self.problems for text in problem.listed()]
        if len(problems) > MOST_PROBLEMS:
            messages.append(_("There are more problems. Mend these first."))
        super().__init__(*messages)


def evaluate(
    game: Game[Table],
    lines: Iterable[str],
    conditions: Conditions = AS_WRITTEN,
    first_line: int = 1,
) -> Scored[Table]:
    """Raises BadTable with every problem at once."""
    lines = tuple(lines)
    transcript = Transcript(game.grammar, lines, first_line, conditions.saved)
    _check_headers(game, transcript)
    totals.check(transcript)
    is_saved_play = bool(transcript.games)
    readings = {
        **({} if is_saved_play else conditions.house_rules),
        **transcript.readings,
        **conditions.rulings,
    }
    table = game.build(transcript)
    if conditions.recalls:
        table = game.recall(table, conditions.memory)
    scorer = totals.heeding(game, transcript)
    try:
        sheet = scorer.score(table, readings, ())
        faults = scorer.check(table)
    except ImpossibleTable as impossible:
        faults = list(impossible.faults)
        sheet = Sheet(tuple(PlayerScore(name, (), 0, 1) for name in transcript.names))

    def is_pending(fault: Fault) -> bool:
        """What is missing may only be unasked yet, or mistyped and reported already."""
        is_misread = fault.at[0] in transcript.misread_seats
        return fault.code in game.pending_faults and (conditions.unfinished or is_misread)

    pending = list(filter(is_pending, faults))
    faults = [fault for fault in faults if not is_pending(fault)]
    found = _problems(game, transcript, faults)
    found += () if pending else claims_that_differ(game, transcript, sheet)
    if not conditions.unfinished and (doubt := totals.doubt(game, transcript, readings, sheet)):
        if not (conditions.saved or is_saved_play):  # a play that was accepted once must still open
            raise BadTable([Problem(doubt)])
        found.append((totals.DOUBT, Problem(doubt, is_warning=True)))
    if not sheet.players and not conditions.unfinished:
        message = _(
            'There is no player to score. Give a line such as "{line}".', line=_(game.example)
        )
        raise BadTable([Problem(message, first_line if is_saved_play else 0)])
    return Scored(game, lines, conditions, transcript, table, readings, sheet, found, pending)


def evaluate_supplied(
    game: Game[Table], lines: Sequence[str], conditions: Conditions, first_line: int = 1
) -> Scored[Table]:
    """With the remembered figures that the table needs written into its `lines`."""
    try:
        scored = evaluate(game, lines, conditions, first_line)
    except BadTable as bad:
        if not game.lacks_only_figures(bad.faults):
            raise
        supplied = game.supply(lines, bad.faults, conditions.memory)
        return evaluate(game, supplied, conditions, first_line)
    lacking = [fault for fault in scored.pending if fault.code in game.askable_faults]
    supplied = game.supply(lines, lacking, conditions.memory) if lacking else lines
    if tuple(supplied) == scored.lines:
        return scored
    return evaluate(game, supplied, conditions, first_line)


def read_lines(game: Game[Table], typed: Iterable[str], names: Iterable[str] = ()) -> Transcript:
    """Part of a table, read but not scored. `names` are known players. Raises BadTable."""
    transcript = Transcript(game.grammar, typed, names=names)
    _check_headers(game, transcript)
    _problems(game, transcript, [])
    return transcript


def _problems(
    game: Game[Table], transcript: Transcript, faults: list[Fault]
) -> list[tuple[str, Problem]]:
    """The warnings. Raises BadTable if there is anything worse."""
    faults = sorted(faults, key=lambda fault: fault.is_warning)[: MOST_PROBLEMS + 1]
    found = [("", problem) for problem in transcript.problems]
    for fault in faults:
        problem = Problem(game.wording.fault(fault), *transcript.locate(fault.at), fault.is_warning)
        found.append((fault.code, problem))
    if errors := [problem for _code, problem in found if not problem.is_warning]:
        is_readable = all(problem.is_warning for problem in transcript.problems)
        raise BadTable(errors, faults if is_readable else ())
    return found


def claims_that_differ(
    game: Game[Table], transcript: Transcript, sheet: Sheet, shown: Sequence[Points] = ()
) -> Iterator[tuple[str, Problem]]:
    """Totals on several lines of a player may be running totals, or one a round.

    Where one round's figures are `shown` in place of the sheet's totals, a claim may be either.
    """
    figures = {
        name_key(player.name): (player.total, shown[place] if shown else player.total)
        for place, player in enumerate(sheet.players)
    }
    for seat, words in transcript.claims.items():
        claimed = [numbers.points(word.value) for word in words]
        total, figure = figures[name_key(transcript.names[seat])]
        if total not in (claimed[-1], sum(claimed)) and figure != claimed[-1]:
            message = _(
                "The pieces score {total}, not {claim}. To find out why, use: companion {game} "
                "dispute",
                total=number(figure),
                claim=number(claimed[-1]),
                game=game.id,
            )
            yield CLAIM, Problem(message, words[-1].line, words[-1].typed, is_warning=True)


def _check_headers(game: Game[Table], transcript: Transcript) -> None:
    for index, (line, typed) in enumerate(transcript.games):
        try:
            named = titles.find(typed)
            if index:
                raise Refusal(_("A second play starts here. Score one at a time, or use import."))
            if named != game.id:
                raise Refusal(
                    _("This play is of another game. Use: companion {game} score", game=named)
                )
        except Refusal as refusal:
            raise BadTable([Problem(str(refusal), line, f"@game {typed}")]) from None
