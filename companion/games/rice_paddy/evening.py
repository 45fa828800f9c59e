"""A guided game of Spirits of the Rice Paddy."""

from collections.abc import Sequence
from functools import partial

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.questions import Option
from companion.asking.review import interlude
from companion.asking.setup import offer_setup
from companion.display import tables
from companion.display.text import Style
from companion.games.rice_paddy import play_figures
from companion.games.rice_paddy.figures import MOST_RICE
from companion.games.rice_paddy.questions import (
    ask_farmers,
    ask_paddies,
    spirits_question,
    spirits_taken,
    spirits_word,
)
from companion.games.rice_paddy.round_view import HARVEST_RULES, INCOME_RULES, round_view
from companion.language import N_, _
from companion.notation.lines import player_line
from companion.scoring import Scored
from scorers.rice_paddy import spirits
from scorers.rice_paddy.limits import LAST_MARKET
from scorers.rice_paddy.table import LAST_ROUND
from scorers.sheet import total_of

REMINDERS = {
    1: N_("Draft Spirits first: draw 4, keep one and pass left, until you have 3."),
    4: N_("Draft from the second deck first: draw 4, keep one and pass right, until you have 3."),
    6: N_("Rice planted this round grows at once, and there is no market."),
    7: N_(
        "No rain, no new Spirit, and only passive Spirits work. Drain everything; you may only "
        "clear pests and harvest, at the grey figures."
    ),
}


def script(interview: Interview) -> None:
    names = seat_players(interview)
    offer_setup(interview, len(names))
    for number in range(1, LAST_ROUND + 1):
        _play_round(interview, names, number)


def _play_round(interview: Interview, names: Sequence[str], number: int) -> None:
    key, title = f"round-{number}", _("Round {round}", round=number)
    interview.step(key, lambda: [f"@round {number}"])
    if number in REMINDERS:
        interview.say(f"\n{title}. {_(REMINDERS[number])}")
    if number < LAST_ROUND:
        interview.step(
            f"{key}/spirits", partial(_ask_spirits, interview, names), title, _("Spirits")
        )
        _say_what_spirits_do(interview, number)

    for seat, name in enumerate(names):
        interview.step(
            f"{key}/harvest/{seat}",
            partial(_ask_harvest, interview, name),
            title,
            name,
        )
        interview.draw(partial(round_view, interview.so_far(), [seat], number, HARVEST_RULES))
    if number < LAST_ROUND:
        label = _("Goals and market") if number <= LAST_MARKET else _("Goals")
        interview.step(f"{key}/trade", partial(_ask_trade, interview, names, number), title, label)
    else:
        _farmer_steps(interview, title)

    def show_rice() -> None:
        interview.draw(partial(_rice_table, interview.so_far()))
        play_figures.mention_differences(interview)

    actions = {_("Correct someone's rice"): partial(_ask_recount, interview, names)}
    if interview.so_far().table.harvest:
        actions[_("Correct a harvest figure")] = partial(play_figures.correct, interview)
    interlude(
        interview,
        f"{key}/end",
        _("Play round {round}", round=number + 1)
        if number < LAST_ROUND
        else _("That is the rice on the table: score it"),
        actions,
        before=show_rice,
    )


def _ask_spirits(interview: Interview, names: Sequence[str]) -> list[str]:
    taken, lines = spirits_taken(interview), []
    for seat, name in enumerate(names):
        question = spirits_question(_("Which Spirit did {name} play?", name=name), taken, most=1)
        if answer := interview.ask(f"spirit-{seat}", question._replace(hint=_("Its number."))):
            taken[int(answer)] = name
            lines.append(player_line(name, spirits_word([int(answer)])))
    return lines


def _say_what_spirits_do(interview: Interview, number: int) -> None:
    scored = interview.so_far()
    order = spirits.turn_order(scored.table.players, number)
    if len(order) > 1:
        names = ", ".join(scored.table.players[seat].name for seat in order)
        interview.say(_("Turn order: {names}.", names=names), Style.GOOD)
    interview.draw(partial(round_view, scored, order, number, INCOME_RULES))


def _ask_harvest(interview: Interview, name: str) -> list[str]:
    words = ask_paddies(interview)
    return [player_line(name, *words)] if words else []


def _farmer_steps(interview: Interview, title: str) -> None:
    def ask(name: str) -> list[str]:
        return [player_line(name, ask_farmers(interview))]

    for seat, player in enumerate(interview.so_far().table.players):
        if spirits.FARMERS_SCORE in player.spirits():
            label = _("Farmers: {name}", name=player.name)
            interview.step(f"farmers/{seat}", partial(ask, player.name), title, label)


def _ask_trade(interview: Interview, names: Sequence[str], number: int) -> list[str]:
    scored, lines = interview.so_far(), []
    for seat, name in enumerate(names):
        question = questions.number(_("Rice that {name} won from goals?", name=name), MOST_RICE)
        goal = interview.ask_number(f"goal-{seat}", question)
        question = questions.number(_("Rice that {name} spent, with tax?", name=name), MOST_RICE)
        spent = interview.ask_number(f"spent-{seat}", question) if number <= LAST_MARKET else 0
        words = [f"goal:{goal}"] * bool(goal) + [f"spent:{spent}"] * bool(spent)
        if spent > (held := _rice(scored, seat) + goal):
            interview.say(
                _("By my count {name} had only {rice}.", name=name, rice=held), Style.WARNING
            )
            question = questions.number(_("Rice left after paying?"), MOST_RICE, default=None)
            words.append(f"counted:{interview.ask(f'left-{seat}', question)}")
        lines += [player_line(name, *words)] * bool(words)
    return lines


def _ask_recount(interview: Interview, names: Sequence[str]) -> list[str]:
    options = [Option(str(seat), name) for seat, name in enumerate(names)]
    seat = interview.ask_number("whose", questions.choice(_("Whose?"), options)) if names[1:] else 0
    question = questions.number(
        _("Rice on the table?"), MOST_RICE, default=_rice(interview.so_far(), seat)
    )
    return [player_line(names[seat], f"counted:{interview.ask('rice', question)}")]


def _rice(scored: Scored, seat: int) -> int:
    """The counters in front of a player, which farmers and extra points are not."""
    lines = scored.sheet.players[seat].lines
    return int(total_of(it for it in lines if it.rule not in ("rice-paddy.farmers", "extra")))


def _rice_table(scored: Scored, width: int) -> list[str]:
    seats = sorted(range(len(scored.sheet.players)), key=lambda seat: -_rice(scored, seat))
    rows = [(scored.sheet.players[seat].name, str(_rice(scored, seat))) for seat in seats]
    return ["", *tables.table((_("Player"), _("Rice")), rows, "lr", 0, width)]
