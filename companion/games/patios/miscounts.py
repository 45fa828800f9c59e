"""Patios' miscounts in words."""

from companion.core.miscounts import Miscounts, in_round, off_by
from companion.games.patios import wording
from companion.language import N_, _, ngettext
from scorers import ScoreLine
from scorers.miscounts import Miscount, Part
from scorers.patios.miscounts import miscounts, parts_of

_LINES = {
    "balcony": N_("a balcony"),
    "works": N_("the works"),
    "broken-trio": N_("the change from a trio"),
    "tokens-held": N_("the point tokens held"),
    "trio-set": N_("the three different trios"),
    "trio-pair": N_("the two different trios"),
    "trio-single": N_("the trios outside a set"),
    "coins": N_("the coins"),
}
_PARTS = {
    "balconies": N_("all the balconies"),
    "works": N_("all the works"),
    "pots": N_("all the pots outside a trio"),
    "trio-sets": N_("the trio tokens"),
}
_CLAUSES = {
    "balcony": N_("left out a balcony"),
    "tub": N_("left out the Tub"),
    "tub-colour": N_("counted the Tub as {colour}"),
    "break": N_("paid works with the {colour} trio"),
    "unmet-balcony": N_("scored a balcony that is not met"),
    "trio-apart": N_("scored a {colour} trio outside its set"),
}


def _name_line(line: ScoreLine) -> str:
    facts = line.facts
    match line.rule.removeprefix("patios."):
        case "pots":
            name = wording.pots(facts["colour"], facts["pots"])
        case "trio":
            name = _("{pots} past the trio", pots=wording.pots(facts["colour"], facts["spare"]))
        case rule:
            name = _(_LINES[rule])
    return in_round(name, facts.get("round"))


def _name_part(part: Part) -> str:
    return _(_PARTS[part.name])


def _clause(miscount: Miscount) -> str:
    facts = miscount.facts
    match miscount.code:
        case "pot":
            did = off_by(facts["step"], wording.pots(facts["colour"], 1))
        case "trio":
            did = off_by(facts["step"], wording.trios([facts["colour"]]))
        case "coin":
            did = off_by(facts["step"], ngettext("{n} coin", "{n} coins", 1))
        case "point":
            did = off_by(facts["step"], _("1 point token"))
        case code:
            colour = wording.colour_name(facts["colour"]) if "colour" in facts else ""
            did = _(_CLAUSES[code], colour=colour)
    did = in_round(did, facts.get("round"))
    return _("{did}, and so paid no works", did=did) if "spares_works" in facts else did


MISCOUNTS = Miscounts(miscounts, _name_line, _clause, parts_of, _name_part)
