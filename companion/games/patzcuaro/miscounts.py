"""Pátzcuaro's miscounts in words."""

from companion.core.miscounts import Miscounts, off_by
from companion.games.patzcuaro.pieces import counted
from companion.language import N_, _, ngettext
from scorers import ScoreLine
from scorers.miscounts import Miscount, Part
from scorers.patzcuaro import Colour
from scorers.patzcuaro.miscounts import miscounts, parts_of
from scorers.sheet import Facts

_LEVELS = (N_("the base"), N_("the second level"), N_("the top level"))
_NAMES = {
    "one-petal": N_("the one-petal objective"),
    **dict.fromkeys(("colour-sets", "yellow-penalty", "no-yellow"), N_("the two-petal objective")),
    "three-petals": N_("the three-petal objective"),
    "flipped": N_("the flipped player card"),
    "levels": N_("all the levels"),
    "objectives": N_("all the objectives"),
}
_CARDS = {
    Colour.PINK: N_("1 pink card"),
    Colour.GREEN: N_("1 green card"),
    Colour.PURPLE: N_("1 purple card"),
    Colour.YELLOW: N_("1 yellow card"),
}


def _name_line(line: ScoreLine) -> str:
    return _name_part(Part(line.rule.removeprefix("patzcuaro."), line.facts.get("height", 0)))


def _name_part(part: Part) -> str:
    return _(_LEVELS[part.number] if part.name == "level" else _NAMES[part.name])


def _clause(miscount: Miscount) -> str:
    facts = miscount.facts
    match miscount.code:
        case "set":
            did = off_by(facts["step"], _("1 set"))
            return _("{did} for {thing}", did=did, thing=_name_line(facts["line"]))
        case "levels":
            return ngettext(
                "scored three petals on {n} level",
                "scored three petals on {n} levels",
                facts["levels"],
            )
        case "card":
            return off_by(facts["step"], _(_CARDS[facts["kind"]]))
        case "object":
            did = off_by(facts["step"], counted(facts["kind"], 1))
        case "rate":
            did = _("scored {rate} an object", rate=facts["rate"])
        case _:
            did = _other_types(facts)
    return _("{did} on {level}", did=did, level=_(_LEVELS[facts["height"]]))


def _other_types(facts: Facts) -> str:
    named = {key: counted(*facts[key]) for key in ("dropped", "taken") if facts[key]}
    if "dropped" not in named:
        return _("also scored {taken}", **named)
    if "taken" not in named:
        return _("did not score {dropped}", **named)
    return _("chose {taken} instead of {dropped}", **named)


MISCOUNTS = Miscounts(miscounts, _name_line, _clause, parts_of, _name_part)
