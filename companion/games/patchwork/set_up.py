"""How a solo game is set up. Each setting is a line, and is remembered for next time."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.core import editing
from companion.core.forms import DONE
from companion.core.guide import Entry
from companion.core.questions import Change, Question, ask_for
from companion.core.scoring import Scored
from companion.fields.base import Context, Field
from companion.fields.composite import Group
from companion.fields.controls import Edits, Option, Section, Select
from companion.games.patchwork.notation import FULL, LIGHT, OURS, REAL, SETTINGS, quilt_line
from companion.games.patchwork.position import Position
from companion.games.patchwork.wording import LEVELS
from companion.language import N_, _
from scorers.patchwork import Deck
from scorers.patchwork.components import LEATHER_SPACES, Layout
from scorers.patchwork.quilt import Quilt

SET_UP = "set-up"
# The mode in which the whole game is kept but for the quilt. Its line says `full`.
NO_QUILT = "no-quilt"


class Settings(NamedTuple):
    """What is chosen before the first move."""

    level: str = "1"
    deck: str = Deck.NORMAL
    cards: str = OURS
    leather: str = Layout.ORIGINAL
    mode: str = FULL


class Setting(Field[str]):
    """One of a few values. The label, the hint and each value's name are messages."""

    blank = ""

    def __init__(self, label: str, names: Mapping[str, str], hint: str = "") -> None:
        self.label, self.names, self._hint = label, names, hint

    def edited(self, value: str, edits: Edits, path: str) -> str:
        return str(edits.get(path, value))

    def own_sections(self, value: str, context: Context) -> Sequence[Section]:
        options = [Option(str(choice), _(name)) for choice, name in self.names.items()]
        hint = _(self._hint) if self._hint else ""
        return [Section([Select(context.path, _(self.label), str(value), options, hint)])]


FIELDS = {
    "level": Setting(
        N_("Level"),
        {str(level): name for level, name in LEVELS.items()},
        N_("From the easiest to the hardest."),
    ),
    "deck": Setting(
        N_("Deck"),
        {Deck.NORMAL: N_("Normal"), Deck.TACTICAL: N_("Tactical")},
        N_("A tactical card shows its budget on its back."),
    ),
    "cards": Setting(N_("Cards"), {OURS: N_("Drawn for me"), REAL: N_("I draw real ones")}),
    "leather": Setting(
        N_("1×1 patches"),
        {layout: ", ".join(map(str, spaces)) for layout, spaces in LEATHER_SPACES.items()},
        N_("The spaces of your time board on which the small leather patches lie."),
    ),
    "mode": Setting(
        N_("Keep track of"),
        {FULL: N_("Everything"), NO_QUILT: N_("All but my quilt"), LIGHT: N_("Only the Automa")},
        N_("With your quilt, I show where each patch goes and count it for you."),
    ),
}
FORM = Group(Settings(), **FIELDS)


def set_up_entry(scored: Scored[Position]) -> Entry:
    """All the settings, on one form."""
    said = (line for name in (*SETTINGS, "seed") for line in editing.directive_lines(scored, name))
    return Entry(
        SET_UP,
        _("Set-up"),
        partial(_question, scored),
        bool(scored.table.game),
        lines=editing.line_numbers(said),
        summary=partial(_summary, scored),
    )


def _settings(scored: Scored[Position]) -> Settings:
    """As the lines have them or, until the game is set up, as they were last time."""
    position, memory = scored.table, scored.conditions.memory
    kept = {name: memory.get(f"patchwork/{name}", "") for name in FIELDS if not position.game}
    values = {name: value for name, value in kept.items() if value in FIELDS[name].names}
    is_blind = not position.game.state.quilt if position.game else values.get("mode") == NO_QUILT
    values |= {name: value for name, value in position.facts.items() if name in FIELDS}
    if is_blind and not position.is_light:
        values["mode"] = NO_QUILT
    return Settings(**values)


def _summary(scored: Scored[Position]) -> str:
    settings = _settings(scored)._asdict()
    return ", ".join(_(FIELDS[name].names[settings[name]]) for name in ("level", "deck"))


def _question(scored: Scored[Position]) -> Question:
    game, before = scored.table.game, _settings(scored)
    # The moves so far depend on the deck and the mode.
    names = ["level", "cards", "leather"] if game and game.events else list(FIELDS)

    def answer(settings: Settings) -> Change:
        values = {name: str(getattr(settings, name)) for name in names}
        old = [line for name in names for line in editing.directive_lines(scored, name)]
        new = [f"@{name} {FULL if value == NO_QUILT else value}" for name, value in values.items()]
        if "mode" in values:
            old += editing.directive_lines(scored, "quilt")
            quilt = (game and game.state.quilt) or Quilt()
            new += [quilt_line(quilt)] if settings.mode == FULL else []
        # What came as an option, such as --light, is for this game alone.
        given = {} if game else scored.table.facts
        remember = {
            f"patchwork/{name}": value
            for name, value in values.items()
            if value != given.get(name) or value == FULL
        }
        return Change(editing.rewritten(scored, old, new), remember=remember)

    question = ask_for(_("Set up the Automa"), FORM.only(*names), before, answer)
    is_as_last_time = not game and "patchwork/level" in scored.conditions.memory
    return question._replace(default=DONE if is_as_last_time else "")
