"""Rice Paddy's questions about a player's round: their Spirits, and then their work."""

from collections.abc import Iterator
from functools import partial

from companion.core import editing, figures, reasons
from companion.core.forms import Preview
from companion.core.game import Memory
from companion.core.questions import Action, Change, Open, Outcome, Question, confirm
from companion.core.scoring import Scored
from companion.core.slots import Slot, confirm_empty, ruling_preview
from companion.core.views import Block, Text, Tone
from companion.errors import Refusal
from companion.games.rice_paddy import harvest_table, round_view
from companion.games.rice_paddy.fields import NEW_SPIRIT
from companion.games.rice_paddy.rounds import Round, new_rulings
from companion.games.rice_paddy.wording import REMINDERS, spirit_list
from companion.language import N_, _
from scorers.rice_paddy import Table, Turn, spirits
from scorers.rice_paddy.limits import SPIRITS_A_PLAYER
from scorers.rice_paddy.table import LAST_ROUND


def reminder(number: int) -> list[Block]:
    """What is special about a round, if anything is."""
    return [Text(_(REMINDERS[number]))] if number in REMINDERS else []


def harvest_preview(table: Scored[Table], seat: int, number: int) -> Preview:
    """What a seat's paddies pay, with the reasons."""
    if figures.missing(table):
        return _no_points(_("This needs a figure from the board, which is asked next."))
    player = table.sheet.players[seat]
    lines = round_view.lines_of(player, number, round_view.HARVEST_RULES)
    summary = _("The harvest pays {rice}.", rice=round_view.harvest_of(player, number))
    return Preview(summary, [reasons.ledger(table.game, lines)])


def spirits_question(
    played: Round, slot: Slot[Table, tuple[int | None, ...]], title: str
) -> Question:
    """This round's one card, or all of those that we do not know."""
    number, is_one_card = played.number, slot.field is NEW_SPIRIT
    earlier = played.scored.table.players[slot.seat].spirits(number - 1)

    def answer(cards: tuple[int | None, ...]) -> Outcome:
        count, usual = len(earlier) + sum(map(bool, cards)), min(number, SPIRITS_A_PLAYER)
        save = partial(Change, slot.tried(cards).lines)
        if played.is_in_a_game and not played.is_tracked and count < usual:
            doubt = N_(
                "A player has {usual} Spirits by now, and {name} has entered {count}. Is that all?"
            )
            return confirm(_(doubt, usual=usual, name=slot.name, count=count), save)
        return save() if any(cards) or (earlier and not is_one_card) else confirm_empty(title, save)

    def preview(table: Scored[Table]) -> Preview:
        cards = table.table.players[slot.seat].turn(number).spirits
        return Preview(spirit_list(cards) if cards else "")

    why = _("Enter all your Spirit cards, by number. Some score, and the highest breaks a tie.")
    view: list[Block] = [Text(why)]
    if is_one_card:
        secret = Text(_("Choose in secret, and show the cards together."))
        view = [] if any(map(played.has_chosen, played.playing)) else [*reminder(number), secret]
    elif earlier:
        known = spirit_list(earlier)
        view = [Text(_("We have {spirits} already. Enter any others.", spirits=known))]
    return slot.question(title, view, preview, answer)._replace(tried=None)


def work_question(played: Round, slot: Slot[Table, Turn], title: str) -> Question:
    """Paddies, goals and spending. Only the latest round has advice."""
    seat = slot.seat

    def answer(turn: Turn) -> Outcome:
        table = slot.tried(turn)
        if problem := _overspending(table, seat, played.number):
            raise Refusal(problem)
        save = partial(_saved, table, seat, played.number)
        doubts = [Text(doubt, Tone.WARNING) for doubt in _doubts(played, seat, turn)]
        return confirm(_("Is that right?"), save, view=doubts) if doubts else save()

    view = _work_view(played, seat) if played.is_in_a_game else []
    question = slot.question(title, view, partial(_work_preview, played, seat), answer)
    if played.number > 1 and harvest_table.known_to(played.scored):
        correct = Action("figures", _("Correct a board figure"), partial(Open, harvest_table.GRID))
        question = question._replace(actions=[correct])
    return question if played.is_latest else question._replace(tried=None)


def _doubts(played: Round, seat: int, turn: Turn) -> Iterator[str]:
    """What a stray Enter or 0 may have caused, and would cost a lot of rice."""
    player = played.scored.table.players[seat]
    if turn.rice is not None and not turn.paddies:
        yield _("{name} harvests no paddy.", name=player.name)
    is_paid_for_rot = spirits.ROT_PAYS in player.spirits(played.number)
    if not is_paid_for_rot and any(paddy.hexes and not paddy.cut for paddy in turn.paddies):
        yield _("A paddy has no hex cut, so it pays nothing.")
    if turn.counted not in (None, played.turn(seat).counted):
        text = N_("{name} holds {rice} rice in all at the end of this round, whatever we counted.")
        yield _(text, name=player.name, rice=turn.counted)


def _work_view(played: Round, seat: int) -> list[Block]:
    """What the whole table needs is said once on a shared screen, on the first player's form."""
    number, view = played.number, list[Block]()
    if not any(map(played.is_over_for, played.playing)):
        if number == LAST_ROUND:
            view += reminder(number)
        elif not played.scored.pending:
            view += round_view.spirits_view(played.scored, number)
    if number == LAST_ROUND and played.is_tracked and not played.is_over_for(seat):
        text = _("Count your rice at the end. If our total is wrong, give the true one.")
        view.append(Text(text))
    return view


def _work_preview(played: Round, seat: int, table: Scored[Table]) -> Preview:
    number, turn = played.number, table.table.players[seat].turn(played.number)
    if problem := _overspending(table, seat, number):
        return Preview(problem=problem)
    if figures.missing(table) or not played.is_in_a_game:
        return harvest_preview(table, seat, number)
    if table.pending:
        return _no_points(_("This leaves too little rice for a later market."))
    if new_rulings(played.scored, table):
        return ruling_preview()
    player = table.sheet.players[seat]
    harvest, held = round_view.harvest_of(player, number), round_view.rice_held(player, number)
    if turn.rice is not None and turn.rice + harvest == held:
        summary = _(
            "{rice} held + {harvest} harvested = {held}", rice=turn.rice, harvest=harvest, held=held
        )
    elif harvest and not played.is_over_for(seat):
        summary = _("Take {rice} for the harvest. Total: {held}", rice=harvest, held=held)
    else:
        summary = _("Total: {points}", points=held)
    lines = round_view.lines_of(player, number, round_view.WORK_RULES)
    return Preview(summary, [reasons.ledger(table.game, lines)])


def _no_points(why: str) -> Preview:
    return Preview(details=[Text(why)])


def _overspending(table: Scored[Table], seat: int, number: int) -> str:
    for fault in table.pending:
        if fault.code == "overspent" and fault.at[:2] == (seat, number):
            return _(
                "That spends {spent}, but we count only {held}. Correct it, or give the true "
                "total: the rice left after paying.",
                **fault.facts,
            )
    return ""


def _saved(table: Scored[Table], seat: int, number: int) -> Outcome:
    """Saves the table, once any board figures that it needs are given."""

    def paid(new: Memory) -> Change:
        change = figures.with_figures(table, new)
        after = editing.tried(table, change.lines)
        if after.pending:
            return change
        pays = harvest_preview(after, seat, number).summary
        lines = round_view.lines_of(after.sheet.players[seat], number, round_view.HARVEST_RULES)
        why = (f"- {text}: {rice}" for text, rice in reasons.ledger(after.game, lines).rows)
        return change._replace(say="\n".join([f"{table.names[seat]}: {pays}", *why]))

    return figures.figures_question(table, paid) if figures.missing(table) else Change(table.lines)
