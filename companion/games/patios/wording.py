"""Patios in words."""

from collections import Counter
from collections.abc import Iterable

from companion.core.game import Wording
from companion.games.patios.fields import PIECES
from companion.games.patios.spelling import LETTERS, pictured
from companion.language import N_, _, all_of
from companion.notation.words import Word
from scorers import ScoreLine
from scorers.patios import Balcony, Colour
from scorers.sheet import Facts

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
    return PIECES.name(f"pictured-{colour}")


def trios(colours: Iterable[str]) -> list[str]:
    """Trio tokens, counted by colour."""
    held = Counter(colours)
    return PIECES.listed({f"{colour}-trio": held[colour] for colour in Colour})


def balcony_picture(balcony: Balcony) -> str:
    """The pots that a balcony shows."""
    pots = PIECES.listed({colour: balcony.coloured.count(colour) for colour in Colour})
    return " + ".join([*pots, *(PIECES.counted("clay", size) for size in balcony.clay)])


def explain(line: ScoreLine) -> str:
    """Why a line of the sheet scores what it does."""
    facts = line.facts
    colour = colour_name(facts["colour"]) if "colour" in facts else ""
    pots = PIECES.counted(facts["colour"], facts["pots"]) if "pots" in facts else ""
    match line.rule.removeprefix("patios."):
        case "pots":
            return pots
        case "trio" if facts["spare"]:
            return _("{pots}: a trio token, and {spare} more × 2", pots=pots, spare=facts["spare"])
        case "trio":
            return _("{pots}: a trio token", pots=pots)
        case "tub" if facts["chosen_for_them"]:
            return _("The Tub is best as {colour}", colour=colour)
        case "tub":
            return _("The Tub counts as {colour}", colour=colour)
        case "balcony" if not facts["balcony"]:
            return _("Balcony, met")
        case "balcony":
            text = N_("Balcony: {pots}") if facts["met"] else N_("Balcony not met: {pots}")
            reason = _(text, pots=balcony_picture(facts["balcony"]))
            lacks = all_of(PIECES.listed(facts["lacks"]))
            return _("{reason}; it lacks {pots}", reason=reason, pots=lacks) if lacks else reason
        case "empty":
            return _("An empty patio")
        case "broken-trio":
            return _("A {colour} trio token changed to pay works", colour=colour)
        case "works":
            text = (
                _("Works, since it has {cards} cards", **facts) if facts["implied"] else _("Works")
            )
            return text if line.points == -2 else _("{works}: no more to pay with", works=text)
        case "tokens-held":
            held = [PIECES.counted("points", int(line.points))] if line.points else []
            return _("Tokens held: {tokens}", tokens=all_of([*held, *trios(facts["trios"])]))
        case "coins":
            return PIECES.counted("coins", facts["coins"])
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
            return PIECES.counted(word.name, word.amount)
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
            return all_of(trios(LETTERS[letter] for letter in word.value))
        case "points" | "coins":
            return PIECES.counted(word.name, int(word.value))
        case _:
            return PIECES.label(word.name)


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
