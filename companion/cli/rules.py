"""`companion GAME rules`, `setup` and `house-rules`."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from companion import games
from companion.cli import memory, options
from companion.core import house_rules
from companion.core.game import Game, Table
from companion.core.questions import Done, ask_for
from companion.errors import BadInput, Interrupted, Refusal
from companion.fields.simple import Number
from companion.language import N_, _, one_of
from companion.log import settings
from companion.notation.problems import quoting
from companion.rules_text import views
from companion.rules_text.answers import found_view
from companion.rules_text.lexicon import words_of
from companion.rules_text.search import Found, expansion_named, search
from companion.rules_text.setup import setup_figures, setup_steps, setup_view
from companion.rules_text.texts import Texts, load
from companion.terminal import asking, console, drawing
from companion.terminal.text import Style

_TOPIC_KEYS = ("title", "text", "source", "keywords", "rulings")
_With = Annotated[
    list[str] | None,
    typer.Option(
        "--with", metavar=N_("EXPANSION"), help=N_("Include this expansion. May be repeated.")
    ),
]


def rules(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=N_("WORD…"),
            help=N_("A question, or topics by title. With none, list the topics."),
        ),
    ] = None,
    added: _With = None,
    as_json: options.Json = False,
) -> None:
    """Answers a question, shows the topics named, or lists them all."""
    game = games.load(options.game_id(ctx))
    texts, typed, expansions = load(game.id), " ".join(words or ()), _expansions(game, added)
    listed = Found(texts.topics_with(expansions), [])
    found = search(game.id, typed, expansions) if words else listed
    command = f"companion {game.id} rules"
    if not found.answers:
        raise BadInput(
            _(
                'Our summary does not cover "{question}". List its topics with: {command}',
                question=typed[:60],
                command=command,
            )
        )
    if as_json:
        console.show_json(_as_json(found, texts))
    elif words:
        drawing.page(found_view(game, found))
    else:
        drawing.show(views.title_list(texts.topics[id].title for id in found.answers))
        console.note(_("Read one, or ask: {command} WORDS", command=command), Style.DIM)


def _as_json(found: Found, texts: Texts) -> list[dict[str, object]]:
    return [
        {
            "id": id,
            **{key: getattr(texts.topics[id], key) for key in _TOPIC_KEYS},
            "sure": found.is_sure and id in found.answers,
        }
        for id in found.answers + found.related
    ]


def setup(
    ctx: typer.Context,
    players: Annotated[
        str | None, typer.Option("--players", metavar="N", help=N_("How many are playing."))
    ] = None,
    added: _With = None,
    as_json: options.Json = False,
) -> None:
    """Gives the steps for one number of players or, if it cannot ask which, for each."""
    game = games.load(options.game_id(ctx))
    expansions, counts = _expansions(game, added), list(game.setup)
    if players is not None:
        counts = [options.whole("--players", players, min(counts), max(counts))]
    elif console.is_interactive() and not as_json:
        counts = [_ask_players(game)]
    if as_json:
        results = [
            {
                "game": game.id,
                "players": n,
                "figures": setup_figures(game, n, expansions),
                "steps": setup_steps(game, n, expansions),
            }
            for n in counts
        ]
        console.show_json(results if players is None else results[0])
        return
    drawing.page([block for n in counts for block in setup_view(game, n, expansions)])


def _ask_players(game: Game[Table]) -> int:
    least, most = min(game.setup), game.most_players
    label = _("How many players? {least} to {most}.", least=least, most=most)
    players = Number(label, least=least, most=most)
    if not (answer := asking.ask(ask_for(_("Set-up"), players, None, Done))):
        raise Interrupted
    return int(answer.value)


def keep_house_rules(
    ctx: typer.Context,
    readings: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=N_("ID=READING"),
            help=N_("Keep this reading for later plays. The default reading ends a house rule."),
        ),
    ] = None,
    added: _With = None,
    as_json: options.Json = False,
) -> None:
    """Keeps the readings given and shows them; with none, shows every ruling and slip."""
    game = games.load(options.game_id(ctx))
    usual = load(game.id).rulings_with(_expansions(game, added))
    if chosen := house_rules.read_choices(game, readings):
        settings.write(house_rules.as_settings(game, chosen))
    kept = house_rules.recall(game, memory.recall())
    if as_json:
        console.show_json({"game": game.id, "house_rules": kept})
        return
    shown = chosen or dict.fromkeys([*usual, *kept])
    view = [block for id in shown for block in views.readings_view(game, id, kept.get(id))]
    drawing.page(view if chosen else [*view, *views.slips_view(game.id)])


def _expansions(game: Game[Table], typed: Sequence[str] | None) -> list[str]:
    known, found = load(game.id).expansions, []
    for word in re.split("[,+]", ",".join(typed)) if typed else ():
        with quoting(f"--with {word}"):
            if not known:
                raise Refusal(_("We know no expansion of this game."))
            if not (id := expansion_named(game.id, word)):
                names = one_of(words_of(expansion.title)[-1] for expansion in known.values())
                raise Refusal(_("Name one expansion each time: {words}.", words=names))
        found.append(id)
    return found
