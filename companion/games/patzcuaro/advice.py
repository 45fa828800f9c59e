"""Which card goes on which level, in words."""

from collections.abc import Callable

from companion.core.advice import AdviceRequest, Adviser, InputLacking, Tip
from companion.core.ideas import Idea, read_words
from companion.core.questions import Outcome, Question, ask_for
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.fields.base import Words
from companion.fields.composite import Group, Many
from companion.fields.simple import Number
from companion.games.patzcuaro.fields import CARDS, LEVEL, OBJECTS, level_name
from companion.games.patzcuaro.spelling import DIVIDER
from companion.games.patzcuaro.wording import listed
from companion.language import N_, _, all_of
from companion.notation.problems import quoting
from scorers import Option
from scorers.patzcuaro import Colour, Item, Level, Table, advise
from scorers.patzcuaro.advice import Placing

_ACTIONS = (
    N_("Put card {card} on the base"),
    N_("Put card {card} on the second level"),
    N_("Put card {card} on the top"),
)
_ONE_CARD = N_("A card has objects and one colour, as in 2candle 1toy pink.")
MOST_CARDS_IN_HAND = 9
_ON_A_CARD = frozenset({*Item, *Colour})

FAULTS = {
    "no-room": N_("Card {card} fits on no level: the altar has no room for it. Check the altar."),
    "not-one-card": N_("Card {card} needs objects and at most one colour. Give each card apart."),
    "card-colour-needed": N_("An objective needs the colour of card {card}. Add it, as in pink."),
}


def _card(scored: Scored[Table], seat: int, text: str) -> Level:
    with quoting(text):
        words = read_words(scored, seat, text)
        if not words or any(word.name not in _ON_A_CARD for word in words):
            raise Refusal(_(_ONE_CARD))
    return LEVEL.read(Words(words, scored.transcript))


def _options(scored: Scored[Table], request: AdviceRequest) -> tuple[list[Tip], list[str]]:
    if not request.cards:
        raise InputLacking(_('Give each card in your hand, as in: --card "2candle 1toy pink"'))
    hand = [_card(scored, request.seat, text) for text in request.cards]
    options = advise(scored.table, request.seat, hand, scored.readings).options
    notes = []
    if not all(option.move.is_sure for option in options):
        notes.append(_("Without its cards' colours we cannot tell if a level has room."))
    if scored.table.players[request.seat].levels_met is not None:
        notes.append(_("You counted the three-petal objective, so it is not counted afresh."))
    return [_tip(option, hand[option.move.card]) for option in options], notes


def _tip(option: Option[Placing, Table], card: Level) -> Tip:
    index, height, added, _is_sure = option.move
    words = LEVEL.spell(added)
    return Tip(
        " ".join([*[DIVIDER] * height, *words]),
        _(_ACTIONS[height], card=index + 1),
        option.total,
        option.gain,
        _("{level}, card {card}", level=level_name(height), card=index + 1),
        f"({listed(card.items, card.cards)})",
        keys={"card": index + 1, "level": height + 1},
    )


def _with_its_levels(
    scored: Scored[Table], request: AdviceRequest, option: Option[Idea, Table], tip: Tip
) -> Tip:
    heights = dict.fromkeys(piece.part for piece in option.move if piece.word.name in _ON_A_CARD)
    return tip._replace(remark=f"({all_of(map(level_name, heights))})") if heights else tip


def _ask_hand(
    scored: Scored[Table], request: AdviceRequest, then: Callable[[AdviceRequest], Outcome]
) -> Question:
    needs_colours = scored.table.needs_colours(scored.table.players[request.seat])
    colour = CARDS.shown(N_("Its colour: 1 beside it"), when=lambda at: needs_colours)
    card = Group(Level(), items=OBJECTS.shown(N_("Its objects")), cards=colour)
    count = Number(_("Cards in your hand"), least=1, most=MOST_CARDS_IN_HAND)

    def answer(hand: tuple[Level, ...]) -> Outcome:
        return then(request._replace(cards=[" ".join(LEVEL.spell(one)) for one in hand]))

    cards = Many(count, card.shown(page=N_("Card {n}")), N_("Give the objects on each card."))
    return ask_for(_("Your hand"), cards, (), answer)


ADVISER: Adviser[Table] = Adviser(
    _options,
    N_("One card at a time: later cards are not counted."),
    N_("/ 2candle pink"),
    _ask_hand,
    faults=FAULTS,
    price=_with_its_levels,
)
