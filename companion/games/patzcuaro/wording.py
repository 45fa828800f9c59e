"""Pátzcuaro in words."""

from collections.abc import Mapping
from typing import Any

from companion.core.game import Wording
from companion.core.views import Pyramid, Tier, View
from companion.games.patzcuaro.fields import PIECES, THREE_OBJECTS, level_name
from companion.games.patzcuaro.spelling import DIVIDER
from companion.language import N_, _, ngettext
from companion.notation.words import Word
from scorers import PlayerScore, ScoreLine
from scorers.patzcuaro import Colour, Item
from scorers.patzcuaro.limits import CARDS_A_LEVEL
from scorers.sheet import Facts

YELLOW_OBJECTIVES = {
    "yellow-penalty": N_("-3 for each yellow card"),
    "no-yellow": N_("8 for no yellow card"),
}

FAULTS = {
    "three-objects": THREE_OBJECTS,
    "too-many-levels": N_("An altar has three levels. Use two slashes at most."),
    "two-colour-cards": N_(
        "One two-petal card is in play, and these @colours lines cannot be one card. Check them."
    ),
    "level-full": N_(
        "{level}: there is room for {most} cards, and it has {count}. Count them again."
    ),
    "too-many-objects": N_("{level}: {count} objects cannot fit. Count them again."),
    "many-objects": N_("{level}: {count} objects is over {most} a card. Count them again."),
    "colours-needed": N_("{level}: an objective needs its cards' colours. Add one for each card."),
    "stands-on-nothing": N_("{level}: it stands on an empty level. Levels go base / second / top."),
    "narrow-level": N_(
        "{level}: it needs {least} cards to bear the level above, and has {count}. List all its "
        "cards."
    ),
    "levels-not-built": N_(
        "An empty level never counts, so this altar allows levels:{built} at most."
    ),
}


def listed(*tallies: Mapping[Any, int], between: str = ", ") -> str:
    """Each kind of piece that there is any of, with its count."""
    return between.join(piece for tally in tallies for piece in PIECES.listed(tally))


def pyramid(player: PlayerScore) -> View:
    """What scored on each level of an altar, and its cards."""
    tiers = []
    for level in (line for line in player.lines if line.rule == "patzcuaro.level"):
        text = f"{listed(level.facts['scored'])} = {level.points}".lstrip(" =")
        cards = listed(level.facts["cards"])
        width = CARDS_A_LEVEL[level.facts["height"]]
        tiers.append(Tier("", f"{text}\n({cards})" if cards else text, width))
    return [Pyramid(tiers)]


def explain(line: ScoreLine) -> str:
    """Why a line of the sheet scores what it does."""
    facts = line.facts
    match line.rule.removeprefix("patzcuaro."):
        case "level":
            scored = listed(facts["scored"], between=" + ") or _("nothing")
            text = _(
                "{level}: {objects}, {rate} each",
                level=level_name(facts["height"]),
                objects=scored,
                rate=facts["rate"],
            )
            left = listed(facts["left"])
            return _("{reason}; left over: {objects}", reason=text, objects=left) if left else text
        case "one-petal":
            kinds, n = " + ".join(map(PIECES.name, facts["items"])), facts["sets"]
            return ngettext(
                "One petal: {n} set of {kinds}", "One petal: {n} sets of {kinds}", n, kinds=kinds
            )
        case "colour-sets":
            kinds, n = " + ".join(map(PIECES.name, facts["colours"])), facts["sets"]
            return ngettext(
                "Two petals: {n} set of {kinds}", "Two petals: {n} sets of {kinds}", n, kinds=kinds
            )
        case "yellow-penalty" | "no-yellow" as objective:
            return ngettext(
                "Two petals, {objective}: {n} yellow card",
                "Two petals, {objective}: {n} yellow cards",
                facts["yellow"],
                objective=_(YELLOW_OBJECTIVES[objective]),
            )
        case "three-petals":
            return ngettext(
                "Three petals: met on {n} level", "Three petals: met on {n} levels", facts["levels"]
            )
        case _:
            return _("Player card flipped")


def describe(word: Word) -> str:
    """A word of the notation, as people would say it."""
    if word.name in (*Item, *Colour):
        return PIECES.counted(word.name, word.amount)
    if word.name in YELLOW_OBJECTIVES:
        return _(YELLOW_OBJECTIVES[word.name])
    match word.name:
        case "flipped":
            return _("Player card flipped").lower()
        case "levels":
            return ngettext(
                "three petals on {n} level", "three petals on {n} levels", int(word.value)
            )
        case points if points.isdigit():
            return ngettext("{n} point a set", "{n} points a set", int(points))
        case _:
            return DIVIDER


def _name_facts(facts: Facts) -> Facts:
    return {"level": level_name(facts["height"])} if "height" in facts else {}


WORDING = Wording(
    explain,
    describe,
    FAULTS,
    name_facts=_name_facts,
    topics={"level": "levels", **dict.fromkeys(("colour-sets", *YELLOW_OBJECTIVES), "two-petals")},
    deciders={
        "patzcuaro.fewest-objects": N_("Tie-break: the altar with fewer objects ranks higher."),
        "patzcuaro.later-seat": N_("Tie-break: with as many objects, the later seat ranks higher."),
    },
    picture=pyramid,
)
