"""How a solo game is set up. Each answer is a line, and is remembered for next time."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.patchwork.notation import FULL, LIGHT, OURS, REAL, SETTINGS
from companion.games.patchwork.position import Position
from companion.games.patchwork.wording import level_name
from companion.interview import lines, menus
from companion.interview.form import Change, Form
from companion.interview.guide import Entry
from companion.interview.menus import Option
from companion.language import N_, _
from scorers.patchwork import Deck
from scorers.patchwork.components import LEATHER_SPACES, MARKER_BY_LEVEL, Layout

NUMBER = "s"
# In the order asked. The game starts once it has a level and a deck, so the deck is last.
QUESTIONS = {
    "mode": N_("What shall I keep track of?"),
    "level": N_("The Automa's level?"),
    "cards": N_("Who draws the cards?"),
    "leather": N_("Where are your leather patches?"),
    "deck": N_("Which deck?"),
}
# What a game does without a line for them.
_UNSAID = {"mode": FULL, "cards": OURS, "leather": Layout.ORIGINAL}


def choices(setting: str) -> dict[str, str]:
    """A setting's values, in words."""
    by_setting: dict[str, dict[str, str]] = {
        "mode": {FULL: _("The whole game"), LIGHT: _("Light mode: only the Automa")},
        "level": {str(level): level_name(level) for level in MARKER_BY_LEVEL},
        "cards": {OURS: _("The program draws"), REAL: _("I draw real cards")},
        "leather": {
            layout: _("Leather on {spaces}", spaces=", ".join(map(str, spaces)))
            for layout, spaces in LEATHER_SPACES.items()
        },
        "deck": {
            Deck.NORMAL: _("Normal deck"),
            Deck.TACTICAL: _("Tactical deck: shows the next budget"),
        },
    }
    return by_setting[setting]


def entry(scored: Scored[Position]) -> Entry:
    """All the settings, as one row of the board."""
    shown = [it for name in (*SETTINGS, "seed") for it in lines.directives(scored, name)]
    is_answered = bool(scored.table.game)
    return Entry(
        NUMBER,
        _("Set-up"),
        partial(_menu if is_answered else _next_question, scored),
        is_answered,
        lines.numbers_of(shown),
        lambda: _summary(_UNSAID | dict(scored.table.facts)),
        lambda: _("Set-up"),
    )


def question(scored: Scored[Position], setting: str, is_remembered: bool = True) -> Form:
    """One setting. Enter alone keeps what it is, or was last time."""
    labels = choices(setting)
    now = scored.table.facts.get(setting) or _last_time(scored).get(setting)
    options = [
        Option(label, partial(_chosen, scored, {setting: value}, is_remembered))
        for value, label in labels.items()
    ]
    default = list(labels).index(now) + 1 if now in labels else 1
    return menus.choice(_(QUESTIONS[setting]), options, str(default))


def _last_time(scored: Scored[Position]) -> dict[str, str]:
    kept = {name: scored.conditions.memory.get(f"patchwork/{name}", "") for name in QUESTIONS}
    return {name: value for name, value in kept.items() if value in choices(name)}


def _summary(values: Mapping[str, str]) -> str:
    return "; ".join(choices(name)[values[name]] for name in QUESTIONS if name in values)


def _next_question(scored: Scored[Position]) -> Form:
    facts = scored.table.facts
    setting = next(name for name in QUESTIONS if name not in facts)
    form, last = question(scored, setting), {"mode": FULL, **_last_time(scored), **facts}
    if earlier := list(QUESTIONS)[: list(QUESTIONS).index(setting)]:
        said = lines.directives(scored, earlier[-1])
        return form._replace(back=lambda: Change(lines.rewritten(scored, said, ())))
    if not set(QUESTIONS) <= set(last):
        return form
    same = partial(_chosen, scored, {name: last[name] for name in QUESTIONS}, False)
    text = f"{_('Set up as last time?')} {_summary(last)}."
    return menus.yes_no(text, same, lambda: form, default=True, title=_("Set-up"))


def _menu(scored: Scored[Position]) -> Form:
    values = _UNSAID | dict(scored.table.facts)
    options = [Option(choices(it)[values[it]], partial(question, scored, it)) for it in QUESTIONS]
    return menus.choice(_("What do you want to change?"), options)


def _chosen(scored: Scored[Position], values: Mapping[str, str], is_remembered: bool) -> Change:
    game, facts = scored.table.game, _UNSAID | dict(scored.table.facts)
    if (
        game
        and game.events
        and any(values.get(it, facts[it]) != facts[it] for it in ("mode", "deck"))
    ):
        raise Refusal(_("The moves so far depend on this. Go back to the first turn to change it."))
    old = [it for name in values for it in lines.directives(scored, name)]
    new: Sequence[str] = [f"@{name} {value}" for name, value in values.items()]
    remember = {f"patchwork/{name}": value for name, value in values.items() if is_remembered}
    return Change(lines.rewritten(scored, old, new), remember=remember)
