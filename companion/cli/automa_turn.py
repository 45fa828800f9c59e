"""`companion patchwork turn`."""

import secrets
from collections.abc import Mapping
from typing import Annotated

import typer

from companion.cli import options
from companion.cli.table import Request, conditions_for
from companion.core.questions import Question
from companion.core.scoring import BadTable, Scored, evaluate
from companion.errors import BadInput, Interrupted, Refusal
from companion.games.patchwork import GAME, decision_view
from companion.games.patchwork.notation import LARGEST_SEED
from companion.games.patchwork.one_moment import turn_question
from companion.games.patchwork.turn import READERS, TILE_TAKEN, TURN, TurnFacts, as_lines
from companion.language import N_
from companion.notation.problems import Problem
from companion.spelling import fold
from companion.terminal import asking, console, drawing
from companion.terminal.text import Style
from scorers import ImpossibleTable
from scorers.patchwork import decide

Patches = Annotated[
    list[str] | None,
    typer.Argument(
        metavar=N_("PATCH…"), help=N_("The patches on offer, nearest first, as cost/time.")
    ),
]
Card = Annotated[
    str | None,
    typer.Option("--card", metavar="N", help=N_("The card drawn; without it, one is drawn.")),
]
AutomaSpace = Annotated[
    str | None, typer.Option("--automa", metavar="N", help=N_("Where the Automa's token is."))
]
YourSpace = Annotated[
    str | None, typer.Option("--you", metavar="N", help=N_("Where your token is."))
]
Level = Annotated[
    str | None,
    typer.Option("--level", metavar="N", help=N_("1 to 5; without it, no 7×7 tile is won.")),
]
DeckName = Annotated[
    str | None,
    typer.Option("--deck", metavar=N_("DECK"), help=N_("normal (the default) or tactical.")),
]
TileTaken = Annotated[bool, typer.Option("--tile-taken", help=N_("The 7×7 tile is gone."))]


def turn(
    patches: Patches = None,
    card: Card = None,
    automa: AutomaSpace = None,
    you: YourSpace = None,
    level: Level = None,
    deck: DeckName = None,
    tile_taken: TileTaken = False,
    seed: options.Seed = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """One Automa decision. Options come before words on the lines."""
    typed = {"card": card, "automa": automa, "you": you, "level": level, "deck": deck, "seed": seed}
    request = Request(patches, file, rulings, ask=ask)
    scored = _turn_facts(request, typed, {TILE_TAKEN.name: ""} if tile_taken else {})
    try:
        situation = scored.table.situation()
        decision = decide(situation, scored.readings)
    except ImpossibleTable as impossible:
        raise BadInput(*dict.fromkeys(map(GAME.wording.fault, impossible.faults))) from None
    if as_json:
        console.show_json(decision_view.as_json(situation, decision))
    else:
        drawing.show(decision_view.full_view(situation, decision))
    for text in decision_view.reading_notes(situation, decision, scored.readings):
        console.note(text, Style.WARNING)


def _turn_facts(
    request: Request, typed: Mapping[str, str | None], flags: Mapping[str, str]
) -> Scored[TurnFacts]:
    """Every problem is reported at once; what is only missing is asked for, if anyone is there."""
    values, problems = dict(flags), []
    for name, text in typed.items():
        try:
            values |= {} if text is None else {name: READERS[name](fold(text).strip())}
        except Refusal as refusal:
            problems.append(str(Problem(str(refusal), word=f"--{name} {text}")))
    conditions = conditions_for(GAME, request.rulings)._replace(saved=True)
    try:
        said = evaluate(
            TURN, [] if request.wants_questions else as_lines(request.given_lines()), conditions
        )
    except BadTable as bad:
        problems += (one.unnumbered() if request.lines else str(one) for one in bad.problems)
    if problems:
        raise BadInput(*problems)
    drawn = {"seed": str(secrets.randbelow(LARGEST_SEED))}
    facts = said.table._replace(values={**drawn, **said.table.values, **values})
    if not facts.missing:
        return said._replace(table=facts)
    if not request.can_ask:
        raise BadInput(*facts.missing)
    question = turn_question(facts, said.readings)
    answer = asking.ask(question) if isinstance(question, Question) else question
    if answer is None:
        raise Interrupted
    return said._replace(table=answer.value)
