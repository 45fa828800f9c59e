"""One form for one village."""

from collections.abc import Sequence
from itertools import takewhile

from companion.core.scoring import Scored
from companion.games.consultations import with_advice
from companion.games.keyflower import (
    edits,
    expansions,
    figures,
    keys,
    moves,
    questions,
    shorthand,
    ties,
)
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.pieces import shelf_for
from companion.games.keyflower.village_view import village_view
from companion.games.keyflower.wording import describe
from companion.interview import lines, menus
from companion.interview.form import BACK, KEYS, Change, Form, Glance, Outcome
from companion.language import _, all_of
from companion.notation.words import Word
from companion.terminal.layout import Block
from companion.terminal.text import Style, paragraph, wrap
from scorers.keyflower import Table
from scorers.keyflower.table import Expansion


def village_form(scored: Scored[Table], seat: int) -> Form:
    """It opens with the village as it stands, and what is typed after that changes it."""
    name, shelf = scored.names[seat], shelf_for(scored.table, seat)
    opening = f"{keys.spell(shelf, moves.village_words(scored, seat))} ".lstrip()
    hint = _hint(scored.table, is_reopened=bool(opening))

    def words(text: str) -> list[Word]:
        pairs = zip(text.split(" "), opening.split(), strict=False)
        kept = " ".join(typed for typed, _stood in takewhile(lambda it: it[0] == it[1], pairs))
        before, whole = shorthand.expand(shelf, kept), shorthand.expand(shelf, text)
        return edits.edited(edits.edited([], before), whole[len(before.rstrip()) :])

    def answer(text: str) -> Outcome:
        village = words(text)
        for word in village:
            if box := expansions.box_lacking(word, shelf.expansions):
                return _box_question(scored, seat, box, text)
        as_typed = _entered(scored, seat, village)
        doubt = None if opening else edits.doubtful_load(shorthand.expand(shelf, text))
        if not doubt or doubt[0].spelling not in (word.spelling for word in village):
            return as_typed
        tile, resources = doubt
        question = _(
            "{items}: on the {tile} itself?",
            items=lines.in_words(scored.game, resources),
            tile=tile_name(tile.name),
        )
        loaded = edits.edited(village, edits.loaded(tile, resources))
        return menus.yes_no(
            question, lambda: _entered(scored, seat, loaded), lambda: as_typed, title=name
        )

    def view(glance: Glance) -> list[Block]:
        """The village has the hint's rows too, if it needs them."""
        offer = _offer(scored, glance, seat)
        rows = glance.rows + len(wrap(hint, glance.width)) - len(offer)
        return [*village_view(shelf, scored, seat, glance._replace(rows=rows)), Block(offer, KEYS)]

    boxes = [_(expansions.NAMES[it]) for it in sorted(shelf.expansions)]
    form = Form(
        " · ".join([name, *([all_of(boxes)] if boxes else [])]),
        answer,
        hint,
        view=view,
        enter=_("done"),
        text=opening,
        lines=lambda text: moves.placed(scored, seat, words(shorthand.settled(shelf, text))).lines,
        expand=lambda text: shorthand.expand(shelf, text),
    )
    return with_advice(form, seat)


def _entered(scored: Scored[Table], seat: int, village: Sequence[Word]) -> Change | Form:
    """A tile that another player holds is moved only once that is confirmed. Raises Refusal."""
    changed, moved = moves.placed(scored, seat, village)
    after = lines.tried(scored.game, changed, scored.conditions)
    seen = figures.as_settings(after.table.players[seat].tiles)
    stood = figures.as_settings(it for player in scored.table.players for it in player.tiles)
    change = Change(
        ties.without_stale_answer(scored, after), remember=dict(seen.items() - stood.items())
    )
    if not moved:
        return change
    question = _("Move {tiles} to {name}?", tiles=_moving(moved), name=scored.names[seat])
    return menus.yes_no(question, lambda: change, lambda: BACK, default=True)


def _box_question(scored: Scored[Table], seat: int, box: Expansion, text: str) -> Form:
    """A word of an expansion that is not in play offers to put it in play.

    The village then opens again as typed, with the keys that the expansion adds.
    """

    def with_the_box() -> Change:
        change = questions.with_boxes(scored, [*scored.table.expansions, box])
        return change._replace(then=lambda after: village_form(after, seat)._replace(text=text))

    question = _("That comes with {box}. Are you playing with it?", box=_(expansions.NAMES[box]))
    return menus.yes_no(question, with_the_box, lambda: BACK)


def _offer(before: Scored[Table], glance: Glance, seat: int) -> list[str]:
    words = moves.village_words(glance.scored, seat) if glance.scored else []
    if not (taken := moves.placed(before, seat, words).moves):
        return []
    offer = _("Enter offers to move {tiles}.", tiles=_moving(taken))
    return paragraph(offer, glance.width, Style.WARNING)


def _moving(moved: Sequence[moves.Move]) -> str:
    return all_of(
        [_("{tile} from {owner}", tile=describe(it.word), owner=it.owner) for it in moved]
    )


def _hint(table: Table, is_reopened: bool) -> str:
    wood, gold = keys.key("wood").key, keys.key("gold").key
    if is_reopened:
        return _(
            "Add tiles. Type a count again to change it; {more} adds 2. -for takes Forge away.",
            more=f"+2{gold}",
        )
    how = _(
        "The whole village, on one line. A tile is a few letters, then + if upgraded, or a space: "
        "for+wel. Then counts: {counts}.",
        counts=f"4{wood}2{gold}",
    )
    if Expansion.MERCHANTS in table.expansions:
        return how + " " + _("Type every upgraded or winter tile; skip others that score nothing.")
    return how + " " + _("Skip tiles that score nothing.")
