"""Rule topics and readings, drawn."""

from collections.abc import Iterable
from enum import IntEnum, auto

from companion.core.game import Game, Table
from companion.core.scoring import Scored
from companion.language import _
from companion.rules_text.texts import load
from companion.terminal.text import NO_BREAK, Style, paragraph, rule, wrap


class Detail(IntEnum):
    """How much is shown beside a topic's text. Each step adds to the one before."""

    TEXT = auto()
    SOURCE = auto()
    OPEN_RULINGS = auto()
    ALL_RULINGS = auto()


def title_list(titles: Iterable[str], width: int) -> list[str]:
    """Run together, since there are more than a screen has rows."""
    return wrap("; ".join(title.replace(" ", NO_BREAK) for title in titles), width)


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


def spaced(blocks: Iterable[list[str]]) -> list[str]:
    """One after another, with a blank line between them."""
    return [line for block in blocks for line in ("", *block)][1:]


def standing(game: Game[Table], ruling_id: str) -> str:
    """Whether a ruling is open or settled, with the id that sets it."""
    if game.rulebook.rulings[ruling_id].is_open:
        return _("Open question ({ruling}):", ruling=ruling_id)
    return _("Settled question ({ruling}):", ruling=ruling_id)


def readings_view(game: Game[Table], id: str, house_rule: str | None, width: int) -> list[str]:
    """A ruling's readings as they are typed, pointing at the one in force."""
    text, default = load(game.id).rulings[id], game.rulebook.rulings[id].default
    marks = {house_rule: _("(house rule)"), default: _("(default)")}
    lines = paragraph(f"{standing(game, id)} {text.question}", width, Style.BOLD)
    for reading, said in text.readings.items():
        pointer = ">" if reading == (house_rule or default) else "-"
        label = f"{pointer} {id}={reading} {marks.get(reading, '')}".rstrip()
        lines += wrap(f"{label}: {said}", width, indent="  ")
    return lines


def reading_note(game_id: str, ruling: str, reading: str) -> str:
    """A reading, in words."""
    text = load(game_id).rulings[ruling].readings[reading]
    return _("Reading {ruling}={reading}: {text}", ruling=ruling, reading=reading, text=text)


def readings_in_force(scored: Scored[Table], width: int) -> list[str]:
    """Every reading in force that is not the default."""
    notes = (reading_note(scored.game.id, *changed) for changed in scored.changed_readings.items())
    return [line for text in notes for line in paragraph(text, width)]
