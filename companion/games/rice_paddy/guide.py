"""Rice Paddy's entries: each round's Spirits and players, and the figures that they need."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from companion.core.scoring import Scored
from companion.games.rice_paddy.figure_entries import figures_entry, lacking_entry
from companion.games.rice_paddy.harvest_form import calculator
from companion.games.rice_paddy.round_entries import tracked, untracked
from companion.games.rice_paddy.rounds import Rounds
from companion.interview import lines, menus, players
from companion.interview.board import totals
from companion.interview.form import Change, Done, Form
from companion.interview.guide import Entry, Guide
from companion.interview.menus import Option
from companion.language import _
from companion.notation.lines import player_line
from companion.terminal.text import wrap
from scorers.rice_paddy import Player, Table, spirits
from scorers.rice_paddy.limits import MOST_FARMERS
from scorers.rice_paddy.table import LAST_ROUND

WAY_ROW, FIRST_FARMERS_ROW = "9", 81


def _evening(scored: Scored[Table]) -> list[Entry]:
    rounds = Rounds(scored)
    opening = _rounds_entry(scored, rounds, _("Rounds"), partial(_way_form, scored))
    if rounds.numbers != [LAST_ROUND]:
        return _with_the_rest(scored, [opening, *tracked(scored, rounds)])
    last = list(untracked(scored, rounds, ["rice", "spirits"]))
    if last and not any(entry.is_answered for entry in last):
        last[0] = last[0]._replace(preface=partial(_waiting_form, scored))
    return _with_the_rest(scored, [opening, *last])


def _final_count(scored: Scored[Table]) -> list[Entry]:
    return _with_the_rest(scored, untracked(scored, Rounds(scored), ["rice", "spirits"]))


def _one_harvest(scored: Scored[Table]) -> list[Entry]:
    rounds = Rounds(scored)

    def form() -> Form:
        opened = partial(_opened, scored)
        return menus.whole_number(_("Round"), _("Which round?"), range(1, LAST_ROUND + 1), opened)

    entries = [
        _rounds_entry(scored, rounds, _("Round"), form),
        *untracked(scored, rounds, ["spirits"]),
    ]
    return _with_the_rest(scored, entries, asks_farmers=False)


def _with_the_rest(
    scored: Scored[Table], rounds: Iterable[Entry], asks_farmers: bool = True
) -> list[Entry]:
    entries = [players.entry(scored), *rounds]
    is_over = asks_farmers and all(entry.is_answered for entry in entries)
    entries += _farmers_entries(scored, is_over)
    if scored.table.harvest:
        entries.append(figures_entry(scored))
    return [*entries, *(lacking_entry(scored, fault, entries) for fault in scored.pending[:1])]


def _rounds_entry(
    scored: Scored[Table], rounds: Rounds, label: str, form: Callable[[], Form]
) -> Entry:
    said = lines.numbers_of(lines.directives(scored, "round"))
    return Entry(
        WAY_ROW,
        label,
        form,
        bool(rounds.numbers),
        said,
        lambda: ", ".join(map(str, rounds.numbers)),
    )


def _opened(scored: Scored[Table], number: int) -> Change:
    return Change(lines.rewritten(scored, lines.directives(scored, "round"), [f"@round {number}"]))


def _way_form(scored: Scored[Table]) -> Form:
    if lines.has_entries(scored.transcript):
        text = _(
            'The rounds are under way. To skip to a later one, type a line such as "@round 7".'
        )
        return menus.notice(_("Rounds"), partial(wrap, text))
    options = [
        Option(_("Count the rice for us, round by round"), partial(_opened, scored, 1)),
        Option(
            _("We keep our own rice: just harvests when we ask, and the end"),
            partial(_opened, scored, LAST_ROUND),
        ),
    ]
    return menus.choice(_("How shall we keep score?"), options, "1", _("?setup shows the set-up."))


def _waiting_form(scored: Scored[Table]) -> Form:
    options = [
        Option(_("Work out a harvest"), partial(calculator, scored)),
        Option(_("Round 7 and the final count"), Done),
    ]
    return menus.choice(_("Rounds 1 to 6"), options, "1")


def _farmers_entries(scored: Scored[Table], is_over: bool) -> Iterator[Entry]:
    for seat, player in enumerate(scored.table.players):
        said = lines.said_by(scored, seat, lambda word: word.name == "farmers")
        scores = spirits.FARMERS_SCORE in player.spirits() and not players.has_left(scored, seat)
        if said or (is_over and scores):
            yield Entry(
                str(FIRST_FARMERS_ROW + seat),
                _("Farmers: {name}", name=player.name),
                partial(_farmers_form, scored, seat, player),
                bool(said),
                lines.numbers_of(said),
                partial(str, player.farmers),
            )


def _farmers_form(scored: Scored[Table], seat: int, player: Player) -> Form:
    def placed(farmers: int) -> Change:
        said = lines.said_by(scored, seat, lambda word: word.name == "farmers")
        line = player_line(player.name, f"farmers:{farmers}")
        return Change(lines.rewritten(scored, said, [line], lambda word: word.name != "farmers"))

    question = _("Farmers owned, for Spirit 39?")
    return menus.whole_number(
        player.name, question, range(MOST_FARMERS + 1), placed, player.farmers
    )


def _standing(scored: Scored[Table]) -> str:
    """A round that is only just opened has not paid yet."""
    last_line = scored.lines[-1] if scored.lines else ""
    is_fresh = last_line.startswith("@round ") and not scored.pending
    return totals(scored.with_lines(scored.lines[:-1]) if is_fresh else scored)


EVENING = Guide(_evening, standing=_standing, corrected=("ruling", "harvest"))
SCORE = Guide(_final_count, lambda memory, seed: [f"@round {LAST_ROUND}"], standing=totals)
HARVEST = Guide(_one_harvest)
