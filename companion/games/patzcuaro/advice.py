"""Which card goes on which level, in words."""

from companion.core.advice import Adviser, InputLacking, Question, Tip, quoting
from companion.core.ideas import Idea, read_words
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.patzcuaro.notation import DIVIDER, level_of
from companion.games.patzcuaro.pieces import level_name, listed
from companion.language import N_, _, all_of
from companion.notation.words import counted
from scorers import Option
from scorers.patzcuaro import Colour, Item, Level, Table, advise
from scorers.patzcuaro.advice import Placing

_ACTIONS = (
    N_("Put card {card} on the base"),
    N_("Put card {card} on the second level"),
    N_("Put card {card} on the top"),
)
_ONE_CARD = N_("A card has objects and one colour, as in 2candle 1toy pink.")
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
    return level_of(words)


def _options(scored: Scored[Table], question: Question) -> tuple[list[Tip], list[str]]:
    if not question.cards:
        raise InputLacking(_('Give each card in your hand, as in: --card "2candle 1toy pink"'))
    hand = [_card(scored, question.seat, text) for text in question.cards]
    options = advise(scored.table, question.seat, hand, scored.readings).options
    notes = []
    if not all(option.move.is_sure for option in options):
        notes.append(_("Without its cards' colours we cannot tell if a level has room."))
    if scored.table.players[question.seat].levels_met is not None:
        notes.append(_("You counted the three-petal objective, so it is not counted afresh."))
    return [_tip(option, hand[option.move.card]) for option in options], notes


def _tip(option: Option[Placing, Table], card: Level) -> Tip:
    index, height, added, _is_sure = option.move
    words = [counted(*it).spelling for counts in added for it in counts.items()]
    return Tip(
        " ".join([*[DIVIDER] * height, *words]),
        _(_ACTIONS[height], card=index + 1),
        option.total,
        option.gain,
        _("{level}, card {card}", level=level_name(height), card=index + 1),
        f"({listed({**card.items, **card.cards})})",
        keys={"card": index + 1, "level": height + 1},
    )


def _with_its_levels(
    scored: Scored[Table], seat: int, option: Option[Idea, Table], tip: Tip
) -> Tip:
    heights = dict.fromkeys(it.part for it in option.move if it.word.name in _ON_A_CARD)
    return tip._replace(remark=f"({all_of(map(level_name, heights))})") if heights else tip


ADVISER: Adviser[Table] = Adviser(
    _options,
    N_("One card at a time: later cards are not counted."),
    FAULTS,
    price=_with_its_levels,
)
