"""Correcting a saved play, finished or not. A correction that does not fit changes nothing."""

import copy
from collections.abc import Mapping
from contextlib import suppress

from companion import games
from companion.asking import dialogue, questions
from companion.asking.interview import Interview, NothingBefore
from companion.asking.players import rename_player
from companion.asking.questions import GoBack, Option, Question
from companion.asking.review import choose_entry
from companion.display import console, tables
from companion.display.text import Style
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.notation.transcript import Transcript
from companion.plays.play import ADDED_STEP, Entry, Play
from companion.plays.results import conditions_of, rescore
from companion.scoring import BadTable, evaluate_with_supplies


def with_line(play: Play, number: int | None, text: str) -> Play:
    """A copy with that line replaced, or removed if the text is empty, or added if it is None."""
    count = len(play.lines)
    if number is not None and not 1 <= number <= count:
        raise BadInput(_("This play has lines 1 to {most}. Choose one of them.", most=count))
    game, changed = games.load(play.game), copy.deepcopy(play)
    if number is None:
        changed.entries.append(Entry(changed.unused_step(ADDED_STEP), (text,)))
    else:
        changed.replace_line(number, [text] if text else [])

    conditions = conditions_of(play)
    scored, supplied = evaluate_with_supplies(game, changed.lines, conditions)
    number = number or count + 1
    if text or number > count:
        said = [it for it in scored.transcript.statements if it.line == number]
        if not said:
            raise BadInput(_('Type a line such as "{line}".', line=_(game.example)))
        changed.replace_line(number, map(scored.transcript.spell, said))
    changed.keep(supplied)
    rescore(changed)
    return changed


def correct_by_asking(play: Play) -> bool:
    """Makes one correction. False if they made none."""
    game = games.load(play.game)
    entries = Interview(game, copy.deepcopy(play), is_correcting=True).survey(
        game.script("evening")
    )

    options = [Option("entry", _("Answer some questions again"))] * bool(entries)
    options += [Option("line", _("Retype or remove a line")), Option("add", _("Add a line"))]
    options += [Option("name", _("Correct a name"))] * bool(
        Transcript(game.grammar, play.lines).names
    )
    options.append(Option("nothing", _("Nothing")))
    while True:
        answer = dialogue.ask_first(questions.choice(_("What do you want to correct?"), options))
        if answer in (None, "nothing"):
            return False
        changed = copy.deepcopy(play)
        with suppress(GoBack, NothingBefore):
            try:
                if answer == "entry":
                    _answer_again(changed, entries)
                elif answer == "name":
                    rename_player(Interview(game, changed))
                else:
                    changed = _retype(play, _which_line(play) if answer == "line" else None)
                rescore(changed)
            except BadTable as bad:
                console.note("\n".join(f"! {message}" for message in bad.messages), Style.BAD)
                continue
            if changed.lines != play.lines:
                vars(play).update(vars(changed))
                return True


def _answer_again(play: Play, entries: Mapping[str, tuple[str, ...]]) -> None:
    interview = Interview(games.load(play.game), play, is_correcting=True)
    half_entered = play.draft
    interview.redo(choose_entry(entries, dialogue.ask))
    interview.run(interview.game.script("evening"), only_so_far=not play.finished)
    play.draft = half_entered


def _which_line(play: Play) -> int:
    width = console.prompt_width()
    console.tell(line_list(play, width))
    return int(dialogue.ask(questions.number(_("Which line?"), len(play.lines), 1, None)))


def line_list(play: Play, width: int) -> list[str]:
    rows = [(str(number), line) for number, line in enumerate(play.lines, start=1)]
    return [line for row in tables.aligned(rows, "rl", 1, width) for line in row] if rows else []


def _retype(play: Play, number: int | None) -> Play:
    def read(typed: str) -> str:
        try:
            with_line(play, number, "" if typed == "-" else typed)
        except BadInput as bad:
            raise Refusal("\n".join(bad.messages)) from None
        return typed

    old = play.lines[number - 1] if number else ""
    example = _('For example "{line}".', line=_(games.load(play.game).example))
    hint = _("A lone - removes the line.") if number else example
    typed = dialogue.ask(Question(_("The right line?"), read, hint=hint, prefill=old))
    return with_line(play, number, "" if typed == "-" else typed)
