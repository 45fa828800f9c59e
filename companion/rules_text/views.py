"""Rule topics and set-up steps, drawn."""

from collections.abc import Iterable
from enum import IntEnum, auto
from itertools import groupby

from companion.core.game import Game, Table
from companion.core.scoring import Scored
from companion.core.text import NO_BREAK, Style, paragraph, rule, wrap
from companion.core.titles import TITLES
from companion.language import _, ngettext
from companion.rules_text.search import Found
from companion.rules_text.texts import load


class Detail(IntEnum):
    """How much is shown beside a topic's text. Each step adds to the one before."""

    TEXT = auto()
    SOURCE = auto()
    OPEN_RULINGS = auto()
    ALL_RULINGS = auto()


def topic_list(game: Game[Table], ids: Iterable[str], width: int) -> list[str]:
    """Titles, run together. Of a numbered series, only the first and last."""
    topics, titles = load(game.id).topics, []
    for _name, series in groupby((topics[id].title for id in ids), key=_without_number):
        first, *rest = series
        titles.append(f"{first}-{rest[-1].split()[-1]}" if rest else first)
    return wrap("; ".join(title.replace(" ", NO_BREAK) for title in titles), width)


def _without_number(title: str) -> str:
    name, _space, last = title.rpartition(" ")
    return name if last[0].isdecimal() else title


def topic_view(
    game: Game[Table], id: str, width: int, detail: Detail = Detail.ALL_RULINGS
) -> list[str]:
    """One topic, with its source and how we play what is disputed in it."""
    texts = load(game.id)
    topic = texts.topics[id]
    lines = [rule(width, topic.title), *wrap(topic.text, width)]
    if detail >= Detail.SOURCE:
        source = _("Source: {source}", source=topic.source)
        lines += paragraph(source, width, Style.DIM, indent="  ")
    for ruling_id in topic.rulings:
        ruling, text = game.rulebook.rulings[ruling_id], texts.rulings[ruling_id]
        if detail >= (Detail.OPEN_RULINGS if ruling.is_open else Detail.ALL_RULINGS):
            label = _("Open question:") if ruling.is_open else _("Settled question:")
            lines += ["", *wrap(f"{label} {text.question}", width)]
            lines += wrap(_("We play: {reading}", reading=text.readings[ruling.default]), width)
    return lines


def found_view(game: Game[Table], found: Found, width: int, height: int | None) -> list[str]:
    """The answers and the runners-up's titles, in as much detail as `height` has room for."""
    topics = load(game.id).topics
    titles = "; ".join(topics[id].title for id in found.related)
    ending = ["", *wrap(_("See also: {titles}", titles=titles), width)] if titles else []
    for detail in reversed(Detail):
        lines = [
            line for id in found.answers for line in ("", *topic_view(game, id, width, detail))
        ]
        if height is None or len(lines[1:] + ending) <= height:
            break
    return lines[1:] + ending


def standing(game: Game[Table], ruling_id: str) -> str:
    """Whether a ruling is open or settled, with the id that sets it."""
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
    """What to do before the first turn, with this many players' figures filled in."""
    return [
        step.text.format(players=players, **game.setup[players])
        for step in load(game.id).setup
        if players in (step.players or [players])
    ]


def setup_view(game: Game[Table], players: int, width: int) -> list[str]:
    """The set-up steps, numbered."""
    title = ngettext("{game}, {n} player", "{game}, {n} players", players, game=TITLES[game.id])
    lines = paragraph(title, width, Style.BOLD)
    for number, step in enumerate(setup_steps(game, players), start=1):
        lines += wrap(f"{number}. {step}", width, indent="   ")
    return lines
