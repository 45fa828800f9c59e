"""Rule topics and the readings of rulings, as views."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from companion.core.game import Game, Table
from companion.core.views import Block, Bullets, Heading, Text, Tone, View
from companion.language import _
from companion.rules_text.texts import load

_BULLET = "- "


def title_list(titles: Iterable[str]) -> View:
    """The titles in one paragraph, each held together by no-break spaces."""
    return [Text("; ".join(title.replace(" ", "\xa0") for title in titles))]


def topic_view(game: Game[Table], topic_id: str, rulings: Iterable[str]) -> View:
    """One topic with its source, and how we play these rulings."""
    texts = load(game.id)
    topic = texts.topics[topic_id]
    source = Text(_("Source: {source}", source=topic.source), Tone.QUIET)
    blocks = [Heading(topic.title), *_paragraphs(topic.text), source]
    for ruling_id in rulings:
        ruling, text = game.rulebook.rulings[ruling_id], texts.rulings[ruling_id]
        blocks += [
            Text(f"{question_label(game, ruling_id)} {text.question}", Tone.STRONG),
            Text(_("We play: {reading}", reading=text.readings[ruling.default])),
        ]
    return blocks


def _paragraphs(text: str) -> Iterator[Block]:
    for is_list, lines in groupby(text.splitlines(), key=lambda line: line.startswith(_BULLET)):
        if is_list:
            yield Bullets([line.removeprefix(_BULLET) for line in lines])
        else:
            yield from map(Text, lines)


def question_label(game: Game[Table], ruling_id: str) -> str:
    """Whether a ruling is open or settled, to stand before its question."""
    is_open = game.rulebook.rulings[ruling_id].is_open
    return _("Open question:") if is_open else _("Settled question:")


def standing(game: Game[Table], ruling_id: str) -> str:
    """Whether a ruling is open or settled, with the id that sets it."""
    if game.rulebook.rulings[ruling_id].is_open:
        return _("Open question ({ruling})", ruling=ruling_id)
    return _("Settled question ({ruling})", ruling=ruling_id)


def readings_view(game: Game[Table], ruling_id: str, house_rule: str | None) -> View:
    """A ruling's readings as they are typed, pointing at the one in force."""
    text, default = load(game.id).rulings[ruling_id], game.rulebook.rulings[ruling_id].default
    marks = {house_rule: _("(house rule)"), default: _("(default)")}
    blocks: list[Block] = [Heading(f"{standing(game, ruling_id)}: {text.question}")]
    for reading, wording in text.readings.items():
        pointer = ">" if reading == (house_rule or default) else "-"
        label = f"{pointer} {ruling_id}={reading} {marks.get(reading, '')}".rstrip()
        blocks.append(Text(f"{label}: {wording}"))
    return blocks


def slips_view(game_id: str) -> View:
    """The mistakes about the rules that a dispute tries, by id."""
    slips = [f"{id}: {text}" for id, text in load(game_id).slips.items()]
    return [Heading(_("Slips: common mistakes that a dispute looks for")), Bullets(slips)]
