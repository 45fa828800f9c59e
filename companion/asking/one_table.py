"""Getting one table, which is not saved: from arguments, a file or questions."""

import shlex
from typing import NamedTuple

from companion.display import console
from companion.display.text import Style
from companion.errors import BadInput, Interrupted
from companion.games.game import Game
from companion.language import _
from companion.notation import source
from companion.rulebook import house_rules
from companion.scoring import BadTable, Conditions, Scored, evaluate


class Request(NamedTuple):
    """What the command line says about where the table comes from."""

    lines: list[str] | None
    file: str | None
    rulings: list[str] | None
    quick: bool = False
    ask: bool = False

    @property
    def wants_questions(self) -> bool:
        return not self.lines and self.file is None and (self.ask or console.is_interactive())

    def given_lines(self) -> list[str]:
        if self.lines and self.file is not None:
            raise BadInput(_("Lines and --file were both given. Use one or the other."))
        if self.lines and self.lines != ["-"]:
            return source.from_arguments(self.lines)
        return list(source.read_lines("-" if self.file is None else self.file))


def get_table(game: Game, request: Request, questions: str = "questions") -> Scored:
    """`questions` names the module of the game whose script asks for it."""
    rulings = house_rules.read_choices(game, request.rulings, "--ruling")
    conditions = Conditions(house_rules.recall(game), rulings, remembers=True)
    if request.wants_questions:
        return _by_asking(game, conditions, [], "quick" if request.quick else questions)
    lines = request.given_lines()
    try:
        return evaluate(game, lines, conditions)
    except BadTable as bad:
        can_ask = request.ask or console.is_interactive()
        if not can_ask or not game.can_supply(bad.faults):
            raise
    return _by_asking(game, conditions, lines, None)


def _by_asking(game: Game, conditions: Conditions, lines: list[str], script: str | None) -> Scored:
    from companion.asking import quick
    from companion.asking.interview import Interview
    from companion.asking.review import review
    from companion.plays.play import Play

    def ask_all(interview: Interview) -> None:
        if script is None:
            interview.step("missing", list)
            return
        (quick.script if script == "quick" else game.script(script))(interview)
        review(interview)

    play = Play.opening(game.id, lines)
    interview = Interview(game, play, conditions._replace(unfinished=True, remembers=False))
    try:
        interview.run_to_the_end(ask_all)
    except Interrupted:
        if script and any(not line.endswith(":") for line in play.lines):
            console.note(_("Not scored. These are your lines so far:"))
            console.tell(play.lines)
        raise
    scored = evaluate(game, play.lines, conditions)
    if script:
        said = shlex.join(play.lines)
        console.note(
            "\n" + _("The same table as lines, for dispute: {lines}", lines=said), Style.DIM
        )
    console.tell([""])
    return scored._replace(was_asked=bool(script))
