"""Rice Paddy in words."""

from collections.abc import Iterable

from companion.core.game import Wording
from companion.games.rice_paddy.fields import PIECES
from companion.games.rice_paddy.spelling import paddy_of
from companion.language import N_, _, all_of, ngettext
from companion.notation.terms import NONE
from companion.notation.words import Word
from scorers import ScoreLine
from scorers.rice_paddy import Cell, Paddy
from scorers.rice_paddy.table import COLUMNS
from scorers.sheet import Facts

_NO_BREAK = "\N{NO-BREAK SPACE}"

INKS = {"black": N_("black"), "grey": N_("grey")}
PESTS = {
    "clean": N_("no pests"),
    "insect": N_("one insect"),
    "weed": N_("one weed"),
    "infested": N_("two or more pests"),
}
ROW_HEADINGS = {
    "clean": N_("clean"),
    "insect": N_("insect"),
    "weed": N_("weed"),
    "infested": N_("infested"),
}
INK_TITLES = {"black": N_("Black figures, rounds 1 to 6"), "grey": N_("Grey figures, round 7")}
REMINDERS = {
    1: N_("Draft Spirits first: draw 4, keep one and pass left, until you have 3."),
    4: N_("Draft from the second deck first: draw 4, keep one and pass right, until you have 3."),
    6: N_("Rice planted in round 6 grows at once, and there is no market."),
    7: N_(
        "Round 7 has no rain and no new Spirit, and only passive Spirits work. Drain everything; "
        "you may only clear pests and harvest, at the grey figures."
    ),
}

FAULTS = {
    "missing-cell": N_(
        'The board\'s {cell}, is not known. Add the line "{line}" with that '
        "figure for N, or fill it in with: companion rice-paddy table"
    ),
    "better-pays-less": N_(
        "{better} pays {less}, which is less than {cell} with {rice}. Check the board."
    ),
    "paddy-size": N_("A paddy has 1 to {most} hexes. Spirits are written as in spirits:7,21."),
    "too-many-paddies": N_("No field has this many paddies. Put each round under its own @round."),
    "cut-too-many": N_("This cuts more hexes than the paddy has. The most is {hexes}."),
    "much-cut": N_(
        "Cutting {count} hexes takes {needed} farmers, and a player has at most {most}. Count "
        "them again."
    ),
    "big-field": N_("{count} hexes is more than a field's usual {most}. Count them again."),
    "no-such-spirit": N_("There is no Spirit {spirit}. They run from 1 to 40."),
    "spirit-taken": N_(
        "{owner} has Spirit {spirit} already. List a Spirit only when it is played."
    ),
    "too-many-spirits": N_("A player plays {most} Spirits, and this makes {count}. Check them."),
    "early-spirits": N_("{count} Spirits by round {round} is more than one a round. Check them."),
    "too-many-farmers": N_("A player has at most {most} farmers. Count them again."),
    "overspent": N_(
        "This spends {spent} rice, but only {held} is held. Correct it, or add rice:N."
    ),
    "late-market": N_("Round {round} has no market, yet rice is spent. Check the round."),
    "late-goal": N_("Round 7 has no goals, yet one is claimed. Check the round."),
    "skipped-rounds": N_("A round before {round} is missing. Add rice:N for what {name} holds."),
}
_PLAIN_LINES = {
    "start": N_("Started with {rice}"),
    "rice": N_("Counted {rice} before the harvest"),
    "counted": N_("Counted {rice} on the table"),
    "robbed": N_("Taken by {name} with Spirit 14"),
    "goal": N_("Goals"),
    "market": N_("Market"),
}
_AMOUNTS = {
    "start": N_("starts with {rice} rice"),
    "rice": N_("{rice} rice"),
    "counted": N_("{rice} counted"),
    "goal": N_("{rice} from goals"),
    "spent": N_("{rice} spent"),
}


def cell_name(cell: Cell) -> str:
    """As the board shows it: colour, row and hexes."""
    return ngettext(
        "{ink} figure, {row}, {n} hex",
        "{ink} figure, {row}, {n} hexes",
        cell.column,
        ink=_(INKS[cell.ink]),
        row=_(PESTS[cell.row]),
    )


def spirit_list(spirits: Iterable[object]) -> str:
    """Spirits, by their numbers."""
    numbers = list(map(str, spirits))
    return ngettext("Spirit {numbers}", "Spirits {numbers}", len(numbers), numbers=all_of(numbers))


def paddy_name(paddy: Paddy) -> str:
    """A paddy's size and what is on it."""
    parts = [PIECES.counted("hex", paddy.hexes), *[_("fertilised")] * paddy.fertilised]
    parts += PIECES.listed({"insect": paddy.insects, "weed": paddy.weeds})
    parts += [ngettext("{n} cut", "{n} cut", paddy.cut)] * bool(paddy.uncut)
    return ", ".join(parts)


def explain(line: ScoreLine) -> str:
    """Why a line of the sheet scores what it does."""
    facts = line.facts
    match line.rule.removeprefix("rice-paddy."):
        case "harvest" if facts["times"] > 1:
            return _("{paddy}: {cell}, twice for Spirit 40", **_paddy_and_cell(facts))
        case "harvest":
            return _("{paddy}: {cell}", **_paddy_and_cell(facts))
        case "rot":
            return _("Spirit 8, for what rots of {paddy}: {cell}", **_paddy_and_cell(facts))
        case "uncut":
            return _("{paddy}: it rots", paddy=paddy_name(facts["paddy"]))
        case "paddy-bonus":
            return ngettext(
                "Spirit 36: {n} paddy cut", "Spirit 36: {n} paddies cut", facts["paddies"]
            )
        case "spirits":
            return _("Played {spirits}", spirits=spirit_list(facts["spirits"]))
        case "gift":
            return _payer(facts["spirit"], facts["repeated"])
        case "theft" if facts["names"]:
            thief = _payer(14, facts["repeated"])
            return _("{spirit}: from {names}", spirit=thief, names=all_of(facts["names"]))
        case "theft":
            return _("{spirit}: nobody else has rice", spirit=_payer(14, facts["repeated"]))
        case "farmers":
            return ngettext("Spirit 39: {n} farmer", "Spirit 39: {n} farmers", facts["farmers"])
        case rule:
            return _(_PLAIN_LINES[rule], rice=facts.get("counted"), name=facts.get("by"))


def _paddy_and_cell(facts: Facts) -> Facts:
    paddy = paddy_name(facts["paddy"])
    if facts["spirits"]:
        paddy = _("{paddy}, with {spirits}", paddy=paddy, spirits=spirit_list(facts["spirits"]))
    return {"paddy": paddy, "cell": cell_name(facts["cell"])}


def _payer(spirit: int, repeated: bool) -> str:
    return _("Spirit 37 repeats {number}", number=spirit) if repeated else spirit_list([spirit])


def describe(word: Word) -> str:
    """A word of the notation, as people would say it."""
    match word.name:
        case "paddy":
            return _("paddy ({paddy})", paddy=paddy_name(paddy_of(word.value)))
        case "spirits":
            return "" if word.value == NONE.name else spirit_list(word.value.split(","))
        case "farmers":
            return PIECES.counted("farmers", int(word.value))
        case name:
            return _(_AMOUNTS[name], rice=word.value) if name in _AMOUNTS else ""


def _name_facts(facts: Facts) -> Facts:
    named = {key: cell_name(fact) for key, fact in facts.items() if isinstance(fact, Cell)}
    if cell := facts.get("cell"):
        columns = " ".join("N" if column == cell.column else "-" for column in COLUMNS)
        named["line"] = f"@harvest {cell.ink} {cell.row} {columns}".replace(" ", _NO_BREAK)
    return named


WORDING = Wording(
    explain,
    describe,
    FAULTS,
    name_facts=_name_facts,
    topics={
        "rot": "spirit-8",
        "uncut": "partial-harvest",
        "paddy-bonus": "spirit-36",
        "theft": "spirit-14",
        "robbed": "spirit-14",
        "farmers": "spirit-39",
        "goal": "goals",
        **dict.fromkeys(("spirits", "gift"), "spirits"),
        **dict.fromkeys(("start", "counted"), "rice"),
    },
    notes=("rice-paddy.uncut",),
    deciders={
        "rice-paddy.highest-spirit": N_("Tie-break: the highest-numbered Spirit ranks higher.")
    },
)
