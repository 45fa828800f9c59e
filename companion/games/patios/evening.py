"""A guided game of Patios."""

from collections.abc import Sequence
from functools import partial

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.questions import Option
from companion.asking.review import interlude, review
from companion.asking.setup import SETTINGS_STEP, offer_setup
from companion.display import console
from companion.display.sheet import standings
from companion.games.patios import round_view, wording
from companion.games.patios.questions import (
    ask_patio,
    ask_variants,
    coin_steps,
    patio_words,
    someone_won_at_once,
)
from companion.language import _
from companion.notation.lines import player_line
from companion.scoring import Scored
from scorers.patios import RULEBOOK, Colour, Patio, Variant
from scorers.patios.rounds import Outcome, outcomes
from scorers.patios.scoring import tokens_after


def script(interview: Interview) -> None:
    names = seat_players(interview)
    interview.step(SETTINGS_STEP, partial(ask_variants, interview), _("Variants"))
    offer_setup(interview, len(names))
    last_round = interview.so_far().table.last_round
    for number in range(1, last_round + 1):
        interview.say(
            "\n"
            + _(
                "Play round {round}. When the Visitors reach the front, water your patios, then "
                "discard what is still dry.",
                round=number,
            )
        )
        for seat, name in enumerate(names):
            ask = partial(_ask_round, interview, name, seat, number)
            interview.step(f"round-{number}/{seat}", ask, _("Round {round}", round=number), name)
            interview.draw(partial(_result, interview.so_far(), seat))
        if number == last_round or someone_won_at_once(interview):
            break
        _between_rounds(interview, number)
    coin_steps(interview, names)
    review(interview)


def _ask_round(interview: Interview, name: str, seat: int, number: int) -> list[str]:
    patio = ask_patio(interview, seat, number)
    if number < interview.so_far().table.last_round:
        patio = _ask_choices(interview, patio, seat)
    return [player_line(name, *patio_words(patio))]


def _ask_choices(interview: Interview, patio: Patio, seat: int) -> Patio:
    """Later rounds may favour another choice, so the best so far is only a recommendation."""
    scored = interview.so_far()
    held = tokens_after(scored.table.players[seat], round_view.outcomes_of(scored)[seat])
    sudden_win = Variant.SUDDEN_WIN in scored.table.variants
    ways = outcomes(patio, held, RULEBOOK.rules(scored.readings), sudden_win)
    if patio.tub:
        choices = [(way.tub_colour, way) for way in ways]
        patio = patio._replace(
            tub_colour=_choose(interview, "tub", _("The Tub's colour?"), choices)
        )
        ways = [way for way in ways if way.tub_colour == patio.tub_colour]
    if len(ways) > 1 and not ways[0].wins_at_once:
        choices = [(way.payment.broken, way) for way in ways]
        text = _("Works cost a trio. Which one goes?")
        patio = patio._replace(trio_to_break=_choose(interview, "break", text, choices))
    return patio


def _choose(
    interview: Interview, key: str, text: str, ways: Sequence[tuple[Colour | None, Outcome]]
) -> Colour:
    best = {str(colour): way for colour, way in reversed(ways)}
    options = [
        Option(colour, f"{wording.colour_name(colour)}: {round_view.instructions(best[colour])}")
        for colour in Colour
        if colour in best
    ]
    recommended = str(ways[0][0])
    hint = _("Best if the game ended now: {colour}.", colour=wording.colour_name(recommended))
    question = questions.choice(text, options, recommended, hint)._replace(show=wording.colour_name)
    return Colour(interview.ask(key, question))


def _result(scored: Scored, seat: int, width: int) -> list[str]:
    own = round_view.outcomes_of(scored)[seat]
    latest = [(scored.sheet.players[seat].name, outcome) for outcome in own[-1:]]
    return ["", *round_view.round_view(scored, latest, width)] if latest else []


def _between_rounds(interview: Interview, number: int) -> None:
    def show_totals() -> list[str]:
        console.tell(["", *standings(interview.so_far().sheet, console.prompt_width()), ""])
        return []

    interview.say(
        "\n"
        + _(
            "Before the next round:\n"
            "- Discard balconies, Canes, played Improvements and the three pots of each trio.\n"
            "- Of each colour keep at most one pot face up and one dry; the Awning keeps one card "
            "more.\n"
            "- Turn Wells back. Two coins buy a pot or balcony from the sample."
        )
    )
    go_on = _("Play round {round}", round=number + 1)
    interlude(interview, f"after-{number}", go_on, {_("Show the secret totals"): show_totals})
