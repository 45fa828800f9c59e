"""Which dry cards to water, in words."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from companion.core.advice import AdviceRequest, Adviser, InputLacking, Tip
from companion.core.ideas import Reach, read_words
from companion.core.questions import Outcome, Question, ask_for
from companion.core.scoring import BadTable, Scored
from companion.core.views import Text
from companion.errors import Refusal
from companion.fields.composite import Group
from companion.fields.simple import Number
from companion.games.patios.fields import DRY_CARDS, PIECES
from companion.games.patios.spelling import LETTERS, spell_balcony
from companion.games.patios.wording import colour_name, explain
from companion.language import N_, _, all_of
from companion.notation.lines import player_line
from companion.notation.problems import quoting
from companion.notation.words import Statement
from scorers import Option
from scorers.patios import Colour, Patio, Table, advise
from scorers.patios.advice import wins_at_once, with_cards
from scorers.patios.limits import CARDS_A_PATIO

CARDS_A_CANE = 2
_CARDS = {*Colour, "balcony", "tub"}
_CHOICES = ("patios.tub", "patios.broken-trio")

FAULTS = {
    "too-much-water": N_(
        "That waters more than are dry, which is {dry}. Water fewer, or list every dry card."
    ),
}


class _Watering(NamedTuple):
    dry: Patio = DRY_CARDS.blank
    water: int = 0


def read_dry(scored: Scored[Table], seat: int, text: str) -> Patio:
    """Dry cards, read as a patio is. Raises Refusal."""
    words = read_words(scored, seat, text)
    if not words or any(word.name not in _CARDS for word in words):
        raise Refusal(_("Dry cards are pots, balconies or the Tub, as in 2r 1g bal:rgb."))
    line = player_line(scored.names[seat], *(word.spelling for word in words))
    try:
        return scored.with_lines([line]).table.players[0].rounds[0]
    except BadTable as bad:
        raise Refusal(bad.problems[0].message) from None


def _options(scored: Scored[Table], request: AdviceRequest) -> tuple[list[Tip], list[str]]:
    if not request.dry or request.water is None:
        raise InputLacking(
            _(
                "Say which dry cards your Canes reach and how many you can water, as in: "
                '--dry "2r 1g bal:rgb" --water 2'
            )
        )
    seat = request.seat
    with quoting(request.dry):
        dry = read_dry(scored, seat, request.dry)
    advice = advise(scored.table, seat, dry, request.water, scored.readings)
    tips = [_tip(scored, seat, option, dry) for option in advice.options]
    *_earlier, last = scored.table.players[seat].rounds or [Patio({})]
    if with_cards(last, dry).has_works and not last.has_works:
        return tips, [_("Over 8 cards, dry ones too, means works: add it if the Well is turned.")]
    return tips, []


def _tip(scored: Scored[Table], seat: int, option: Option[Patio, Table], dry: Patio) -> Tip:
    words, cards = DRY_CARDS.spell(option.move), all_of(_card_names(option.move, dry))
    action = _("Water {cards}", cards=cards) if words else _("Water nothing")
    if wins_at_once(option.table, seat, scored.readings):
        action = _("{action} and win at once", action=action)
    last_round = len(option.table.players[seat].rounds)
    steps = [
        f"{explain(line)}."
        for line in option.lines
        if line.rule in _CHOICES and line.facts["round"] == last_round
    ]
    return Tip(" ".join(words), action, option.total, option.gain, cards, steps=steps)


def _card_names(cards: Patio, dry: Patio) -> Iterator[str]:
    """A balcony is named by its picture, if there is another to tell it from."""
    yield from PIECES.listed({f"dry-{colour}": cards.pots.get(colour, 0) for colour in Colour})
    is_only_one = len(dry.balconies) + len(dry.met_balconies) == 1
    for picture in [*map(spell_balcony, cards.balconies), *map(str, cards.met_balconies)]:
        letters = (colour_name(LETTERS[pot])[0] if pot in LETTERS else pot for pot in picture)
        yield _("the balcony") if is_only_one else _("balcony {picture}", picture="".join(letters))
    yield from [_("the Tub")] * cards.tub


def _ask_dry_cards(
    scored: Scored[Table], request: AdviceRequest, then: Callable[[AdviceRequest], Outcome]
) -> Question:
    def answer(given: _Watering) -> Outcome:
        if not given.dry.cards:
            raise Refusal(_("Give at least one dry card."))
        water = min(given.water, given.dry.cards)
        return then(request._replace(dry=" ".join(DRY_CARDS.spell(given.dry)), water=water))

    water = Number(_("Cards that you can water"), least=1, most=CARDS_A_PATIO)
    field = Group(_Watering(), dry=DRY_CARDS, water=water)
    view = [Text(_("The dry cards that your Canes reach. Face-up cards go in the form before."))]
    known = _Watering(water=request.water or CARDS_A_CANE)
    if request.dry:
        known = known._replace(dry=read_dry(scored, request.seat, request.dry))
        field, view = field.only("water"), []
    return ask_for(_("Dry cards"), field, known, answer, view)._replace(table=scored.table)


def _last_round(scored: Scored[Table], seat: int) -> Sequence[Statement]:
    rounds = len(scored.table.players[seat].rounds)
    line, _word = scored.transcript.locate((seat, rounds))
    return [said for said in scored.transcript.statements if rounds and said.line == line]


ADVISER: Adviser[Table] = Adviser(
    _options,
    N_("As if the game ended after this round: later rounds are not counted."),
    N_("2 green -1 red"),
    _ask_dry_cards,
    faults=FAULTS,
    reach=Reach(_last_round, join=True),
)
