"""`companion patchwork`, and its own commands: `turn`, `advise` and `review`."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Annotated

import typer

from companion.cli import options
from companion.cli.guided import start
from companion.cli.saved_table import saved_play, saved_table
from companion.cli.table import Request, conditions_for
from companion.core.game import Game, Table
from companion.core.scoring import BadTable, Conditions, Scored, evaluate
from companion.core.seats import seat_named
from companion.core.text import Style
from companion.errors import BadInput, Refusal
from companion.games.patchwork import GAME, advice, decision_view, unsaved
from companion.games.patchwork.notation import LARGEST_SEED, LIGHT, OURS
from companion.games.patchwork.position import Position
from companion.games.patchwork.turn import READERS, TILE_TAKEN, TURN, Told, as_lines
from companion.interview.guide import Guide
from companion.interview.interview import Interview
from companion.interview.play import Play
from companion.language import N_, _
from companion.log import history
from companion.session.keepers import Keeper
from companion.session.sitting import Sitting
from companion.spelling import fold
from companion.terminal import console
from companion.terminal.report import warn
from scorers import ImpossibleTable
from scorers.patchwork import decide


def _figure(option: str, help: str) -> typer.models.OptionInfo:
    info: typer.models.OptionInfo = typer.Option(option, metavar="N", help=help)
    return info


Seed = Annotated[str | None, _figure("--seed", N_("The same number draws the same cards."))]
Light = Annotated[
    bool, typer.Option("--light", help=N_("Keep your own board; only the Automa is run."))
]
Patches = Annotated[
    list[str] | None,
    typer.Argument(
        metavar=N_("PATCH…"), help=N_("The patches on offer, nearest first, as cost/time.")
    ),
]
Card = Annotated[str | None, _figure("--card", N_("The card drawn; without it, one is drawn."))]
AutomaSpace = Annotated[str | None, _figure("--automa", N_("Where the Automa's token is."))]
YourSpace = Annotated[str | None, _figure("--you", N_("Where your token is."))]
Level = Annotated[str | None, _figure("--level", N_("1 to 5; without it, no 7×7 tile is won."))]
DeckName = Annotated[
    str | None,
    typer.Option("--deck", metavar=N_("DECK"), help=N_("normal (the default) or tactical.")),
]
TileTaken = Annotated[bool, typer.Option("--tile-taken", help=N_("The 7×7 tile is gone."))]


def play(
    ctx: typer.Context,
    names: options.Players = None,
    light: Light = False,
    seed: Seed = None,
    rulings: options.Rulings = None,
    as_json: options.Json = False,
) -> None:
    """A whole game against the Automa, or two people's final count."""
    if options.runs_alone(ctx):
        lines = [f"@mode {LIGHT}"] if light else []
        if seed is not None:
            lines += [f"@seed {options.whole('--seed', seed, 0, LARGEST_SEED)}", f"@cards {OURS}"]
        start(ctx, names, rulings, as_json, lines)


def turn(
    patches: Patches = None,
    card: Card = None,
    automa: AutomaSpace = None,
    you: YourSpace = None,
    level: Level = None,
    deck: DeckName = None,
    tile_taken: TileTaken = False,
    seed: Seed = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """One Automa decision. Options come before words on the lines."""
    typed = {"card": card, "automa": automa, "you": you, "level": level, "deck": deck, "seed": seed}
    request = Request(patches, file, rulings, ask=ask)
    scored = _told(request, typed, {TILE_TAKEN.name: ""} if tile_taken else {})
    try:
        situation = scored.table.situation()
        decision = decide(situation, scored.readings)
    except Refusal as refusal:
        raise BadInput(str(refusal)) from None
    except ImpossibleTable as impossible:
        raise BadInput(*dict.fromkeys(map(GAME.wording.fault, impossible.faults))) from None
    if as_json:
        console.show_json(decision_view.as_json(situation, decision))
    else:
        console.show(decision_view.full_view(situation, decision, console.width()))
    for text in decision_view.reading_notes(situation, decision, scored.readings):
        console.note(text, Style.WARNING)


def advise(
    lines: options.Lines = None,
    play: options.Play = None,
    player: options.Advised = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """The player's moves, best first."""
    request = Request(lines, file, rulings, ask=ask)
    if play is None and request.wants_questions:
        scored = _asked(GAME, unsaved.POSITION, conditions_for(GAME, rulings), ())
    else:
        scored = _solo_game(request, play, "advise")
    try:
        if player is not None:
            seat_named([scored.table.name], player)
        advised = advice.advise(scored)
    except Refusal as refusal:
        raise BadInput(str(refusal)) from None
    warn(scored)
    if as_json:
        console.show_json(advice.advice_as_json(scored, advised))
    else:
        console.show(advice.advice_view(advised, console.width()))


def review(
    lines: options.Lines = None,
    play: options.Play = None,
    file: options.File = None,
    as_json: options.Json = False,
) -> None:
    """The three moves that cost most. With nothing given, those of the latest play."""
    if play is None and not lines and file is None:
        latest = next(history.find(history.Filter(GAME.id), 1), None)
        if not latest:
            raise BadInput(_("There is no game to review yet. Play one: companion patchwork"))
        play = str(latest.id)
    scored = _solo_game(Request(lines, file, None), play, "review")
    try:
        regrets = advice.review(scored)
    except Refusal as refusal:
        raise BadInput(str(refusal)) from None
    if as_json:
        console.show_json(advice.review_as_json(scored, regrets))
    else:
        console.show(advice.review_view(regrets, console.width()))


def _solo_game(request: Request, play: str | None, command: str) -> Scored[Position]:
    if play is not None:
        return saved_table(GAME, saved_play(GAME, play, request, command), request.rulings)
    conditions = conditions_for(GAME, request.rulings)._replace(unfinished=True)
    return evaluate(GAME, request.given_lines(), conditions)


def _told(
    request: Request, typed: Mapping[str, str | None], flags: Mapping[str, str]
) -> Scored[Told]:
    """Every problem is reported at once; what is only missing is asked for, if anyone is there."""
    values, problems = dict(flags), []
    for name, text in typed.items():
        try:
            values |= {} if text is None else {name: READERS[name](fold(text).strip())}
        except Refusal as refusal:
            problems.append(str(options.refused(f"--{name} {text}", refusal)))
    conditions = conditions_for(GAME, request.rulings)._replace(saved=True)
    try:
        said = evaluate(
            TURN, [] if request.wants_questions else as_lines(request.given_lines()), conditions
        )
    except BadTable as bad:
        problems += (it.unnumbered() if request.lines else str(it) for it in bad.problems)
    if problems:
        raise BadInput(*problems)
    drawn = {"seed": str(secrets.randbelow(LARGEST_SEED))}
    told = said.table._replace(values={**drawn, **said.table.values, **values})
    if not told.missing:
        return said._replace(table=told)
    if not request.can_ask:
        raise BadInput(*told.missing)
    return _asked(TURN, unsaved.TURN, conditions._replace(house_rules=said.readings), told.lines)


def _asked(
    game: Game[Table], guide: Guide[Table], conditions: Conditions, lines: Sequence[str]
) -> Scored[Table]:
    sitting = Sitting(Interview(game, guide, conditions), Play(game.id, tuple(lines)), Keeper())
    sitting.fill(on_the_board=False)
    return sitting.scored
