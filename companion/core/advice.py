"""Advice as a view and as JSON. A game gives only its options; `scorers` prices them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias

from companion.core.game import Table
from companion.core.ideas import Idea, Reach, carry_out, read_idea, spell_idea
from companion.core.questions import Outcome, Question
from companion.core.reasons import described
from companion.core.scoring import BadTable, Scored
from companion.core.standings import json_number
from companion.core.totals import is_given
from companion.core.views import Block, Text, Tone, View
from companion.errors import BadInput
from companion.language import N_, _, all_of, ngettext, number, signed
from companion.notation.problems import Problem, quoting
from scorers import ImpossibleTable, Option, Points
from scorers.advice import weigh

MOST_IDEAS = 50
BEST_FEW = 4
MOST_IN_BRIEF = 10
_TOO_MANY_CHOICES = N_("That makes over {most} choices, which no real table has. Check the input.")


class InputLacking(BadInput):
    """The game needs to be told more than its lines say, such as the cards in hand."""


class AdviceRequest(NamedTuple):
    """Whose options to count, and what their line does not say.

    `ideas` take the place of our options. Without `shows_rivals`, nothing is said that rests on
    what a rival holds.
    """

    seat: int = 0
    ideas: Sequence[str] = ()
    cards: Sequence[str] = ()
    dry: str = ""
    water: int | None = None
    ducks: int | None = None
    farmers: int | None = None
    shows_rivals: bool = True


class Tip(NamedTuple):
    """An option in words.

    `action` is the thing to do, and `label` names it in a list. `remark` is worth saying of any
    option, and `steps` say what to lay where. `keys` are what the game adds to its JSON.
    """

    words: str
    action: str
    total: Points
    gain: Points
    label: str = ""
    remark: str = ""
    steps: Sequence[str] = ()
    keys: Mapping[str, object] = {}

    @property
    def outcome(self) -> str:
        """The total that it makes, and how far that is from the present one."""
        total = number(self.total)
        if self.gain > 0:
            return _("{total}, up {gain}", total=total, gain=number(self.gain))
        if self.gain < 0:
            return _("{total}, down {loss}", total=total, loss=number(-self.gain))
        return _("{total}, no change", total=total)

    @property
    def text(self) -> str:
        """All that there is to say of it."""
        sentences = [f"{self.action}: {self.outcome}.", *self.steps, self.remark]
        return " ".join(" ".join(sentences).split())


class AdviceReport(NamedTuple):
    """A player's options, best first. `notes` say what the figures assume or leave out."""

    game: str
    player: str
    total: Points
    tips: Sequence[Tip]
    notes: Sequence[str]
    is_own_ideas: bool = False


AskInputs: TypeAlias = Callable[
    [Scored[Table], AdviceRequest, Callable[[AdviceRequest], Outcome]], Question
]


class Adviser(NamedTuple, Generic[Table]):
    """One game's advice.

    `options` gives the tips and any notes on them, and `leaves_out` is said of all advice. `faults`
    words those that only advice meets. `idea` is an example of a player's own idea, and `price`
    adds to the tip for one. `ask_inputs` asks for what the lines do not say, and goes on with the
    function that it is given.
    """

    options: Callable[[Scored[Table], AdviceRequest], tuple[Sequence[Tip], Sequence[str]]]
    leaves_out: str
    idea: str = ""
    ask_inputs: AskInputs[Table] | None = None
    faults: Mapping[str, str] = {}
    reach: Reach[Table] = Reach()
    price: Callable[[Scored[Table], AdviceRequest, Option[Idea, Table], Tip], Tip] = (
        lambda scored, request, option, tip: tip
    )


def consult(adviser: Adviser[Table], scored: Scored[Table], request: AdviceRequest) -> AdviceReport:
    """Raises BadInput, which is a BadTable if asking for a printed figure may mend it."""
    game, seat = scored.game, request.seat
    if is_given(scored.sheet.players[seat]):
        message = _(
            "Only {name}'s total is known. Advice needs what is on the table.",
            name=scored.names[seat],
        )
        raise BadInput(message)
    # An option may need figures that the table as it stands did not.
    scored = scored._replace(
        table=game.recall(scored.table, scored.conditions.memory),
        conditions=scored.conditions._replace(recalls=True, unfinished=False),
    )
    if scored.pending:
        scored = scored.with_lines(scored.lines)
    try:
        options = partial(_own_ideas, adviser) if request.ideas else adviser.options
        tips, notes = options(scored, request)
    except ImpossibleTable as impossible:
        faults = {**game.wording.faults, "too-many-choices": _TOO_MANY_CHOICES, **adviser.faults}
        worded = map(game.wording._replace(faults=faults).fault, impossible.faults)
        raise BadTable(list(map(Problem, dict.fromkeys(worded))), impossible.faults) from None
    player = scored.sheet.players[seat]
    notes = [*notes, _(adviser.leaves_out)]
    return AdviceReport(game.id, player.name, player.total, tips, notes, bool(request.ideas))


def report_as_json(report: AdviceReport) -> dict[str, Any]:
    """Advice, as docs/advice.md describes it."""
    return {
        "game": report.game,
        "player": report.player,
        "total": json_number(report.total),
        "options": [
            {
                "words": tip.words,
                "total": json_number(tip.total),
                "gain": json_number(tip.gain),
                "text": tip.text,
                **tip.keys,
            }
            for tip in report.tips
        ],
        "notes": list(report.notes),
    }


def _own_ideas(
    adviser: Adviser[Table], scored: Scored[Table], request: AdviceRequest
) -> tuple[Sequence[Tip], Sequence[str]]:
    if len(request.ideas) > MOST_IDEAS:
        raise BadInput(_("Give at most {most} options at a time.", most=MOST_IDEAS))
    game, seat, changes = scored.game, request.seat, []
    for text in request.ideas:
        with quoting(text):
            idea = read_idea(scored, seat, text)
            changes.append((idea, carry_out(scored, seat, idea, adviser.reach).table))
    advice = weigh(
        lambda table: game.score(table, scored.readings, ()).players[seat], scored.table, changes
    )
    tips = []
    for option in advice.options:
        words = spell_idea(option.move, game.grammar.divider)
        tip = Tip(words, _action(scored, option.move), option.total, option.gain)
        tips.append(adviser.price(scored, request, option, tip))
    return tips, ()


def _action(scored: Scored[Table], idea: Idea) -> str:
    def listed(is_taken: bool) -> Iterable[str]:
        return (described(scored.game, piece.word) for piece in idea if piece.is_taken == is_taken)

    added, taken = all_of(listed(is_taken=False)), all_of(listed(is_taken=True))
    if added and taken:
        return _("Add {added}, give up {taken}", added=added, taken=taken)
    return _("Add {added}", added=added) if added else _("Give up {taken}", taken=taken)


def advice_view(report: AdviceReport, shows_all: bool = False, how_to_see_all: str = "") -> View:
    """Unless it `shows_all`, only the best option says what to lay where."""
    tips = report.tips
    now = _("{name} has {total} as things stand.", name=report.player, total=number(report.total))
    view: list[Block] = [Text(now, Tone.STRONG)]
    if tips[1:] and tips[0].total == tips[1].total:
        view.append(Text(_("More than one choice is best: they tie.")))
    shows_all = shows_all or report.is_own_ideas
    best = (
        tips if shows_all else [tip for tip in tips[:BEST_FEW] if tip.gain > 0 or tips[0].gain <= 0]
    )
    for tip in best:
        view += _option(tip, tips, has_steps=shows_all or tip is tips[0])
    view += _in_brief(tips[len(best) :], how_to_see_all)
    return [*view, Text(" ".join(report.notes), Tone.QUIET)]


def _option(tip: Tip, tips: Sequence[Tip], has_steps: bool) -> Iterator[Text]:
    equals = [place for place, other in enumerate(tips, start=1) if other.total == tip.total]
    outcome = _("{outcome} (tie)", outcome=tip.outcome) if equals[1:] else tip.outcome
    yield Text(f"{equals[0]}. {tip.action}: {outcome}", Tone.GOOD if equals[0] == 1 else Tone.PLAIN)
    details = [*(tip.steps if has_steps else ()), tip.remark]
    yield from (Text(f"   {detail}") for detail in details if detail)


def _in_brief(tips: Sequence[Tip], how_to_see_all: str) -> Iterator[Text]:
    """Those that gain anything, and how many are left out."""
    gaining = [tip for tip in tips[:MOST_IN_BRIEF] if tip.label and tip.gain > 0]
    if gaining:
        yield Text(", ".join(f"{tip.label} {signed(tip.gain)}" for tip in gaining))
    if left_out := len(tips) - len(gaining):
        more = ngettext("and {n} more", "and {n} more", left_out)
        yield Text(f"{more} ({how_to_see_all})" if how_to_see_all else more)
