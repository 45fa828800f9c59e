"""One form for one altar, drawn as its pyramid while it is typed."""

import re
from collections.abc import Sequence

from companion.core import reasons
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.consultations import with_advice
from companion.games.patzcuaro import keys
from companion.games.patzcuaro.notation import DIVIDER, words_by_level
from companion.games.patzcuaro.pieces import level_name, listed
from companion.games.patzcuaro.pyramid import Tier, tiers
from companion.interview import lines
from companion.interview.entry_forms import words_form
from companion.interview.form import DETAIL, KEYS, RESULT, Change, Form, Glance, Key
from companion.language import _, number
from companion.notation.statements import Statement
from companion.notation.words import Word
from companion.terminal.layout import Block
from companion.terminal.text import Style, paragraph, wrap
from scorers import ImpossibleTable, PlayerScore, patzcuaro
from scorers.patzcuaro import Colour, Item, Level, Table
from scorers.patzcuaro.limits import CARDS_A_LEVEL

HEIGHTS = range(len(CARDS_A_LEVEL))
NEXT_LEVEL = Word(DIVIDER, DIVIDER)
_PIECES = {*Item, *Colour}


def altar_words(said: Sequence[Statement]) -> list[Word]:
    """An altar's lines as one: each level's pieces from the base up, then the rest."""
    levels: list[list[Word]] = [[] for _height in HEIGHTS]
    for statement in said:
        for height, words in enumerate(words_by_level(statement.words)):
            levels[min(height, HEIGHTS[-1])] += (it for it in words if it.name != lines.LEFT)
    return _joined(levels)


def altar_form(scored: Scored[Table], seat: int, said: Sequence[Statement]) -> Form:
    """After the top, the key for the next level comes round to the base again."""
    name, standing = scored.names[seat], altar_words(said)

    def placed(words: Sequence[Word]) -> list[str]:
        line = lines.entry_line(name, words)
        return lines.rewritten(scored, said, [line], lambda word: word.name == lines.LEFT)

    def with_text(text: str) -> list[str]:
        typed, stood = _by_level(text), [*words_by_level(standing), [], []]
        levels = [keys.SHORTHAND.read(scored.game, typed[it], stood[it]) for it in HEIGHTS]
        return placed(_joined(levels))

    def answer(text: str) -> Change:
        changed = lines.tried(scored.game, with_text(text), scored.conditions)
        if lacking := _lacking(changed, seat):
            raise Refusal(lacking)
        return Change(changed.lines)

    def view(glance: Glance) -> list[Block]:
        return _altar_view(glance.scored or scored, seat, glance)

    table = scored.table
    needs_colours = table.needs_colours(table.players[seat]._replace(levels_met=None))
    legend = keys.keys([*Item, *(Colour if needs_colours else ()), "flipped"])
    legend.append(Key(DIVIDER, _("level up")))
    if not table.three_petals:
        legend += (it._replace(key=f"2{it.key}") for it in keys.keys(["levels"]))
    example = f"4{keys.key_of('candle')}{keys.key_of('toy')}"
    hint = _("From the base up: {example} is 4 candles and a toy.", example=example)
    if needs_colours:
        hint += " " + _("Add each card's colour.")
    form = words_form(scored, name, keys.SHORTHAND, standing, placed, legend, hint, view)
    if form.text:
        moving = _(
            "Press / until its level is marked > <, then type the count again. - takes a key away."
        )
        form = form._replace(hint=moving)
    form = form._replace(
        answer=answer,
        lines=with_text,
        expand=lambda text: f" {DIVIDER} ".join(map(keys.SHORTHAND.expand, _parts(text))),
    )
    return with_advice(form, seat)


def _parts(text: str) -> list[str]:
    return re.split("[/;|]", text)


def _by_level(text: str) -> list[str]:
    return [" ".join(_parts(text)[height :: len(HEIGHTS)]) for height in HEIGHTS]


def _joined(levels: Sequence[Sequence[Word]]) -> list[Word]:
    """Words about the whole altar come last, and the one typed latest stands."""
    pieces = [
        word for own in levels for word in (*(it for it in own if it.name in _PIECES), NEXT_LEVEL)
    ]
    while pieces and pieces[-1] is NEXT_LEVEL:
        pieces.pop()
    top = pieces.count(NEXT_LEVEL)
    in_typing_order = [*levels[top:], *levels[:top]]
    others = [it for own in in_typing_order for it in own if it.name not in _PIECES]
    return [
        *pieces,
        *{it.spelling if it.name == "extra" else it.name: it for it in others}.values(),
    ]


def _altar_view(scored: Scored[Table], seat: int, glance: Glance) -> list[Block]:
    width, player = glance.width, _so_far(scored, seat)
    levels = [*scored.table.players[seat].levels, *(Level() for _height in HEIGHTS)]
    typing = (len(_parts(glance.text)) - 1) % len(HEIGHTS)
    points = {it.facts["height"]: it.points for it in player.lines if "height" in it.facts}
    drawn: list[Tier] = []
    plain: list[str] = []
    current: list[str] = []
    for height in HEIGHTS:
        text = listed({**levels[height].items, **levels[height].cards})
        title = level_name(height) + (f" {points[height]}" if height in points else "")
        title = f"> {title} <" if height == typing else title
        drawn.append(Tier(height, [text], title))
        if text or height == typing:
            plain += (rows := wrap(f"{title}: {text}", width, "  "))
            current = rows if height == typing else current
    others = [line for line in player.lines if line.points and "height" not in line.facts]
    parts = [f"{reasons.headline(scored.game, it)} {number(it.points)}" for it in others]
    total = _("Total: {points}", points=number(player.total))
    altar = Block(tiers(drawn, width), DETAIL)
    if len(altar.lines) >= glance.rows:  # what was understood matters more than its frame
        altar = Block(plain, RESULT, shorter=current)
    summary = f"{total} ({', '.join(parts)})" if parts else total
    return [altar, Block(paragraph(summary, width, Style.GOOD), KEYS)]


def _lacking(scored: Scored[Table], seat: int) -> str:
    return next((scored.game.wording.fault(it) for it in scored.pending if it.at[0] == seat), "")


def _so_far(scored: Scored[Table], seat: int) -> PlayerScore:
    """Until its cards' colours are typed, an altar scores without the objectives that need them."""
    table = scored.table._replace(players=scored.table.players[seat : seat + 1])
    for relaxed in (table, table._replace(two_petals=(), three_petals=None)):
        try:
            return patzcuaro.score(relaxed, scored.readings).players[0]
        except ImpossibleTable:
            continue
    return PlayerScore(scored.names[seat], (), 0, 1)
