"""Patios' questions, and the script for scoring a finished game."""

from functools import partial

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.questions import Option, Question
from companion.asking.setup import SETTINGS_STEP
from companion.games.patios import notation, wording
from companion.games.patios.round_view import outcomes_of
from companion.language import N_, _
from companion.notation.lines import player_line
from companion.notation.words import keyed
from companion.spelling import squash
from scorers.patios import Colour, Patio, Table, Variant
from scorers.patios.limits import BALCONIES, COINS, POTS_A_COLOUR
from scorers.patios.table import CARDS_WITHOUT_WORKS

MOST_TOKENS = 999
_POTS = {"red": N_("Red pots?"), "green": N_("Green pots?"), "blue": N_("Blue pots?")}
_TRIOS = {
    "red": N_("Red trio tokens?"),
    "green": N_("Green trio tokens?"),
    "blue": N_("Blue trio tokens?"),
}


def script(interview: Interview) -> None:
    names = seat_players(interview)
    scope = dict(interview.step("scope", partial(_ask_scope, interview)).answers)["scope"]
    if scope != "tokens":
        interview.step(SETTINGS_STEP, partial(ask_variants, interview))
    if scope == "all":
        for number in range(1, interview.so_far().table.last_round + 1):
            for seat, name in enumerate(names):
                ask = partial(_ask_round, interview, name, seat, number)
                interview.step(
                    f"round-{number}/{seat}", ask, _("Round {round}", round=number), name
                )
            if someone_won_at_once(interview):
                break
        coin_steps(interview, names)
        return
    for seat, name in enumerate(names):
        interview.step(f"player/{seat}", partial(_ask_player, interview, name, seat, scope), name)


def ask_variants(interview: Interview) -> list[str]:
    options = [Option(variant, _(label)) for variant, label in wording.VARIANTS.items()]
    chosen = interview.ask("variants", questions.several(_("Any variants?"), options))
    return [f"@variant {chosen}"] if chosen else []


def ask_patio(interview: Interview, seat: int, number: int) -> Patio:
    """Offers only what the other patios of this round have left in the box."""
    table: Table = interview.table_of_others()
    others = [
        it.rounds[number - 1]
        for index, it in enumerate(table.players)
        if index != seat and len(it.rounds) >= number
    ]
    pots = {}
    for colour in Colour:
        most = POTS_A_COLOUR - sum(other.pots.get(colour, 0) for other in others)
        hint = _("Face-up pots only; not the Tub.") if colour is Colour.RED else ""
        pots[colour] = interview.ask_number(
            colour, questions.number(_(_POTS[colour]), most, hint=hint)
        )

    most = BALCONIES - sum(len(it.balconies) + len(it.met_balconies) for it in others)
    count = interview.ask_number("balconies", questions.number(_("Balconies?"), most))
    balconies = [interview.ask(f"balcony-{n}", _balcony_question(n)) for n in range(1, count + 1)]
    patio = Patio(
        pots,
        tuple(notation.pictured(it) for it in balconies if not it.isdigit()),
        tuple(int(it) for it in balconies if it.isdigit()),
    )

    options = []
    if Variant.PLAYGROUND not in table.variants and not any(other.tub for other in others):
        options.append(Option("tub", _("The Tub, face up")))
    if patio.cards <= CARDS_WITHOUT_WORKS:
        options.append(Option("works", _("Works: the Well is turned over")))
    also = interview.ask("also", questions.several(_("Anything else?"), options)) if options else ""
    return patio._replace(tub="tub" in also, works="works" in also)


def patio_words(patio: Patio) -> list[str]:
    words = [f"{count}{colour}" for colour, count in patio.pots.items() if count]
    words += (f"balcony:{notation.spell_balcony(balcony)}" for balcony in patio.balconies)
    words += (f"balcony:{worth}" for worth in patio.met_balconies)
    if patio.tub:
        words.append(f"tub:{patio.tub_colour}" if patio.tub_colour else "tub")
    words = (words or ["none"]) + ["works"] * patio.works
    return [*words, f"break:{patio.trio_to_break}"] if patio.trio_to_break else words


def ask_tokens(interview: Interview, with_points: bool = True) -> list[str]:
    held = "".join(
        colour[0] * interview.ask_number(f"trios-{colour}", questions.number(_(_TRIOS[colour]), 99))
        for colour in Colour
    )
    question = questions.number(_("Point tokens, added up?"), MOST_TOKENS)
    points = interview.ask_number("points", question) if with_points else 0
    return [f"trios:{held}"] * bool(held) + [f"points:{points}"] * bool(points)


def coin_steps(interview: Interview, names: list[str]) -> None:
    def ask(name: str, seat: int) -> list[str]:
        return [player_line(name, _ask_coins(interview, seat))]

    for seat, name in enumerate(names):
        interview.step(f"coins/{seat}", partial(ask, name, seat), _("Coins"), name)


def someone_won_at_once(interview: Interview) -> bool:
    return any(outcome.wins_at_once for own in outcomes_of(interview.so_far()) for outcome in own)


def _ask_scope(interview: Interview) -> list[str]:
    options = [
        Option("tokens", _("Tokens and coins: every round is scored")),
        Option("last", _("Those, and the last round's patios")),
        Option("all", _("Every round's patios")),
    ]
    interview.ask("scope", questions.choice(_("What is there to score?"), options, "tokens"))
    return []


def _ask_round(interview: Interview, name: str, seat: int, number: int) -> list[str]:
    return [player_line(name, *patio_words(ask_patio(interview, seat, number)))]


def _ask_player(interview: Interview, name: str, seat: int, scope: str) -> list[str]:
    words = ask_tokens(interview)
    if scope == "last":
        words += patio_words(ask_patio(interview, seat, 1))
    return [player_line(name, *words, _ask_coins(interview, seat))]


def _ask_coins(interview: Interview, seat: int) -> str:
    table: Table = interview.table_of_others()
    most = COINS - sum(it.coins for index, it in enumerate(table.players) if index != seat)
    coins = interview.ask_number("coins", questions.number(_("Coins?"), most)) if most else 0
    return keyed("coins", coins).spelling


def _balcony_question(number: int) -> Question:
    return Question(
        _("Pots pictured on balcony {number}?", number=number),
        lambda typed: notation.read_balcony(squash(typed).replace(",", "")),
        lambda value: wording.describe(keyed("balcony", value)),
        _(
            "A letter a pot: r red, g green, b blue, x clay; y for a second clay group. "
            "Blue and three clay is bxxx. Or its points, if you know it is met."
        ),
    )
