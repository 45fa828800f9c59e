"""The pauses at which a table checks its entries and changes them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import NoReturn

from companion.asking import questions
from companion.asking.interview import Interview, StartOver, title
from companion.asking.players import PLAYERS_STEP, add_player, rename_player
from companion.asking.questions import GoBack, Option, Question
from companion.display.text import Style, rule
from companion.games.game import Game
from companion.language import _, number
from companion.notation import numbers
from companion.notation.statements import words_in
from companion.notation.transcript import Transcript
from companion.plays.play import ADDED_STEP
from companion.scoring import BadTable, evaluate

GO_ON, CHANGE, RENAME, SEAT = "go-on", "change", "rename", "seat"
MOST_LISTED_AT_ONCE = 8


def review(interview: Interview) -> None:
    """Returns once the table is whole and the players are content with it."""
    if interview.is_correcting:
        return
    game, play, labels = interview.game, interview.play, interview.labels
    interview.draw(lambda width: ["", rule(width, _("What I understood"))])
    for entry in play.entries:
        is_added = entry.step.startswith(ADDED_STEP)
        if label := title(labels.get(entry.step, ())) or (_("Added") if is_added else ""):
            said = "; ".join(entry.lines) if is_added else understood(game, entry.lines)
            interview.say(f"{label}: {said}", indent="  ")

    options = [Option(GO_ON, _("Yes, score it"))]
    try:
        evaluate(game, play.lines, interview.conditions._replace(unfinished=False))
    except BadTable as bad:
        options = []
        for problem in bad.problems:
            interview.say(f"! {problem.unnumbered()}", Style.BAD)
    if len(labels) <= MOST_LISTED_AT_ONCE:
        options += (
            Option(key, _("Change: {entry}", entry=title(it))) for key, it in labels.items()
        )
    else:
        options.append(Option(CHANGE, _("Change an entry")))
    options += _player_options(interview)

    answer = interview.ask_aside(questions.choice(_("Is it all right?"), options, options[0].value))
    if answer != GO_ON:
        with suppress(GoBack):
            _change(interview, answer)
        raise StartOver


def interlude(
    interview: Interview,
    key: str,
    go_on: str,
    actions: Mapping[str, Callable[[], list[str]]],
    before: Callable[[], None] = lambda: None,
) -> None:
    """A pause between rounds, with the game's own `actions` by label, until they go on."""
    extras = {f"action-{index}": label for index, label in enumerate(actions)}
    options = [Option(GO_ON, go_on), *map(Option._make, extras.items())]
    options += [Option(CHANGE, _("Change an entry")), *_player_options(interview)]

    def ask() -> list[str]:
        question = questions.choice(_("What now?"), options, GO_ON)
        answer = interview.ask("next", question, offers_earlier=False)
        if answer in extras:
            return actions[extras[answer]]() or _ask_again(interview)
        if answer != GO_ON:
            _change(interview, answer)
            if not interview.play.is_drafting(step):
                raise StartOver
            _ask_again(interview)
        return []

    for visit in count(1):
        step = f"{key}/{visit}"
        before()
        if not interview.step(step, ask).lines:
            return


def choose_entry(labels: Mapping[str, tuple[str, ...]], ask: Callable[[Question], str]) -> str:
    """A long list is asked in two parts, by round first."""
    text = _("Which entry?")
    if len(labels) > MOST_LISTED_AT_ONCE:
        groups = [Option(it, it) for it in dict.fromkeys(label[0] for label in labels.values())]
        group = ask(questions.choice(text, groups))
        labels = {key: label for key, label in labels.items() if label[0] == group}
    options = [Option(key, title(label)) for key, label in labels.items()]
    return options[0].value if len(options) == 1 else ask(questions.choice(text, options))


def _player_options(interview: Interview) -> list[Option]:
    seated = interview.so_far().sheet.players
    has_room = interview.play.find(PLAYERS_STEP) and len(seated) < interview.game.most_players
    return [
        Option(RENAME, _("Correct a name")),
        *[Option(SEAT, _("Add a player"))] * bool(has_room),
    ]


def _change(interview: Interview, answer: str) -> None:
    if answer == RENAME:
        rename_player(interview)
    elif answer == SEAT:
        add_player(interview)
    else:
        interview.redo(
            choose_entry(interview.labels, interview.ask_aside) if answer == CHANGE else answer
        )


def _ask_again(interview: Interview) -> NoReturn:
    interview.play.draft = None
    interview.save()
    raise StartOver


def understood(game: Game, lines: Sequence[str]) -> str:
    """Lines of the notation, in plain words."""
    words = words_in(Transcript(game.grammar, lines).statements)
    parts = [
        _("extra points: {points}", points=number(numbers.points(word.value)))
        if word.name == "extra"
        else game.wording.describe(word)
        for word in words
    ]
    return ", ".join(filter(None, parts)).replace(", /,", " /") or _("nothing")
