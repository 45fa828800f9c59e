"""Patchwork's scores in words."""

from collections.abc import Sequence

from companion.core.game import Wording
from companion.games.patchwork.notation import PIECES
from companion.language import N_, _, all_of
from companion.notation.words import Word
from scorers import ScoreLine
from scorers.patchwork import Side

LEVELS = {1: N_("Intern"), 2: N_("Apprentice"), 3: N_("Fellow"), 4: N_("Master"), 5: N_("Legend")}
FIGURE_NAMES = {
    (Side.YOU, "space"): N_("Your space"),
    (Side.YOU, "buttons"): N_("Your buttons"),
    (Side.YOU, "income"): N_("Buttons on your quilt"),
    (Side.YOU, "covered"): N_("Your empty squares"),
    (Side.AUTOMA, "space"): N_("The Automa's space"),
    (Side.AUTOMA, "buttons"): N_("The Automa's buttons"),
    (Side.AUTOMA, "button_patches"): N_("Its patches with buttons"),
    (Side.AUTOMA, "income"): N_("Buttons on its patches"),
}

FAULTS = {
    "missing-figure": N_("{name} needs this figure to be scored. Add {figure}:N."),
    "missing-level": N_('The Automa scores by its level. Add a line such as "@level 3".'),
    "no-such-level": N_("The Automa's levels run from 1 to 5. Choose one."),
    "one-tile": N_("There is one 7×7 tile. Give it to whoever won it first."),
    "one-first": N_("Only one token reaches the last space first. Keep one."),
    "too-many-empty": N_("A quilt has {most} squares. Count the empty ones again."),
    "tile-needs-squares": N_(
        "The 7×7 tile needs 49 covered squares, so at most {most} are empty. Count them again."
    ),
    "too-many-patches": N_("The box has {most} patches. Count them again."),
    "patch-buttons": N_(
        "Patches with buttons: {patches}; buttons on them: {buttons}. That cannot be, since "
        "only patches that bear buttons are counted. Count them again."
    ),
    "no-such-space": N_("The track runs from 0 to {most}. Check the space."),
    "not-automas-turn": N_(
        "It is not the Automa's turn: it is on {automa} and you are on {you}. It moves only "
        "while it is not ahead and not on 53. Check both spaces."
    ),
    "too-many-offered": N_("Only the next {most} patches are on offer. Leave out the rest."),
    "offered-twice": N_("The box has one of this patch. Check the three on offer."),
    "out-of-turn": N_("It is not this side's turn here. Check the moves before it."),
    "not-on-offer": N_("A move is pass, or take:1 to take:{most}. Check it."),
    "not-in-deck": N_("The Automa's move needs a card of its deck, as in card:9."),
    "tokens-missing": N_("Say where both tokens are, as in @tokens you:15 automa:12."),
    "unknown-patch": N_("Nothing says which patch this is. Add a line such as @patch {place} 3/2."),
    "figure-too-big": N_("This is at most {most}. Check it."),
    "another-game": N_(
        "The Automa would have moved otherwise on turn {turn}, making it another game."
    ),
}


def level_name(level: int) -> str:
    """Its number and its title."""
    return _("Level {level}, {name}", level=level, name=_(LEVELS[level]))


def counted(figure: str, n: int) -> str:
    """So many of one of the final figures."""
    return PIECES.counted(figure, n)


def places_in_words(cells: Sequence[str], leather: Sequence[str]) -> str:
    """The squares that a patch and leather go on."""
    parts = [_("Patch: {squares}.", squares=" ".join(cells))] if cells else []
    parts += [_("Leather: {squares}.", squares=all_of(leather))] if leather else []
    return " ".join(parts)


def explain(line: ScoreLine) -> str:
    """Why the line scores what it does."""
    facts = line.facts
    match line.rule.removeprefix("patchwork."):
        case "special-tile":
            return _("The 7×7 tile")
        case "level" if facts["idle"]:
            idle = ", ".join(counted(*pile) for pile in facts["idle"].items())
            return _(
                "{level}, does not score: {figures}", level=level_name(facts["level"]), figures=idle
            )
        case "level":
            return level_name(facts["level"])
        case "empty":
            return _(
                "{squares}, {rate} each",
                squares=counted("empty", facts["count"]),
                rate=facts["rate"],
            )
        case figure:
            return counted(figure, facts["count"])


def describe(word: Word) -> str:
    """A word of the notation, as people say it."""
    match word.name:
        case "buttons" | "empty" | "patches" | "patch-buttons":
            return counted(word.name, int(word.value))
        case "7x7":
            return _("The 7×7 tile").lower()
        case "first":
            return _("reached the end first")
        case "1" | "2" | "3" | "4" | "5":
            return level_name(int(word.name))
        case _:
            return word.spelling


WORDING = Wording(
    explain,
    describe,
    FAULTS,
    topics={
        **dict.fromkeys(("buttons", "empty"), "scoring"),
        **dict.fromkeys(("patches", "patch-buttons", "level"), "levels"),
    },
    deciders={"patchwork.first": N_("Tie-break: whoever reached the last space first.")},
)
