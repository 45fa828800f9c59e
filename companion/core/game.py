"""All that the shared code knows about a game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from companion.core.views import View
from companion.fields.controls import Section
from companion.language import N_, _
from companion.notation.grammar import Grammar
from companion.notation.transcript import Transcript
from companion.notation.words import Word
from scorers import Fault, PlayerScore, Readings, Rulebook, ScoreLine, Sheet
from scorers.sheet import Facts

Table = TypeVar("Table")
# What is remembered between plays, such as "harvest/black/clean/1": "10".
Memory: TypeAlias = Mapping[str, str]

_TOO_MANY_PLAYERS = N_(
    "The box seats {most} players, and this is one more. Check the names' spelling."
)


class Wording(NamedTuple):
    """A game in words.

    `topics` maps a rule to its rule text where the two ids differ. `name_facts` puts into words
    those facts of a fault that are not numbers or names already. A line worth nothing is left off
    a sheet, unless its rule is in `notes`, which tell the player what to take or where to put it.
    `shared_win` gives a note for a table that ends in a tie.
    """

    explain: Callable[[ScoreLine], str]
    describe: Callable[[Word], str]
    faults: Mapping[str, str]
    topics: Mapping[str, str]
    name_facts: Callable[[Facts], Facts] = lambda facts: {}
    deciders: Mapping[str, str] = {}
    shared_win: Callable[[Any], str] = lambda table: ""
    picture: Callable[[PlayerScore], View] = lambda player: ()
    notes: Collection[str] = ()

    def fault(self, fault: Fault) -> str:
        """The cause and the fix."""
        message = {"too-many-players": _TOO_MANY_PLAYERS, **self.faults}[fault.code]
        return _(message, **{**fault.facts, **self.name_facts(fault.facts)})


class Game(NamedTuple, Generic[Table]):
    """A game's notation, rules and wording.

    `pending_faults` and `passing_warnings` only mean that the table is not all entered yet.
    `askable_faults` lack figures printed on components: `recall` adds the remembered ones to a
    table, and `supply` writes them into a play's lines. `figure_field` asks for the one that a
    fault lacks, at the path of its setting. `doubts` says why some new ones may be mistyped, given
    those known. `rival` names the seat that the program plays, and its level.
    `why_idle` says why a reading of a ruling cannot act on this table, if it cannot.
    """

    id: str
    setup: Mapping[int, Mapping[str, object]]
    grammar: Grammar
    example: str
    build: Callable[[Transcript], Table]
    rulebook: Rulebook[Any]
    check: Callable[[Table], list[Fault]]
    score: Callable[[Table, Readings, Iterable[str]], Sheet]
    wording: Wording
    pending_faults: Collection[str] = ()
    askable_faults: Collection[str] = ()
    passing_warnings: Collection[str] = ()
    recall: Callable[[Table, Memory], Table] = lambda table, memory: table
    supply: Callable[[Sequence[str], Sequence[Fault], Memory], Sequence[str]] = (
        lambda lines, faults, memory: lines
    )
    figure_field: Callable[[Fault], Section] = lambda fault: Section([])
    doubts: Callable[[Memory, Memory], Sequence[str]] = lambda new, known: ()
    rival: Callable[[Table], tuple[int, int] | None] = lambda table: None
    # By expansion, the set-up figures that it changes. A later one overrules an earlier.
    setup_with: Mapping[str, Mapping[int, Mapping[str, object]]] = {}
    why_idle: Callable[[Table, str, str], str] = lambda table, ruling, reading: ""

    @property
    def most_players(self) -> int:
        """How many the box seats."""
        return max(self.setup)

    def lacks_only_figures(self, faults: Iterable[Fault]) -> bool:
        """Whether printed figures are all that stands between a table and its score."""
        codes = {fault.code for fault in faults if not fault.is_warning}
        return bool(codes) and codes <= set(self.askable_faults)
