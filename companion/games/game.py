"""All that the shared code knows about a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.cli.catalogue import Command
from companion.language import N_, _
from companion.notation.grammar import Grammar
from companion.notation.transcript import Transcript
from companion.notation.words import Word
from scorers import Fault, PlayerScore, Readings, Rulebook, ScoreLine, Sheet
from scorers.sheet import Facts

if TYPE_CHECKING:
    from companion.asking.interview import Interview, Script

_TOO_MANY_PLAYERS = N_(
    "The box seats {most} players, and this is one more. Check the names' spelling."
)


class Wording(NamedTuple):
    """`topics` maps a rule to its rule text where the two ids differ.

    `name_facts` puts into words those facts of a fault that are not numbers or names already.
    """

    explain: Callable[[ScoreLine], str]
    describe: Callable[[Word], str]
    faults: Mapping[str, str]
    topics: Mapping[str, str]
    name_facts: Callable[[Facts], Facts] = lambda facts: {}
    deciders: Mapping[str, str] = {}
    shared_win: str = ""
    picture: Callable[[PlayerScore, int], list[str]] = lambda player, width: []

    def fault(self, fault: Fault) -> str:
        message = {"too-many-players": _TOO_MANY_PLAYERS, **self.faults}[fault.code]
        return _(message, **{**fault.facts, **self.name_facts(fault.facts)})


class Game(NamedTuple):
    """The table that `build` makes is passed, unopened, to the game's other functions.

    `unfinished_faults` are those that only mean the table is not all entered yet. `recall` adds
    what we remember to a table, and `supply` gives lines that mend the `suppliable_faults`.
    `rival` names the seat that the program plays, and its level.
    """

    id: str
    bgg_id: int
    setup: Mapping[int, Mapping[str, object]]
    grammar: Grammar
    example: str
    build: Callable[[Transcript], Any]
    rulebook: Rulebook[Any]
    check: Callable[[Any], list[Fault]]
    score: Callable[[Any, Readings, Iterable[str]], Sheet]
    wording: Wording
    commands: Mapping[str, Command] = {}
    unfinished_faults: frozenset[str] = frozenset()
    suppliable_faults: frozenset[str] = frozenset()
    recall: Callable[[Any], Any] = lambda table: table
    supply: Callable[[Sequence[Fault], "Interview | None"], list[str]] = lambda faults, ask: []
    rival: Callable[[Any], tuple[int, int] | None] = lambda table: None
    shows_allocation: bool = False

    @property
    def most_players(self) -> int:
        return max(self.setup)

    def can_supply(self, faults: Sequence[Fault]) -> bool:
        codes = {fault.code for fault in faults if not fault.is_warning}
        return bool(codes) and codes <= self.suppliable_faults

    def script(self, module: str) -> "Script":
        """`script` in the game's `questions` (one table) or `evening` (a guided play)."""
        package = f"companion.games.{self.id.replace('-', '_')}"
        found: Script = import_module(f"{package}.{module}").script
        return found
