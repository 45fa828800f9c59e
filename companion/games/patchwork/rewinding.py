"""Undo, and correcting what we have tracked."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from companion.asking import questions
from companion.asking.interview import Interview, StartOver
from companion.asking.questions import Option, Question
from companion.display import console
from companion.errors import Refusal
from companion.games.patchwork.patches import candidates, in_full, only_one, read_patch, short_name
from companion.games.patchwork.position import FIGURES
from companion.games.patchwork.questions import MOST_BUTTONS
from companion.games.patchwork.table_talk import patch_line
from companion.language import N_, _
from companion.plays.play import Play
from companion.scoring import BadTable, evaluate
from scorers import Readings
from scorers.patchwork import Patch, Side, decide
from scorers.patchwork.components import LAST_SPACE, QUILT_SQUARES, SPECIAL_TILE_SQUARES
from scorers.patchwork.solo import Solo, Turn

_CORRECTABLE = {
    "you buttons": N_("Your buttons"),
    "you space": N_("Your space"),
    "you income": N_("Buttons on your quilt"),
    "you covered": N_("Your empty squares"),
    "automa buttons": N_("The Automa's buttons"),
    "automa space": N_("The Automa's space"),
    "automa patches": N_("Its patches with buttons"),
    "automa patch-buttons": N_("Buttons on its patches"),
}


def undo(play: Play) -> bool:
    """Back to before the player's last move or correction. What we learnt of the circle stays."""
    play.draft = None
    for index in reversed(range(1, len(play.entries))):
        lines = play.entries[index].lines
        is_correction = play.entries[index].step.startswith("fix")
        if (is_correction and lines) or any(_is_move(it) and it.startswith("@you") for it in lines):
            _cut_from(play, index)
            return True
    return False


def ask_correction(interview: Interview, state: Solo) -> list[str]:
    options = [Option("patch", _("A misnamed patch"))]
    if any(turn.leather and turn.move.side is Side.YOU for turn in state.turns):
        options.append(Option("leather", _("A leather patch fits nowhere")))
    options += (Option(value, _(label)) for value, label in _CORRECTABLE.items())
    if not state.tile_owner and state.you.covered >= SPECIAL_TILE_SQUARES:
        options.append(Option("tile", _("I have a full 7×7 square")))
    if state.tile_owner is Side.YOU:
        options.append(Option("no-tile", _("I have no full 7×7 square")))
    options.append(Option("nothing", _("Nothing")))
    match interview.ask(
        "what", questions.choice(_("What do you want to correct?"), options), False
    ):
        case "patch":
            _correct_patch(interview, state)
            console.note(
                _("The figures were worked out again. Check both tokens against the board.")
            )
            raise StartOver
        case "leather":
            return [f"@you covered:{min(QUILT_SQUARES, max(0, state.you.covered - 1))}"]
        case "tile":
            return ["@you 7x7"]
        case "no-tile":
            return ["@you no-7x7"]
        case "nothing":
            return []
        case figure:
            return [_ask_figure(interview, state, figure)]


def ask_final_figure(interview: Interview, state: Solo) -> str:
    idle = ("you space", "automa space", "you income")
    options = [
        Option(value, _(label)) for value, label in _CORRECTABLE.items() if value not in idle
    ]
    question = questions.choice(_("What do you want to correct?"), options)
    return _ask_figure(interview, state, interview.ask("what", question, offers_earlier=False))


def _ask_figure(interview: Interview, state: Solo, figure: str) -> str:
    side, word = figure.split()
    most = {"space": LAST_SPACE, "covered": QUILT_SQUARES}.get(word, MOST_BUTTONS)

    def as_seen(value: int) -> int:
        """People count the empty squares, not the covered ones."""
        return most - value if word == "covered" else value

    tracked = max(0, as_seen(getattr(state.holdings(Side(side)), FIGURES[word])))
    question = questions.number(
        _("{figure}?", figure=_(_CORRECTABLE[figure])), most, default=tracked
    )
    return f"@{side} {word}:{as_seen(interview.ask_number(figure, question))}"


def _correct_patch(interview: Interview, state: Solo) -> None:
    """Moves that were made stand, except the Automa's latest, which are decided again."""
    places = {patch: place for place, patch in state.setup.known.items()}
    wrong = _ask_patch(interview, "wrong", _("Which patch was named wrongly?"), list(places))
    right = _ask_patch(interview, "right", _("What is it really?"))
    changes = {places[wrong]: right} | ({places[right]: wrong} if right in places else {})

    trial = Play(interview.play.game, "", list(interview.play.entries))
    trial.remove_lines(lambda line: line.startswith("@patch ") and int(line.split()[1]) in changes)
    trial.keep(patch_line(place, patch) for place, patch in changes.items())

    turns = list(enumerate(state.turns))
    latest = takewhile(lambda it: it[1].move.side is Side.AUTOMA, reversed(turns))
    readings = interview.so_far().readings
    _rewind(trial, [number for number, turn in latest if _is_affected(turn, changes, readings)])
    try:
        evaluate(interview.game, trial.lines, interview.conditions)
    except BadTable:
        text = _("That changes whose turn it was. Go back to the move that took it?")
        if not interview.ask_yes("rewind", questions.yes_no(text)):
            trial = interview.play
        else:
            taken = {
                number: turn.before.offer[turn.move.position - 1]
                for number, turn in turns
                if turn.move.position
            }
            _rewind(trial, [number for number, place in taken.items() if place in changes])
    play = interview.play
    play.entries, play.taken_back, play.draft = (
        trial.entries,
        play.taken_back | trial.taken_back,
        None,
    )
    interview.save()


def _is_affected(turn: Turn, changes: Mapping[int, Patch], readings: Readings) -> bool:
    before, (_side, position, card) = turn.before, turn.move
    setup = before.setup._replace(known={**before.setup.known, **changes})
    if not card or not set(before.offer) <= set(setup.known):
        return False
    decision = decide(before._replace(setup=setup).situation(card), readings)
    return decision.position != position or bool(position and before.offer[position - 1] in changes)


def _ask_patch(interview: Interview, key: str, text: str, among: Sequence[Patch] = ()) -> Patch:
    def read(typed: str) -> str:
        found = [patch for patch in candidates(typed) if patch in among or not among]
        if not found:
            raise Refusal(_("No patch was named so. Type it as the screen shows it."))
        return in_full(only_one(found))

    question = Question(
        text, read, lambda it: short_name(read_patch(it)), _("Cost and time: 32 is 3/2.")
    )
    return read_patch(interview.ask(key, question))


def _rewind(play: Play, turn_numbers: Sequence[int]) -> None:
    """To before the earliest of these turns, which count from 0."""
    moves = [
        index for index, entry in enumerate(play.entries) for line in entry.lines if _is_move(line)
    ]
    if turn_numbers and min(turn_numbers) < len(moves):
        _cut_from(play, max(1, moves[min(turn_numbers)]))


def _cut_from(play: Play, index: int) -> None:
    for entry in play.entries[index:]:
        play.take_back(entry.step)
        play.keep(line for line in entry.lines if line.startswith("@patch "))


def _is_move(line: str) -> bool:
    return line.startswith(("@you ", "@automa ")) and (" take:" in line or " pass" in line)
