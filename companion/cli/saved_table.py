"""Getting one table from a saved play, for a command's `--play ID`."""

from companion.cli import memory, options
from companion.cli.table import Request
from companion.core import house_rules
from companion.core.game import Game, Table
from companion.core.scoring import Scored, evaluate
from companion.errors import BadInput
from companion.language import _
from companion.log import plays
from companion.log.record import Record
from companion.log.results import conditions_of


def saved_play(game: Game[Table], typed: str, request: Request, command: str) -> Record:
    """The play of this game that `--play` names. `command` is the one that is running."""
    if request.lines or request.file is not None:
        raise BadInput(_("Lines and --play were both given. Use one or the other."))
    record = plays.load(options.play_id(typed))
    if record.play.game != game.id:
        right = f"companion {record.play.game} {command} --play {record.id}"
        raise BadInput(_("That play is of another game. Use: {command}", command=right))
    return record


def saved_table(game: Game[Table], record: Record, rulings: list[str] | None) -> Scored[Table]:
    """A `--ruling` may need remembered figures that the play did not."""
    chosen = house_rules.read_choices(game, rulings, "--ruling")
    conditions = conditions_of(record.play)._replace(rulings=chosen, memory=memory.recall())
    return evaluate(game, record.play.lines, conditions._replace(recalls=bool(chosen)))
