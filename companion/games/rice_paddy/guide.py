"""Rice Paddy's entries: each round's Spirits and players, and the figures that they need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from companion.core.scoring import BadTable, Scored
from companion.errors import Refusal
from companion.games.rice_paddy import figure_forms, figures, keys
from companion.games.rice_paddy.harvest_form import calculator, harvest_form, pays
from companion.games.rice_paddy.rounds import Rounds, is_farming, is_of_a_round
from companion.games.rice_paddy.spirits_form import round_header, spirits_entry
from companion.games.rice_paddy.wording import cell_name
from companion.interview import lines, menus, players
from companion.interview.board import totals
from companion.interview.form import Change, Done, Form, Outcome
from companion.interview.guide import Entry, Guide
from companion.interview.menus import Option
from companion.language import _
from companion.notation.lines import player_line
from companion.notation.statements import words_in
from companion.notation.words import Word
from scorers import Fault
from scorers.rice_paddy import Player, Table, spirits
from scorers.rice_paddy.limits import LAST_MARKET, MOST_FARMERS
from scorers.rice_paddy.table import LAST_ROUND

FIGURES_ROW, WAY_ROW, LACKING_ROW, FIRST_FARMERS_ROW = "8", "9", "80", 81


def _evening(scored: Scored[Table]) -> list[Entry]:
    rounds = Rounds(scored)
    opening = _rounds_entry(scored, rounds, _("Rounds"), partial(_way_form, scored))
    if rounds.numbers != [LAST_ROUND]:
        return _with_the_rest(scored, [opening, *_tracked(scored, rounds)])
    last = list(_untracked(scored, rounds, ["rice", "spirits"]))
    if last and not any(entry.is_answered for entry in last):
        last[0] = last[0]._replace(preface=partial(_waiting_form, scored))
    return _with_the_rest(scored, [opening, *last])


def _final_count(scored: Scored[Table]) -> list[Entry]:
    return _with_the_rest(scored, _untracked(scored, Rounds(scored), ["rice", "spirits"]))


def _one_harvest(scored: Scored[Table]) -> list[Entry]:
    rounds = Rounds(scored)

    def form() -> Form:
        opened = partial(_opened, scored)
        return menus.whole_number(_("Round"), _("Which round?"), range(1, LAST_ROUND + 1), opened)

    entries = [
        _rounds_entry(scored, rounds, _("Round"), form),
        *_untracked(scored, rounds, ["spirits"]),
    ]
    return _with_the_rest(scored, entries, asks_farmers=False)


def _with_the_rest(
    scored: Scored[Table], rounds: Iterable[Entry], asks_farmers: bool = True
) -> list[Entry]:
    entries = [players.entry(scored), *rounds]
    is_over = asks_farmers and all(entry.is_answered for entry in entries)
    entries += _farmers_entries(scored, is_over)
    if scored.table.harvest:
        entries.append(_figures_entry(scored))
    return [*entries, *(_lacking_entry(scored, fault, entries) for fault in scored.pending[:1])]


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
    said = lines.directives(scored, "round")
    if len(said) > 1:
        raise Refusal(_("Several rounds are entered already. Correct them from the board."))
    changed = lines.rewritten(scored, said, [f"@round {number}"])
    return Change(changed)


def _way_form(scored: Scored[Table]) -> Form:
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


def _tracked(scored: Scored[Table], rounds: Rounds) -> Iterator[Entry]:
    asked = rounds.following or max(rounds.numbers, default=0)
    for number in sorted({*rounds.numbers, asked} - {0}):
        if entry := spirits_entry(scored, rounds, number, is_asked=number == asked):
            yield entry
        shown = ["goal"] if number < LAST_ROUND else []
        shown += ["spent", "counted"] if number <= LAST_MARKET else ["counted"]
        for seat in range(len(scored.names)):
            yield from _player_entries(scored, rounds, number, seat, number == asked, shown)


def _untracked(scored: Scored[Table], rounds: Rounds, shown: Sequence[str]) -> Iterator[Entry]:
    """Each player's form has their Spirits too."""
    for number in rounds.numbers:
        for seat in range(len(scored.names)):
            yield from _player_entries(
                scored, rounds, number, seat, number == rounds.numbers[-1], shown
            )


def _player_entries(
    scored: Scored[Table],
    rounds: Rounds,
    number: int,
    seat: int,
    is_asked: bool,
    shown: Sequence[str],
) -> Iterator[Entry]:
    """None for a player who has left, unless something was entered for them."""
    wanted = is_of_a_round if "spirits" in shown or number == LAST_ROUND else is_farming
    said, name = rounds.said(number, seat, wanted), scored.names[seat]
    if not said and seat not in rounds.playing:
        return
    standing = list(filter(wanted, words_in(said)))
    label = _("Round {round} · {name}", round=number, name=name)

    def placed(words: list[Word]) -> list[str]:
        old = [*said, *rounds.has_more_to_say(number, seat)]
        return rounds.rewritten(number, old, [lines.entry_line(name, words)], wanted)

    def form() -> Form:
        plain = harvest_form(scored, label, seat, number, standing, placed, shown)
        if "spirits" in shown:
            return plain
        return plain._replace(
            answer=lambda text: _moving_on(scored, plain.answer(text)),
            header=round_header(scored, number)
            if number == LAST_ROUND and seat == rounds.playing[0] and not said
            else plain.header,
        )

    is_answered = not is_asked or rounds.has_farmed(number, seat, wanted)
    yield Entry(
        f"{number}{seat + 1}",
        label,
        form,
        is_answered,
        lines.numbers_of(said),
        lambda: lines.in_words(scored.game, standing),
        lambda: f"{name} {keys.SHORTHAND.spell(standing) or ('-' if is_answered else '…')}",
    )


def _moving_on(scored: Scored[Table], outcome: Outcome) -> Outcome:
    """A form that completes a round opens the next, so that a line typed there belongs to it."""
    if isinstance(outcome, Change):
        with suppress(BadTable):
            if following := Rounds(scored.with_lines(outcome.lines)).following:
                return outcome._replace(lines=[*outcome.lines, f"@round {following}"])
    return outcome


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


def _figures_entry(scored: Scored[Table]) -> Entry:
    held = {
        cell: scored.table.harvest[cell] for cell in figures.CELLS if cell in scored.table.harvest
    }
    return Entry(
        FIGURES_ROW,
        _("Harvest figures"),
        partial(figure_forms.choosing, held, held, partial(figure_forms.with_figure, scored)),
        True,
        lines.numbers_of(lines.directives(scored, "harvest")),
        lambda: "; ".join(f"{cell_name(cell)}: {rice}" for cell, rice in held.items()),
        lambda: _("Harvest figures"),
        is_aside=True,
    )


def _lacking_entry(scored: Scored[Table], fault: Fault, entries: Sequence[Entry]) -> Entry:
    """A figure that the board shows, or the rice that is really on the table."""
    seat, number = int(fault.at[0] or 0), int(fault.at[1] or 0)
    name = scored.names[seat]

    def counted(rice: int) -> Change:
        line = player_line(name, f"counted:{rice}")
        return Change(Rounds(scored).rewritten(number, (), [line], is_farming))

    def figure(rice: int) -> Change:
        change = figure_forms.with_figure(scored, fault.facts["cell"], rice)
        after = lines.tried(scored.game, change.lines, scored.conditions)
        paid = "" if after.pending else f"{name}: {pays(after, seat, number)}"
        return change._replace(say=f"{paid} {change.say}".strip())

    def form() -> Form:
        if "cell" in fault.facts:
            cell, placing = fault.facts["cell"], fault.facts["is_for_placing"]
            note = _("Spirits 17 and 21 need the figures of every paddy that they could go on.")
            asked = figure_forms.cell_form(cell, figure, note if placing else "")
        else:
            question = _(
                "In round {round} {name} spent {spent}, but by my count had only {held}. How much "
                "rice was left after paying?",
                round=number,
                name=name,
                **fault.facts,
            )
            asked = menus.whole_number(name, question, figure_forms.RICE, counted)
        cause = next((it for it in entries if it.number == f"{number}{seat + 1}"), None)
        return asked._replace(back=cause.form if cause else None)

    return Entry(LACKING_ROW, _("Still needed"), form, False, is_needed=True)


def _standing(scored: Scored[Table]) -> str:
    """A round that is only just opened has not paid yet."""
    last_line = scored.lines[-1] if scored.lines else ""
    is_fresh = last_line.startswith("@round ") and not scored.pending
    return totals(scored.with_lines(scored.lines[:-1]) if is_fresh else scored)


EVENING = Guide(_evening, standing=_standing)
SCORE = Guide(_final_count, lambda memory, seed: [f"@round {LAST_ROUND}"], standing=totals)
HARVEST = Guide(_one_harvest)
