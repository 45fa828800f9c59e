"""The forms of `turn` and `advise`, which ask about one moment of a game that we do not follow."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.patchwork import corrections, naming, set_up
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.position import Position
from companion.games.patchwork.telling import FIGURE_NAMES, summary
from companion.games.patchwork.turn import TILE_FREE, TILE_TAKEN, Told
from companion.games.patchwork.wording import level_name
from companion.interview import lines, menus
from companion.interview.form import Change, Form
from companion.interview.guide import Entry, Guide
from companion.interview.menus import Option
from companion.language import _
from companion.notation import numbers
from scorers import ImpossibleTable
from scorers.patchwork import CARDS, Deck, Patch, Side, decide
from scorers.patchwork.actions import Correction, NextPatches, Tokens
from scorers.patchwork.components import LAST_SPACE, MARKER_BY_LEVEL, reached

Add = Callable[[str], Change]


def _turn(scored: Scored[Told]) -> list[Entry]:
    told, values = scored.table, scored.table.values

    def with_values(**changed: object) -> Change:
        said = {name.replace("_", "-"): value for name, value in changed.items()}
        kept = {name: str(it) for name, it in {**values, **said}.items() if it is not None}
        return Change(told._replace(values=kept).lines)

    def with_offer(offer: Sequence[Patch]) -> Change:
        return Change(told._replace(offer=tuple(offer)).lines)

    def space(side: Side, spaces: range) -> Form:
        title = _(FIGURE_NAMES[side, "space"])
        return menus.whole_number(
            title, _("Which space?"), spaces, lambda it: with_values(**{side: it})
        )

    yours, its = int(values.get("you", LAST_SPACE)), int(values.get("automa", 0))
    offer = " ".join(map(short_name, told.offer))
    drawn = _("I draw one") if "deck" in values else ""
    asked: list[tuple[str, str, Callable[[], Form]]] = [
        (
            _("The Automa's space"),
            values.get("automa", ""),
            partial(space, Side.AUTOMA, range(min(yours + 1, LAST_SPACE))),
        ),
        (
            _("Your space"),
            values.get("you", ""),
            partial(space, Side.YOU, range(its, LAST_SPACE + 1)),
        ),
        (_("Card"), values.get("card", drawn), partial(_card_form, with_values)),
        (
            _("On offer"),
            offer,
            partial(naming.next_patches_form, _("The patches on offer?"), with_offer),
        ),
        *_about_the_tile(scored, with_values),
    ]
    every_line = range(1, len(scored.lines) + 1)
    return [
        Entry(str(number), label, form, bool(said), every_line, partial(str, said))
        for number, (label, said, form) in enumerate(asked, start=1)
    ]


def _card_form(with_values: Callable[..., Change]) -> Form:
    def answer(text: str) -> Change:
        if not text.strip():
            return with_values(card=None, deck=Deck.NORMAL)
        return with_values(card=numbers.between(text.strip(), min(CARDS), max(CARDS)), deck=None)

    return Form(_("The card's number?"), answer, enter=_("I draw one from the normal deck"))


def _about_the_tile(
    scored: Scored[Told], with_values: Callable[..., Change]
) -> Iterator[tuple[str, str, Callable[[], Form]]]:
    """The level and the tile matter only if the move reaches a marker."""
    values = scored.table.values
    if scored.table.missing or (TILE_TAKEN.name in values and "level" not in values):
        return
    try:
        situation = scored.table.situation()
        to = decide(situation, scored.readings).to
    except (ImpossibleTable, Refusal):  # the command says why
        return
    if markers := reached(MARKER_BY_LEVEL.values(), situation.automa, to):
        levels = [Option(level_name(it), partial(with_values, level=it)) for it in MARKER_BY_LEVEL]
        form = partial(menus.choice, _("The Automa's level?"), levels)
        yield _("Against"), level_name(situation.level) if situation.level else "", form
    if situation.level and MARKER_BY_LEVEL[situation.level] in markers:
        yes = partial(with_values, tile_taken="", tile_free=None)
        no = partial(with_values, tile_taken=None, tile_free="")
        said = _("yes") if situation.tile_taken else _("no") if TILE_FREE.name in values else ""
        question = _("Do you have the 7×7 tile?")
        yield question, said, partial(menus.yes_no, question, yes, no)


def _position(scored: Scored[Position]) -> list[Entry]:
    facts = scored.table.facts
    entries = [
        Entry(
            "",
            "" if name in facts else _(set_up.QUESTIONS[name]),
            partial(set_up.question, scored, name, is_remembered=False),
            name in facts,
            lines.numbers_of(lines.directives(scored, name)),
            partial(str, set_up.choices(name).get(facts.get(name, ""))),
        )
        for name in ("level", "leather", "deck")
    ]
    entries += _table_entries(Moves(scored)) if scored.table.game else ()
    return [entry._replace(number=str(number)) for number, entry in enumerate(entries, start=1)]


def _table_entries(moves: Moves) -> Iterator[Entry]:
    def next_patches(add: Add) -> Form:
        title = _("The next three patches?")
        return naming.next_patches_form(title, lambda it: add(naming.next_line(it)))

    def tokens(add: Add) -> Form:
        def on_your_turn(line: str) -> Change:
            if moves.of((change := add(line)).lines).state.to_move is not Side.YOU:
                raise Refusal(_("Then it is not your turn. Check both spaces."))
            return change

        return corrections.tokens_form(moves, on_your_turn)

    yield _said(moves, _("Where the tokens are"), (Tokens,), tokens)
    for side, figure in corrections.WORDS:
        form = partial(corrections.figure_form, moves, side, figure)
        yield _said(moves, _(FIGURE_NAMES[side, figure]), (Correction, side, figure), form)
    yield _said(moves, _("The next three patches"), (NextPatches,), next_patches)


def _said(moves: Moves, label: str, kind: tuple[object, ...], form: Callable[[Add], Form]) -> Entry:
    """The row for an action of this `kind`: its type, and perhaps its first fields."""
    said = [it for it in moves.game.events if (type(it.action), *it.action)[: len(kind)] == kind]
    numbers = [event.line for event in said]
    old = [it for it in moves.scored.transcript.statements if it.line in numbers]
    return Entry(
        "",
        "" if said else label,
        partial(form, lambda line: Change(lines.rewritten(moves.scored, old, [line]))),
        bool(said),
        numbers,
        lambda: summary(said[-1]),
    )


TURN = Guide(_turn, ends_on_the_board=False)
POSITION = Guide(_position, ends_on_the_board=False)
