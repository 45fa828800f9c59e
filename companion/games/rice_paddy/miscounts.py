"""Rice Paddy's miscounts in words."""

from companion.core.miscounts import Miscounts, in_round, off_by
from companion.games.rice_paddy.wording import spirit_list
from companion.language import N_, _, ngettext
from scorers import ScoreLine
from scorers.miscounts import Miscount, Part
from scorers.rice_paddy import Paddy, spirits
from scorers.rice_paddy.miscounts import miscounts, parts_of

_LINES = {
    "goal": N_("the goals"),
    "market": N_("the market"),
    "robbed": N_("the rice that Spirit 14 took"),
    "rice": N_("the recount"),
    "counted": N_("the recount"),
}
_PAYERS = {
    "theft": spirits.STEALS,
    "rot": spirits.ROT_PAYS,
    "paddy-bonus": spirits.PADDY_BONUS,
    "farmers": spirits.FARMERS_SCORE,
}
_PARTS = {
    "harvest": N_("the whole harvest in round {number}"),
    "spirit": N_("every payment of Spirit {number}"),
    "goals": N_("all the goals"),
    "market": N_("all spending at the market"),
    "robbed": N_("all that Spirit 14 took"),
}
_ON_A_PADDY = {
    "hex": N_("1 hex"),
    "insect": N_("1 insect"),
    "weed": N_("1 weed"),
    "fertiliser": N_("1 fertiliser"),
}
_ON_A_LINE = {"farmer": N_("1 farmer"), "paddy": N_("1 paddy"), "rice": N_("1 rice")}


def _paddy(paddy: Paddy) -> str:
    return ngettext("a paddy of {n} hex", "a paddy of {n} hexes", paddy.hexes)


def _name_line(line: ScoreLine) -> str:
    facts, rule = line.facts, line.rule.removeprefix("rice-paddy.")
    if rule == "harvest":
        name = _paddy(facts["paddy"])
    elif rule in _LINES:
        name = _(_LINES[rule])
    else:
        payer = spirits.REPEATS if facts.get("repeated") else _PAYERS.get(rule) or facts["spirit"]
        name = _("the payment of {spirit}", spirit=spirit_list([payer]))
    return in_round(name, facts["round"])


def _name_part(part: Part) -> str:
    return _(_PARTS[part.name], number=part.number)


def _clause(miscount: Miscount) -> str:
    facts, code = miscount.facts, miscount.code
    if code in _ON_A_LINE:
        did = off_by(facts["step"], _(_ON_A_LINE[code]))
        if facts["line"].rule in ("rice-paddy.counted", "rice-paddy.farmers"):
            return did
        return _("{did} for {thing}", did=did, thing=_name_line(facts["line"]))
    if code in _ON_A_PADDY:
        did = off_by(facts["step"], _(_ON_A_PADDY[code]))
        did = _("{did} on {paddy}", did=did, paddy=_paddy(facts["paddy"]))
    elif code == "whole-paddy":
        text = N_("missed {pieces}") if facts["step"] < 0 else N_("counted {pieces} twice")
        did = _(text, pieces=_paddy(facts["paddy"]))
    elif code == "placed":
        did = _(
            "put Spirit {spirit} on {paddy}", spirit=facts["spirit"], paddy=_paddy(facts["paddy"])
        )
    else:
        did = _("forgot Spirit {spirit}", spirit=facts["spirit"])
    return in_round(did, facts.get("round"))


MISCOUNTS = Miscounts(miscounts, _name_line, _clause, parts_of, _name_part)
