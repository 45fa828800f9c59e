"""Settling a dispute at the table: who counted what, and which reading to play by."""

from contextlib import suppress

from companion import games
from companion.asking import dialogue, questions
from companion.asking.questions import GoBack, Option, Question
from companion.display import console
from companion.display.dispute import dispute_view
from companion.errors import MachineFailure
from companion.games.game import Game
from companion.language import _, number
from companion.notation import numbers
from companion.notation.statements import words_in
from companion.notation.transcript import Transcript
from companion.plays.play import Play
from companion.plays.results import conditions_of
from companion.rulebook import house_rules
from companion.rulebook.findings import Claim, Findings, investigate
from companion.rulebook.texts import load
from companion.scoring import Scored, evaluate_with_supplies
from companion.spelling import fold
from scorers import Readings


def settle_by_asking(scored: Scored, play: Play) -> bool:
    """Whether the play changed."""
    with suppress(GoBack):
        findings = investigate(scored, ask_claims(scored))
        console.show(["", *dispute_view(findings, console.width()), ""])
        if adopted := offer_readings(findings):
            adopt(play, adopted)
            return True
    return False


def ask_claims(scored: Scored) -> list[Claim]:
    players = scored.sheet.players
    counted: list[str] = []
    while len(counted) < len(players):
        player = players[len(counted)]
        question = Question(
            _("What did {name} count?", name=player.name),
            lambda typed: numbers.spell_points(numbers.points(fold(typed))),
            hint=_("Enter: agrees with {total}.", total=number(player.total)),
            default="",
        )
        try:
            counted.append(dialogue.ask(question))
        except GoBack:
            if not counted:
                raise
            counted.pop()
    return [Claim(seat, numbers.points(total)) for seat, total in enumerate(counted) if total]


def offer_readings(findings: Findings) -> Readings:
    """The reading that the table adopts, if any. A house rule is kept here and now."""
    game = findings.scored.game
    texts = load(game.id).rulings
    changes = {
        str(change): {str(change.ruling): change.choice} for change, _sheet in findings.readings
    }
    options = [Option("none", _("Leave it as it is"))]
    options += (
        Option(key, f"{key}: {texts[id].readings[it]}")
        for key, change in changes.items()
        for id, it in change.items()
    )
    scopes = [Option("play", _("This play only")), Option("house", _("This play and later ones"))]
    while changes:
        answer = dialogue.ask_first(
            questions.choice(_("Play by another reading?"), options, "none")
        )
        if answer not in changes:
            break
        if scope := dialogue.ask_first(questions.choice(_("For how long?"), scopes, "play")):
            if scope == "house":
                _keep(game, changes[answer])
            return changes[answer]
    return {}


def adopt(play: Play, readings: Readings) -> None:
    """Rewrites the play's `@ruling` lines. Raises BadTable if it cannot be scored that way."""
    game = games.load(play.game)
    rulings = Transcript(game.grammar, play.lines).directives("ruling")
    merged = {word.name: word.value for word in words_in(rulings)} | dict(readings)
    play.remove_lines(lambda line: line.startswith("@ruling "))
    play.keep(house_rules.as_lines(game, merged))
    play.keep(evaluate_with_supplies(game, play.lines, conditions_of(play))[1])


def _keep(game: Game, readings: Readings) -> None:
    try:
        house_rules.keep(game, readings)
    except MachineFailure as failure:
        console.warn(str(failure))
    else:
        command = f"companion {game.id} house-rules"
        console.note(_("Kept as a house rule. See: {command}", command=command))
