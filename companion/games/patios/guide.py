"""Patios' entries: the variants, a patio a player a round, and the coins."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from companion.core.scoring import Scored
from companion.games.patios import keys, round_view, wording
from companion.games.patios.patio_form import Place, ending_early, patio_form, patio_lines
from companion.interview import lines, menus, players
from companion.interview.entry_forms import seats_form
from companion.interview.form import DETAIL, KEYS, Change, Form, Glance
from companion.interview.guide import Entry, Guide
from companion.language import _, number
from companion.notation.lines import player_line
from companion.notation.statements import Statement, words_in
from companion.terminal.layout import Block, ledger
from companion.terminal.text import Style, paragraph, rule, styled, wrap
from scorers.patios import Table
from scorers.patios.limits import COINS

COINS_ROW, VARIANTS_ROW, TOTALS_ROW = "5", "6", "7"


def _evening(scored: Scored[Table]) -> list[Entry]:
    patios = [_patios(scored, seat) for seat in range(len(scored.names))]
    rounds = list(_rounds(scored, patios))
    entries = [players.entry(scored), _variants_entry(scored, has_begun=any(patios)), *rounds]
    if all(entry.is_answered for entry in entries):
        entries.append(_coins_entry(scored, patios))
    if any(patios):
        totals = partial(menus.notice, _("The secret totals"), partial(_totals, scored))
        entries.append(Entry(TOTALS_ROW, _("Show the secret totals"), totals, True, is_aside=True))
    return entries


def _one_form_each(held: Sequence[str], scored: Scored[Table]) -> list[Entry]:
    """For a table scored once: tokens held, and a patio. Earlier rounds can come as lines."""
    entries = [players.entry(scored)]
    for seat, name in enumerate(scored.names):
        patios = _patios(scored, seat)
        said = lines.said_by(scored, seat, lambda word: word.name != lines.LEFT)
        place = Place(seat, max(1, len(patios)), [it for it in said if it not in patios[:-1]], held)
        entries.append(_patio_entry(scored, str(seat + 1), name, place))
    return entries


def _patios(scored: Scored[Table], seat: int) -> list[Statement]:
    return patio_lines(scored.transcript.by_seat()[seat])


def _rounds(scored: Scored[Table], patios: Sequence[Sequence[Statement]]) -> Iterator[Entry]:
    """Every patio entered, and those still to come in the round being played."""
    is_reached = True
    for round_number in range(1, round_view.last_round(scored) + 1):
        is_whole = True
        for seat, name in enumerate(scored.names):
            said = patios[seat][round_number - 1 : round_number]
            if not said and (not is_reached or players.has_left(scored, seat)):
                continue
            label = _("Round {round} · {name}", round=round_number, name=name)
            entry = _patio_entry(
                scored, f"{round_number}{seat + 1}", label, Place(seat, round_number, said)
            )
            if round_number > 1 and all(len(own) < round_number for own in patios) and is_whole:
                entry = entry._replace(intro=partial(_between_rounds, scored, round_number))
            is_whole &= bool(said)
            yield entry._replace(group=_("Round {round}", round=round_number))
        is_reached &= is_whole


def _patio_entry(scored: Scored[Table], row: str, label: str, place: Place) -> Entry:
    is_needed = any(fault.at[:2] == (place.seat, place.round) for fault in scored.pending)
    name = scored.names[place.seat]
    return Entry(
        row,
        label,
        partial(patio_form, scored, label, place),
        bool(place.said) and not is_needed,
        lines.numbers_of(place.said),
        lambda: lines.in_words(scored.game, place.words),
        lambda: f"{name} {keys.SHORTHAND.spell(place.words) or ('-' if place.said else '…')}",
        is_needed=is_needed,
    )


def _between_rounds(scored: Scored[Table], next_round: int, width: int) -> list[str]:
    reminders = _(
        "Before the next round:\n"
        "- Discard balconies, Canes, played Improvements and the three pots of each trio.\n"
        "- Of each colour keep at most one pot face up and one dry; the Awning keeps one card "
        "more.\n"
        "- Turn Wells back. Two coins buy a pot or balcony from the sample.\n"
        "- When the Visitors come again, water first; then discard what is still dry."
    )
    title = rule(width, _("End of round {round}", round=next_round - 1))
    return [title, *_takings(scored, next_round - 1, width), *wrap(reminders, width)]


def _takings(scored: Scored[Table], round_number: int, width: int) -> list[str]:
    played = [] if scored.pending else round_view.outcomes_of(scored)
    said = (
        f"{name}: {round_view.instructions(own[round_number - 1])}"
        for name, own in zip(scored.names, played, strict=False)
        if 0 < round_number <= len(own)
    )
    return [line for text in said for line in paragraph(text, width, Style.GOOD, "  ")]


def _totals(scored: Scored[Table], width: int) -> list[str]:
    return ledger([(player.name, number(player.total)) for player in scored.sheet.players], width)


def _variants_entry(scored: Scored[Table], has_begun: bool) -> Entry:
    said = lines.directives(scored, "variant")
    return Entry(
        VARIANTS_ROW,
        _("Variants"),
        partial(_variants_form, scored, said),
        bool(said) or has_begun,
        lines.numbers_of(said),
        lambda: lines.in_words(scored.game, words_in(said)) if scored.table.variants else _("none"),
    )


def _variants_form(scored: Scored[Table], said: Sequence[Statement]) -> Form:
    by_key = {str(key): variant for key, variant in enumerate(wording.VARIANTS, start=1)}
    labels = {key: _(wording.VARIANTS[variant]) for key, variant in by_key.items()}

    def with_text(text: str) -> list[str]:
        """A number typed again takes its variant off."""
        typed = [
            menus.chosen(it, labels)
            for it in re.findall(r"[0-9]|[^\W\d]+", text)
            if it not in ("0", "n", "no")
        ]
        chosen = [variant for key, variant in by_key.items() if typed.count(key) % 2]
        return lines.rewritten(scored, said, [f"@variant {' '.join(chosen) or 'none'}"])

    def view(glance: Glance) -> list[Block]:
        chosen = (glance.scored or scored).table.variants
        rows: list[str] = []
        for key, variant in by_key.items():
            row = wrap(
                f"[{'x' if variant in chosen else ' '}] {key} {labels[key]}", glance.width, " " * 6
            )
            rows += (styled(line, Style.ACCENT) if variant in chosen else line for line in row)
        return [Block(rows, KEYS)]

    return Form(
        _("Any variants?"),
        lambda text: ending_early(scored, Change(with_text(text))),
        _("Type their numbers, or just Enter for the usual game. ?setup shows the set-up."),
        view=view,
        enter=_("done"),
        text="".join(f"{key} " for key, it in by_key.items() if it in scored.table.variants),
        lines=with_text,
    )


def _coins_entry(scored: Scored[Table], patios: Sequence[Sequence[Statement]]) -> Entry:
    """Coins change hands until the last round, so a figure given before it is only offered."""
    seats = range(len(scored.names))
    said = [
        it
        for seat in seats
        for it in lines.said_by(scored, seat, lambda word: word.name == "coins")
    ]
    coins = [player.coins for player in scored.table.players]

    def placed(held: list[int]) -> list[str]:
        new = (player_line(name, f"coins:{n}") for name, n in zip(scored.names, held, strict=False))
        return [*lines.rewritten(scored, said, (), lambda word: word.name != "coins"), *new]

    def form() -> Form:
        def takings(glance: Glance) -> list[Block]:
            return [Block([*_takings(scored, max(map(len, patios)), glance.width), ""], DETAIL)]

        hint = _("How many coins does each hold? Type the numbers in this order, with spaces.")
        return seats_form(_("Coins"), scored.names, coins, COINS, placed, hint)._replace(
            header=takings
        )

    return Entry(
        COINS_ROW,
        _("Coins"),
        form,
        any(patio.line <= it.line for it in said for patio in patios[it.seat or 0][-1:]),
        [it.line for it in said if all(word.name == "coins" for word in it.words)],
        lambda: ", ".join(f"{name} {n}" for name, n in zip(scored.names, coins, strict=False)),
    )


EVENING = Guide(_evening, kept=["variant"])
SCORE = Guide(partial(_one_form_each, ("trios", "points", "coins")))
ROUND = Guide(partial(_one_form_each, ("trios", "points")))
