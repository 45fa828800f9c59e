"""What a dispute says about Patios."""

from companion.core.miscounts import Miscounts, Rate, off_by
from companion.games.patios import wording
from companion.games.patios.fields import PIECES
from companion.language import N_, _, all_of
from scorers import ScoreLine
from scorers.miscounts import Miscount
from scorers.patios import Patio, Table
from scorers.patios.miscounts import keep_choices, miscounts, part_of

_PARTS = {
    "round": N_("Round {round}, without trio tokens"),
    "tokens": N_("Point tokens held at the start"),
    "trios": N_("Trio tokens, at the end"),
    "coins": N_("Coins"),
}
_CLAUSES = {
    "tub": N_("left out the Tub"),
    "tub-colour": N_("counted the Tub as {colour}"),
    "break": N_("paid works with the {colour} trio"),
    "unmet-balcony": N_("scored a balcony that is not met"),
    "rounded": N_("rounded the half point"),
    "trio-apart": N_("scored a {colour} trio outside its set"),
}
_SLIP_TOPICS = {
    "flat-works": "works",
    "whole-coins": "coins",
    **dict.fromkeys(("trio-pots", "flat-pots", "two-trios"), "trios"),
    **dict.fromkeys(("flat-trios", "any-trios"), "trio-sets"),
}
_FROM_POTS = ("patios.pots", "patios.trio", "patios.balcony")


def _clause(miscount: Miscount) -> str:
    facts = miscount.facts
    colour = facts.get("colour", "")
    pieces = {"pot": colour, "trio": f"{colour}-trio", "coin": "coins"}
    if miscount.code in pieces:
        return off_by(facts["step"], PIECES.counted(pieces[miscount.code], 1))
    if miscount.code == "point":
        return off_by(facts["step"], _("1 point token"))
    return _(_CLAUSES[miscount.code], colour=colour and wording.colour_name(colour))


def _pieces(table: Table, seat: int, line: ScoreLine) -> str:
    rounds = table.players[seat].rounds
    if "round" in line.facts:
        return _cards(rounds[line.facts["round"] - 1])
    return "; ".join(
        _("{text} in round {round}", text=_cards(patio), round=number)
        for number, patio in enumerate(rounds, start=1)
        if patio.cards and part_of(line) == "trios"
    )


def _rate(table: Table, seat: int, line: ScoreLine) -> Rate | None:
    sets = line.facts.get("sets")
    return Rate(line.points // sets, len(line.facts["colours"]) > 1) if sets else None


def _cards(patio: Patio) -> str:
    balconies = len(patio.balconies) + len(patio.met_balconies)
    cards = PIECES.listed({**patio.pots, "balcony": balconies})
    return all_of([*cards, *[_("the Tub")] * patio.tub]) if patio.cards else ""


def _has_tub(table: Table, seat: int, line: ScoreLine) -> bool:
    return line.rule in _FROM_POTS and table.players[seat].rounds[line.facts["round"] - 1].tub


def _other_topics(table: Table, seat: int, line: ScoreLine) -> list[str]:
    if line.rule in _FROM_POTS:
        patio = table.players[seat].rounds[line.facts["round"] - 1]
        balconies = ["balconies"] * bool(patio.balconies or patio.met_balconies)
        return [*balconies, *["tub"] * patio.tub, "dry-cards"]
    has_works = any(patio.has_works for patio in table.players[seat].rounds)
    return ["trios", *["works"] * has_works] if "colours" in line.facts else []


MISCOUNTS = Miscounts(
    part_of,
    _PARTS,
    miscounts,
    _clause,
    _SLIP_TOPICS,
    keep_choices,
    _pieces,
    _other_topics,
    is_chosen=_has_tub,
    remarks=("patios.tub",),
    rate=_rate,
)
