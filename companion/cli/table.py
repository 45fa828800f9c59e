"""Getting one table, which is not saved: from arguments, a file or forms."""

from typing import NamedTuple

from companion import games
from companion.cli import memory
from companion.core import house_rules
from companion.core.game import Game, Table
from companion.core.scoring import BadTable, Conditions, Scored, evaluate
from companion.errors import BadInput
from companion.language import _
from companion.notation import source
from companion.terminal import console


class Request(NamedTuple):
    """What the command line says about where the table comes from."""

    lines: list[str] | None
    file: str | None
    rulings: list[str] | None
    quick: bool = False
    ask: bool = False
    player: str = ""

    @property
    def can_ask(self) -> bool:
        """Whether anyone is there to answer."""
        return self.ask or console.is_interactive()

    @property
    def wants_questions(self) -> bool:
        """Whether the table is to come from forms."""
        return not self.lines and self.file is None and self.can_ask

    def given_lines(self) -> list[str]:
        """From the arguments, the file or standard input."""
        if self.lines and self.file is not None:
            raise BadInput(_("Lines and --file were both given. Use one or the other."))
        if self.lines and self.lines != ["-"]:
            return source.from_arguments(self.lines)
        return list(source.read_lines("-" if self.file is None else self.file))


def conditions_for(game: Game[Table], rulings: list[str] | None) -> Conditions:
    """For a table that is scored once: house rules, `--ruling` and remembered figures apply."""
    chosen, kept = house_rules.read_choices(game, rulings, "--ruling"), memory.recall()
    return Conditions(house_rules.recall(game, kept), chosen, kept, recalls=True)


def get_table(game: Game[Table], request: Request, guide: str = "SCORE") -> Scored[Table]:
    """`guide` names the game's guide that asks for the table."""
    conditions = conditions_for(game, request.rulings)
    lines = None if request.wants_questions else request.given_lines()
    try:
        if lines is not None:
            return evaluate(game, lines, conditions)
    except BadTable as bad:
        if not request.can_ask or not game.lacks_only_figures(bad.faults):
            raise
    from companion.cli import sessions  # Most tables come whole, and need no forms.

    forms = games.guide(game, guide)
    if lines is not None:
        return sessions.table_with_figures(game, forms, conditions, lines)
    if request.quick:
        return sessions.table_by_lines(game, forms, conditions)
    return sessions.table_by_forms(game, forms, conditions, request.player)
