"""Asking for what `patchwork turn` was not told."""

from functools import partial

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.questions import Option, Question
from companion.errors import Refusal
from companion.games.patchwork import GAME, drawing
from companion.games.patchwork.patches import candidates, in_full, read_patch, short_name
from companion.games.patchwork.questions import level_question
from companion.games.patchwork.turn_input import RANGES, TurnInput, decided
from companion.language import _, one_of
from companion.plays.play import Play
from scorers import Readings
from scorers.patchwork import Patch
from scorers.patchwork.components import LAST_SPACE, MARKER_BY_LEVEL, OFFERED, reached


def ask_the_rest(given: TurnInput, readings: Readings) -> None:
    given.drawn_card()  # fixes the draw, so that going back cannot change it
    interview = Interview(GAME, Play.opening(GAME.id))
    told, offer, tile_taken = dict(given.figures), list(given.offer), given.tile_taken

    def ask() -> list[str]:
        figures = given.figures = dict(told)
        given.tile_taken = tile_taken
        if "automa" not in told:
            most = min(told.get("you", LAST_SPACE), LAST_SPACE - 1)
            question = questions.number(_("The Automa's space?"), most, default=None)
            figures["automa"] = interview.ask_number("automa", question)
        if "you" not in told:
            question = questions.number(_("Your space?"), LAST_SPACE, figures["automa"], None)
            figures["you"] = interview.ask_number("you", question)
        if "card" not in told and not given.deck:
            question = questions.number(
                _("The card's number?"),
                RANGES["card"][1],
                1,
                None,
                _("Enter: I draw one from the normal deck."),
            )
            if card := interview.ask("card", question._replace(default="")):
                figures["card"] = int(card)
        given.offer = offer or _ask_offer(interview)

        # The level matters only to the 7x7 marker.
        markers = reached(
            MARKER_BY_LEVEL.values(), figures["automa"], decided(given.situation(), readings).to
        )
        if markers and not tile_taken:
            if "level" not in told:
                figures["level"] = interview.ask_number("level", level_question())
            if MARKER_BY_LEVEL[figures["level"]] in markers:
                given.tile_taken = interview.ask_yes(
                    "tile", questions.yes_no(_("Do you have the 7×7 tile?"))
                )
        return []

    def script(interview: Interview) -> None:
        interview.step("turn", ask)

    interview.run_to_the_end(script)


def _ask_offer(interview: Interview) -> list[Patch]:
    offer: list[Patch] = []

    def read(typed: str) -> str:
        if free := [patch for patch in candidates(typed) if patch not in offer]:
            return " ".join(map(in_full, free))
        raise Refusal(_("The box has one of this patch. Check the three on offer."))

    def show(answer: str) -> str:
        return one_of(short_name(read_patch(it)) for it in answer.split())

    for number in range(1, OFFERED + 1):
        text = _("Patch {number} after the neutral token?", number=number)
        question = Question(text, read, show, _("Cost and time: 32 is 3/2."))
        if offer:
            question = question._replace(default="", hint=_("Enter: the circle has no more."))
        if not (found := list(map(read_patch, interview.ask(f"patch-{number}", question).split()))):
            break
        if len(found) > 1:
            interview.draw(partial(_shapes, found))
            options = [Option(in_full(patch), short_name(patch)) for patch in found]
            found = [
                read_patch(
                    interview.ask(
                        f"shape-{number}", questions.choice(_("Which shape is it?"), options)
                    )
                )
            ]
        offer += found
    return offer


def _shapes(patches: list[Patch], width: int) -> list[str]:
    return [*drawing.shapes_row(patches, width), drawing.names_row(patches, width)]
