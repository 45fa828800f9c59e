"""What each winter tile, boat, upgrade or item is worth to a player and their rivals, in words."""

from collections.abc import Iterable, Sequence

from companion.core.advice import AdviceRequest, Adviser, Tip
from companion.core.ideas import Idea, Reach
from companion.core.scoring import Scored
from companion.core.standings import json_number
from companion.core.totals import is_given
from companion.games.keyflower.figures import printed_on
from companion.games.keyflower.items import COUNT_THE_REST
from companion.games.keyflower.names import PIECES, tile_name
from companion.games.keyflower.spelling import UNKNOWN, sides
from companion.games.keyflower.wording import FREE_STEPS, explain
from companion.language import N_, _, all_of, signed
from companion.notation.words import Statement, Word, words_in
from scorers import Option, Points, ScoreLine
from scorers.keyflower import Item, Player, Table, advise
from scorers.keyflower.advice import GOLD_ABOARD, Gain, Kind, price_tiles
from scorers.keyflower.table import KINDS
from scorers.keyflower.uses import usable_items

Rivals = dict[str, dict[str, Points]]  # what each tile is worth to each rival who could take it

_ACTIONS = {
    Kind.TILE: N_("Take {what}"),
    Kind.UPGRADE: N_("Upgrade {what}"),
    Kind.EXTENSION: N_("Extend {what}"),
    Kind.ITEM: N_("Get {what}"),
}
_CART_TILE = "paddock"
_MARKS = {Kind.TILE: "", Kind.UPGRADE: "+", Kind.EXTENSION: "++"}
_ASSUMED = {
    "sea-breese": N_("{tile}, if the river has {count}"),
    "sea-bastion": N_("{tile}, if the trip has {count}"),
    "hillside": N_("{tile}, if its field has {count}"),
    "ianvincible-ii": N_("{tile}, if icons and cabins are {count}"),
}


def _options(scored: Scored[Table], request: AdviceRequest) -> tuple[list[Tip], list[str]]:
    seat = request.seat
    advice = advise(scored.table, seat, scored.readings)
    tiles = [option.move.id for option in advice.options if option.move.kind is Kind.TILE]
    rivals = _rivals(scored, seat, tiles) if request.shows_rivals else {}
    tips = [_tip(scored, seat, option, rivals) for option in advice.options]
    unpriced = [
        _label(gain) for gain, faults in advice.refused if scored.game.lacks_only_figures(faults)
    ]
    notes = []
    if unpriced:
        message = N_("Not priced, for lack of a printed figure: {options}.")
        notes.append(_(message, options=all_of(unpriced)))
    if scored.conditions.saved and _may_hold_more(scored.table.players[seat]):
        message = N_('Only the items entered are counted. To add others, use "{field}".')
        notes.append(_(message, field=_(COUNT_THE_REST)))
    return tips, notes


def _may_hold_more(village: Player) -> bool:
    """Whether a form had no reason to ask for some family of items, and none of it is entered."""
    usable = usable_items(village)
    unasked = ([item for item in family if item not in usable] for family in KINDS.values())
    return any(items and village.items.keys().isdisjoint(items) for items in unasked)


def _tip(scored: Scored[Table], seat: int, option: Option[Gain, Table], rivals: Rivals) -> Tip:
    gain = option.move
    what = PIECES.counted(gain.id, 1) if gain.kind is Kind.ITEM else tile_name(gain.id)
    if gain.assumed is not None:
        what = _(_ASSUMED[gain.id], tile=what, count=gain.assumed)
    action, steps = _(_ACTIONS[gain.kind], what=what), _steps(scored, seat, option.lines)
    tip = Tip(_words(gain), action, option.total, option.gain, _label(gain), steps=steps)
    return _with_rivals(tip, rivals[gain.id]) if gain.kind is Kind.TILE and rivals else tip


def _words(gain: Gain) -> str:
    if gain.kind is Kind.ITEM:
        return gain.id if gain.id == Item.PURPLE else f"1{gain.id}"
    word = gain.id + _MARKS[gain.kind] + ("" if gain.assumed is None else f":{gain.assumed}")
    return f"{word} {GOLD_ABOARD[gain.id]}gold" if gain.id in GOLD_ABOARD else word


def _label(gain: Gain) -> str:
    if gain.kind is Kind.ITEM:
        return PIECES.counted(gain.id, 1)
    if gain.kind is not Kind.TILE:
        return _(_ACTIONS[gain.kind], what=tile_name(gain.id))
    return tile_name(gain.id) + ("" if gain.assumed is None else f" ({gain.assumed})")


def _steps(scored: Scored[Table], seat: int, lines: Iterable[ScoreLine]) -> list[str]:
    """Where the items and a free upgrade go, if not where they are now."""
    now = scored.sheet.players[seat].lines
    laid = (one for one in lines if one.rule in FREE_STEPS or (one.points and "items" in one.facts))
    return [f"{explain(line)}." for line in laid if line not in now]


def _rivals(scored: Scored[Table], seat: int, ids: Sequence[str]) -> Rivals:
    """In forms, a village that is still to be entered is not taken for an empty one.

    Nor is one known only by its total.
    """
    worths: Rivals = {id: {} for id in ids}
    said = scored.transcript.by_seat()
    for rival, name in enumerate(scored.names):
        is_known = words_in(said[rival]) or not scored.conditions.saved
        if rival != seat and is_known and not is_given(scored.sheet.players[rival]):
            for option in price_tiles(scored.table, rival, ids, scored.readings).options:
                worths[option.move.id][name] = option.gain
    return worths


def _with_rivals(tip: Tip, gains: dict[str, Points]) -> Tip:
    listed = ", ".join(f"{name}\N{NO-BREAK SPACE}{signed(gain)}" for name, gain in gains.items())
    remark = _("Rivals: {gains}.", gains=listed) if gains else ""
    keys = {"rivals": {name: json_number(gain) for name, gain in gains.items()}}
    return tip._replace(remark=remark, keys=keys)


def _priced(
    scored: Scored[Table], request: AdviceRequest, option: Option[Idea, Table], tip: Tip
) -> Tip:
    """An idea that wins one tile shows what that tile is worth to the rivals too."""
    seat = request.seat
    tip = tip._replace(steps=_steps(scored, seat, option.lines))
    won = option.table.players[seat].tile_ids - scored.table.players[seat].tile_ids - {"home"}
    if len(won) != 1 or not request.shows_rivals:
        return tip
    [gains] = _rivals(scored, seat, list(won)).values()
    return _with_rivals(tip, gains)


def _village(scored: Scored[Table], seat: int) -> list[Statement]:
    """With each printed figure tied to its side, so that an upgrade cannot move it to the other."""
    upgraded = {tile.id for tile in scored.table.players[seat].tiles if tile.upgraded}

    def two_sided(word: Word) -> Word:
        tile = _CART_TILE if word.name == "cart" else word.name
        sheep, times, figure = word.value.rpartition("x")
        kinds = {printed.kind for printed in printed_on(tile)}
        if not (figure and kinds) or ("rate" in kinds and not times):
            return word
        seen = (UNKNOWN if side is None else str(side) for side in sides(figure, tile in upgraded))
        value = sheep + times + "/".join(seen)
        return word._replace(spelling=word.spelling.removesuffix(word.value) + value)

    own = scored.transcript.by_seat()[seat]
    return [line._replace(words=tuple(map(two_sided, line.words))) for line in own]


def _improved(held: Word, added: Word) -> Word | None:
    """`barn+` upgrades the Barn that the player has, and leaves what lies on it."""
    before, _colon, value = held.spelling.partition(":")
    after = added.spelling.partition(":")[0]
    if held.name != added.name or len(after) <= len(before):
        return None
    return added if added.value or not value else added._replace(spelling=f"{after}:{value}")


ADVISER: Adviser[Table] = Adviser(
    _options,
    N_("What a bid or an upgrade costs is not counted, unless you take it away."),
    N_("scholar -3red"),
    reach=Reach(_village, combine=_improved),
    price=_priced,
)
