"""`companion GAME rules`, `setup` and `house-rules`."""

from typing import Annotated

import typer

from companion import games
from companion.cli import options
from companion.core import house_rules
from companion.core.text import Style, paragraph, wrap
from companion.errors import BadInput
from companion.language import N_, _
from companion.log import settings
from companion.rules_text import views
from companion.rules_text.search import Found, search
from companion.rules_text.texts import Topic, load
from companion.session import memory
from companion.terminal import console

_TOPIC_KEYS = ("title", "text", "source", "keywords", "rulings")


def rules(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=N_("WORD…"),
            help=N_("A question, or topics by title. With none, list the topics."),
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Answers a question, shows the topics named, or lists them all."""
    game, width = games.load(options.game_id(ctx)), console.width()
    texts, typed = load(game.id), " ".join(words or ())
    found = search(game.id, typed) if words else Found(texts.topics_with(), [])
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
        console.show_json([_as_json(id, texts.topics[id]) for id in found.answers + found.related])
    elif words:
        console.show(views.found_view(game, found, width, height=None))
    else:
        console.show(views.topic_list(game, found.answers, width))
        console.note(_("Read one, or ask: {command} WORDS", command=command), Style.DIM)


def _as_json(id: str, topic: Topic) -> dict[str, object]:
    return {"id": id, **{key: getattr(topic, key) for key in _TOPIC_KEYS}}


def setup(
    ctx: typer.Context,
    players: Annotated[
        str | None, typer.Option("--players", metavar="N", help=N_("How many are playing."))
    ] = None,
    as_json: options.Json = False,
) -> None:
    game = games.load(options.game_id(ctx))
    if players is not None:
        counts = [options.whole("--players", players, min(game.setup), max(game.setup))]
    else:
        counts = list(game.setup)
    if as_json:
        results = [
            {
                "game": game.id,
                "players": n,
                "figures": game.setup[n],
                "steps": views.setup_steps(game, n),
            }
            for n in counts
        ]
        console.show_json(results if players is None else results[0])
        return
    for index, count in enumerate(counts):
        console.show([""] * bool(index) + views.setup_view(game, count, console.width()))


def keep_house_rules(
    ctx: typer.Context,
    readings: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=N_("ID=READING"),
            help=N_("Keep this reading for later plays. The default reading ends a house rule."),
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    game, width = games.load(options.game_id(ctx)), console.width()
    if chosen := house_rules.read_choices(game, readings):
        settings.write(house_rules.as_settings(game, chosen))
    kept = house_rules.recall(game, memory.recall())
    if as_json:
        console.show_json({"game": game.id, "house_rules": kept})
        return
    for id, text in load(game.id).rulings.items():
        if chosen and id not in chosen:
            continue
        default = game.rulebook.rulings[id].default
        lines = paragraph(f"{views.standing(game, id)} {text.question}", width, Style.BOLD)
        for reading, said in text.readings.items():
            mark = (
                _("(default)")
                if reading == default
                else _("(house rule)") * (kept.get(id) == reading)
            )
            pointer = ">" if reading == kept.get(id, default) else "-"
            lines += wrap(
                f"{pointer} {id}={reading} {mark}".strip() + f": {said}", width, indent="  "
            )
        console.show([*lines, ""])
