"""Patios in words."""

from collections.abc import Iterable

from companion.core.game import Wording
from companion.games.patios.spelling import LETTERS, pictured
from companion.language import N_, _, all_of, ngettext
from companion.notation.words import Word
from scorers import ScoreLine
from scorers.patios import Balcony, Colour
from scorers.sheet import Facts

_COLOURS = {"red": N_("red"), "green": N_("green"), "blue": N_("blue")}

VARIANTS = {
    "long": N_("Long game: four rounds"),
    "sudden-win": N_("Three trios in a round win at once"),
    "playground": N_("Playground: no Neighbour or Improvements"),
    "memory": N_("Memory: no looking at dry cards"),
}

FAULTS = {
    "coin-supply": N_("The game has {most} coins, and the players hold {count}. Count them again."),
    "pot-supply": N_(
        "The box has {most} pots in {colour}, and this round has {count}. Count them again."
    ),
    "balcony-supply": N_(
        "The box has {most} balconies, and this round has {count}. Count them again."
    ),
    "many-trios": N_(
        "{count} trios in {colour} is more than one a round, and the game has {most}. Count "
        "them again."
    ),
    "coins-in-playground": N_(
        "Coins never change hands in the playground variant, yet this player has {count}. Count "
        "them again."
    ),
    "one-tub": N_("The box has one Tub. Give it to one patio only."),
    "no-tub-in-playground": N_("The playground variant has no Tub. Leave out one or the other."),
    "patio-full": N_("A patio holds {most} cards, and this one has {count}. Count them again."),
    "too-many-rounds": N_(
        "Each line with cards is a round, and this game has {most}. Put a round on one line; "
        "@variant long plays four."
    ),
    "fewer-rounds": N_("This player has {count} of the {rounds} rounds. An empty round is: none"),
    "balcony-over-pots": N_("A balcony worth {worth} needs more pots than this patio has."),
    "no-such-trio": N_(
        "This player holds no {colour} trio to hand in. Name another, or leave it out."
    ),
    "round-after-win": N_("A sudden win ended the game in round {round}. Remove the later rounds."),
}


def colour_name(colour: str) -> str:
    """In the language spoken."""
    return _(_COLOURS[colour])


def pots(colour: str, count: int) -> str:
    """So many pots of a colour."""
    return {
        "red": ngettext("{n} red pot", "{n} red pots", count),
        "green": ngettext("{n} green pot", "{n} green pots", count),
        "blue": ngettext("{n} blue pot", "{n} blue pots", count),
    }[colour]


def trios(colours: Iterable[str]) -> str:
    """Trio tokens, counted by colour."""
    held = list(colours)
    return all_of(
        ngettext(
            "{n} {colour} trio", "{n} trios in {colour}", held.count(it), colour=colour_name(it)
        )
        for it in Colour
        if it in held
    )


def points(count: int) -> str:
    """So many points."""
    return ngettext("{n} point", "{n} points", count)


def balcony_picture(balcony: Balcony) -> str:
    """The pots that a balcony shows."""
    parts = [pots(it, balcony.coloured.count(it)) for it in Colour if it in balcony.coloured]
    parts += (ngettext("{n} clay pot", "{n} clay pots", size) for size in balcony.clay)
    return " + ".join(parts)


def explain(line: ScoreLine) -> str:
    """Why a line of the sheet scores what it does."""
    facts = line.facts
    match line.rule.removeprefix("patios."):
        case "pots":
            return pots(facts["colour"], facts["pots"])
        case "trio" if facts["spare"]:
            text = N_("{pots}: a trio token, and {spare} more × 2")
            return _(text, pots=pots(facts["colour"], facts["pots"]), spare=facts["spare"])
        case "trio":
            return _("{pots}: a trio token", pots=pots(facts["colour"], facts["pots"]))
        case "tub" if facts["chosen_for_them"]:
            return _("The Tub is best as {colour}", colour=colour_name(facts["colour"]))
        case "tub":
            return _("The Tub counts as {colour}", colour=colour_name(facts["colour"]))
        case "balcony" if not facts["balcony"]:
            return _("Balcony, met")
        case "balcony":
            text = N_("Balcony: {pots}") if facts["met"] else N_("Balcony not met: {pots}")
            return _(text, pots=balcony_picture(facts["balcony"]))
        case "empty":
            return _("An empty patio")
        case "broken-trio":
            return _(
                "A {colour} trio token changed to pay works", colour=colour_name(facts["colour"])
            )
        case "works":
            text = (
                _("Works, since it has {cards} cards", **facts) if facts["implied"] else _("Works")
            )
            return text if line.points == -2 else _("{works}: no more to pay with", works=text)
        case "tokens-held":
            held = [points(int(line.points))] * bool(line.points) + [trios(facts["trios"])]
            return _("Tokens held: {tokens}", tokens=", ".join(filter(None, held)))
        case "coins":
            return ngettext("{n} coin", "{n} coins", facts["coins"])
        case _:
            return _trio_sets(facts["colours"], facts["sets"])


def _trio_sets(colours: tuple[Colour, ...], sets: int) -> str:
    kinds = {
        3: N_("Three different trios: {colours}"),
        2: N_("Two different trios: {colours}"),
        1: N_("A single trio: {colours}"),
    }
    text = _(kinds[len(colours)], colours=" + ".join(map(colour_name, colours)))
    return text if sets == 1 else _("{reason}, {times} times", reason=text, times=sets)


def describe(word: Word) -> str:
    """A word of the notation, as people would say it."""
    match word.name:
        case "red" | "green" | "blue":
            return pots(word.name, word.amount)
        case "balcony" if word.value.isdigit():
            return _("balcony worth {points}", points=word.value)
        case "balcony":
            return _("balcony ({pots})", pots=balcony_picture(pictured(word.value)))
        case "tub":
            return _("Tub as {colour}", colour=colour_name(word.value)) if word.value else _("Tub")
        case "works":
            return _("Works").lower()
        case "break":
            return _("hands in a {colour} trio", colour=colour_name(word.value))
        case "trios":
            return trios(LETTERS[letter] for letter in word.value)
        case "points":
            return points(int(word.value))
        case "coins":
            return ngettext("{n} coin", "{n} coins", int(word.value))
        case _:
            return _(VARIANTS[word.name]) if word.name in VARIANTS else ""


def _name_facts(facts: Facts) -> Facts:
    return {"colour": colour_name(facts["colour"])} if "colour" in facts else {}


WORDING = Wording(
    explain,
    describe,
    FAULTS,
    name_facts=_name_facts,
    topics={
        "trio": "trios",
        "balcony": "balconies",
        "empty": "pots",
        "broken-trio": "works",
        **dict.fromkeys(("trio-set", "trio-pair", "trio-single", "tokens-held"), "trio-sets"),
    },
    notes=("patios.tub", "patios.trio", "patios.balcony", "patios.tokens-held"),
    deciders={
        "patios.sudden-win": N_("Three trios in one round win at once, whatever the totals.")
    },
)
