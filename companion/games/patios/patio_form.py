"""One form for one patio, with the tokens that it wins shown as it is typed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from companion.core import reasons
from companion.core.scoring import BadTable, Scored
from companion.games.consultations import with_advice
from companion.games.patios import keys, round_view
from companion.games.patios.spelling import PATIO_WORDS
from companion.games.patios.wording import colour_name
from companion.interview import lines, menus
from companion.interview.entry_forms import result, words_form
from companion.interview.form import BACK, HINT, Change, Form, Glance
from companion.interview.form import Outcome as Answer
from companion.language import _, number
from companion.notation.statements import Statement, words_in
from companion.notation.words import Word, keyed
from companion.terminal.layout import Block
from companion.terminal.text import Style, paragraph
from scorers.patios import Colour, Table, Variant
from scorers.patios.rounds import Outcome

NO_PATIO = Word("none", "none")


class Place(NamedTuple):
    """Whose patio, in which round, and the lines that hold it so far.

    `held` are the words for tokens and coins that its form takes too.
    """

    seat: int
    round: int
    said: Sequence[Statement]
    held: Sequence[str] = ()

    def holds(self, word: Word) -> bool:
        """Whether a word of those lines is this form's."""
        return word.name != lines.LEFT and (word.name != "coins" or "coins" in self.held)

    @property
    def words(self) -> list[Word]:
        """The patio as it stands."""
        return list(filter(self.holds, words_in(self.said)))


def patio_form(scored: Scored[Table], title: str, place: Place) -> Form:
    """A choice that later rounds depend on is written into the line, so that it never shifts."""
    name = scored.names[place.seat]

    def with_words(words: Sequence[Word]) -> list[str]:
        is_a_round = any(word.name in PATIO_WORDS for word in words)
        line = lines.entry_line(
            name, words if is_a_round or "coins" in place.held else [*words, NO_PATIO]
        )
        return lines.rewritten(scored, place.said, [line], lambda word: not place.holds(word))

    def placed(words: list[Word]) -> list[str]:
        if not place.held and place.round < scored.table.last_round:
            with suppress(BadTable):
                words = _with_choices(words, _outcome(scored.with_lines(with_words(words)), place))
        return with_words(words)

    def view(glance: Glance) -> list[Block]:
        if not glance.scored or not glance.text.strip():
            return []
        if "coins" in place.held:
            player = glance.scored.sheet.players[place.seat]
            total = _("Total: {points}", points=number(player.total))
            return result(
                reasons.rows(scored.game, player.lines, glance.width), total, glance.width
            )
        if not (outcome := _outcome(glance.scored, place)):
            return [Block(paragraph(_pending(glance.scored), glance.width, Style.WARNING))]
        rows = reasons.rows(scored.game, outcome.lines, glance.width)
        advice = paragraph(_overruling(glance.scored, place, outcome), glance.width, Style.DIM)
        return [*result(rows, round_view.instructions(outcome), glance.width), Block(advice, HINT)]

    shown = [*Colour, "tub", "works", "balcony", *place.held]
    if Variant.PLAYGROUND in scored.table.variants:
        shown.remove("tub")
    example = f"4{keys.key_of('red')}3{keys.key_of('green')}"
    hint = _(
        "Face-up cards: a number, then a key, as in {example}. A key alone is 1.", example=example
    )
    legend = keys.keys(*shown)
    plain = words_form(scored, title, keys.SHORTHAND, place.words, placed, legend, hint, view)
    form = plain._replace(answer=lambda text: ending_early(scored, plain.answer(text)))
    is_latest = place.round >= len(scored.table.players[place.seat].rounds)
    return with_advice(form, place.seat) if is_latest else form


def ending_early(scored: Scored[Table], outcome: Answer) -> Answer:
    """A correction may end the game before rounds that are entered already."""
    if not isinstance(outcome, Change):
        return outcome
    try:
        scored.with_lines(outcome.lines)
    except BadTable as bad:
        if late := [it for it in bad.faults if it.code in ("too-many-rounds", "round-after-win")]:
            last = int(late[0].at[1] or 0) - 1
            seated = lines.read(scored.game, outcome.lines, scored.names).by_seat()
            gone = {it.line for own in seated for it in patio_lines(own)[last:]}
            kept = [line for n, line in enumerate(outcome.lines, start=1) if n not in gone]
            text = _("That ends the game after round {round}. Remove the later rounds?", round=last)
            return menus.yes_no(text, lambda: Change(kept), lambda: BACK)
    return outcome


def patio_lines(said: Sequence[Statement]) -> list[Statement]:
    """Of a player's lines, those that are rounds."""
    return [it for it in said if any(word.name in PATIO_WORDS for word in it.words)]


def _outcome(scored: Scored[Table], place: Place) -> Outcome | None:
    own = [] if scored.pending else round_view.outcomes_of(scored)[place.seat]
    return own[place.round - 1] if place.round <= len(own) else None


def _pending(scored: Scored[Table]) -> str:
    return " ".join(f"! {scored.game.wording.fault(fault)}" for fault in scored.pending[:1])


def _with_choices(words: Sequence[Word], outcome: Outcome | None) -> list[Word]:
    if not outcome:
        return list(words)
    chosen = [keyed("tub", outcome.tub_colour) if it.name == "tub" else it for it in words]
    if outcome.payment.broken and not any(word.name == "break" for word in words):
        chosen.append(keyed("break", outcome.payment.broken))
    return chosen


def _overruling(scored: Scored[Table], place: Place, outcome: Outcome) -> str:
    """How to choose otherwise, where there is a choice."""
    best = round_view.open_choices(scored, place.seat, place.round)
    said = []
    if outcome.tub_colour and best.tub_colour:
        text = _(
            "The best Tub for now is {colour}; {keys} chooses.",
            colour=colour_name(best.tub_colour),
            keys=" ".join(f"{keys.key_of('tub')}:{keys.key_of(it)}" for it in Colour),
        )
        said.append(text)
    if outcome.payment.broken:
        typed = " ".join(f"{keys.key_of('break')}:{keys.key_of(it)}" for it in Colour)
        said.append(_("{keys} chooses the trio to hand in.", keys=typed))
    return " ".join(said)
