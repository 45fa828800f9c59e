"""What a dispute says about Rice Paddy."""

from companion.core.miscounts import Miscounts, off_by
from companion.language import N_, _, ngettext
from scorers import ScoreLine
from scorers.miscounts import Miscount
from scorers.rice_paddy import Table, spirits
from scorers.rice_paddy.miscounts import keep_choices, miscounts, part_of, split
from scorers.rice_paddy.table import LAST_ROUND

_PARTS = {
    "held": N_("Rice held before the harvest of round {round}"),
    "harvest": N_("Harvest of round {round}"),
    "market": N_("After the harvest: goals and market"),
    "round": N_("Net gain in round {round}"),
    "farmers": N_("Farmers, for Spirit 39"),
}
_PIECES = {
    "hex": N_("1 hex"),
    "insect": N_("1 insect"),
    "weed": N_("1 weed"),
    "fertiliser": N_("1 fertiliser"),
    "farmer": N_("1 farmer"),
    "rice": N_("1 rice"),
}
_SLIP_TOPICS = {
    "black-in-7": "round-7",
    "forgot-fertiliser": "fertiliser",
    "double-grey": "spirit-40",
    "income-in-7": "spirits",
    "bonus-once": "spirit-36",
}
_PLACED = {spirits.FERTILISES, spirits.IGNORES_PESTS}
_ON_PADDIES = {*_PLACED, spirits.ONE_INSECT_FEWER, spirits.ROT_PAYS, spirits.DOUBLE_BLACK}


def _clause(miscount: Miscount) -> str:
    facts, paddy = miscount.facts, ""
    if "paddy" in facts:
        paddy = ngettext("a paddy of {n} hex", "a paddy of {n} hexes", facts["paddy"].hexes)
    match miscount.code:
        case "whole-paddy" if facts["step"] > 0:
            return _("counted {pieces} twice", pieces=paddy)
        case "whole-paddy":
            return off_by(facts["step"], paddy)
        case "placed":
            return _("put Spirit {spirit} on {paddy}", spirit=facts["spirit"], paddy=paddy)
        case piece if piece in _PIECES:
            did = off_by(facts["step"], _(_PIECES[piece]))
            return _("{did} on {paddy}", did=did, paddy=paddy) if paddy else did
        case _:
            return _("forgot Spirit {spirit}", spirit=facts["spirit"])


def _pieces(table: Table, seat: int, line: ScoreLine) -> str:
    if line.facts.get("counted", line.points) == line.points:
        return ""
    counted = line.facts["counted"]
    text = N_("{counted} rice, where the sheet had reached {before}")
    return _(text, counted=counted, before=counted - line.points)


def _in_play(table: Table, seat: int, line: ScoreLine) -> set[int]:
    return set(table.players[seat].spirits(line.facts["round"]))


def _other_topics(table: Table, seat: int, line: ScoreLine) -> list[str]:
    facts = line.facts
    numbers = [facts.get("spirit"), facts.get("repeated") and spirits.REPEATS]
    topics = []
    if paddy := facts.get("paddy"):
        numbers += sorted(_in_play(table, seat, line) & _ON_PADDIES)
        topics += ["fertiliser"] * paddy.fertilised + ["partial-harvest"] * bool(paddy.uncut)
        topics += ["round-7"] * (facts["round"] == LAST_ROUND)
    return [*topics, *(f"spirit-{number}" for number in numbers if number)]


def _is_chosen(table: Table, seat: int, line: ScoreLine) -> bool:
    has_several = len(table.players[seat].turn(line.facts["round"]).paddies) > 1
    return "paddy" in line.facts and has_several and bool(_in_play(table, seat, line) & _PLACED)


MISCOUNTS = Miscounts(
    part_of,
    _PARTS,
    miscounts,
    _clause,
    _SLIP_TOPICS,
    keep_choices,
    _pieces,
    _other_topics,
    _is_chosen,
    remarks=("rice-paddy.spirits",),
    split=split,
)
