"""Rule topics and set-up steps, drawn."""

from collections.abc import Iterable

from companion.core.game import Game, Table
from companion.core.scoring import Scored
from companion.core.text import NO_BREAK, Style, paragraph, rule, wrap
from companion.core.titles import TITLES
from companion.language import _, ngettext
from companion.rules_text.texts import load


def topic_list(game: Game[Table], ids: Iterable[str], width: int) -> list[str]:
    topics = load(game.id).topics
    titles = ", ".join(topics[id].title.replace(" ", NO_BREAK) for id in ids)
    return wrap(titles, width)


def topic_view(game: Game[Table], id: str, width: int) -> list[str]:
    texts = load(game.id)
    topic = texts.topics[id]
    lines = [rule(width, topic.title), *wrap(topic.text.strip(), width)]
    lines += paragraph(_("Source: {source}", source=topic.source), width, Style.DIM, indent="  ")
    for ruling_id in topic.rulings:
        ruling, text = game.rulebook.rulings[ruling_id], texts.rulings[ruling_id]
        lines += ["", *wrap(f"{standing(game, ruling_id)} {text.question}", width)]
        lines += wrap(_("We play: {reading}", reading=text.readings[ruling.default]), width)
    return lines


def standing(game: Game[Table], ruling_id: str) -> str:
    if game.rulebook.rulings[ruling_id].is_open:
        return _("Open question ({ruling}):", ruling=ruling_id)
    return _("Settled question ({ruling}):", ruling=ruling_id)


def reading_note(game_id: str, ruling: str, reading: str) -> str:
    """A reading, in words."""
    text = load(game_id).rulings[ruling].readings[reading]
    return _("Reading {ruling}={reading}: {text}", ruling=ruling, reading=reading, text=text)


def readings_in_force(scored: Scored[Table], width: int) -> list[str]:
    """Every reading in force that is not the default."""
    notes = (reading_note(scored.game.id, *changed) for changed in scored.changed_readings.items())
    return [line for text in notes for line in paragraph(text, width)]


def setup_steps(game: Game[Table], players: int) -> list[str]:
    return [
        step["text"].strip().format(players=players, **game.setup[players])
        for step in load(game.id).setup
        if players in step.get("players", [players])
    ]


def setup_view(game: Game[Table], players: int, width: int) -> list[str]:
    title = ngettext("{game}, {n} player", "{game}, {n} players", players, game=TITLES[game.id])
    lines = paragraph(title, width, Style.BOLD)
    for number, step in enumerate(setup_steps(game, players), start=1):
        lines += wrap(f"{number}. {step}", width, indent="   ")
    return lines
