"""Lines of notation that are typed, pasted or piped at a form."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from companion.core import editing
from companion.core.game import Table
from companion.core.guide import Entry, Guide
from companion.core.questions import Change, Done, Outcome, Question, ask_text, confirm
from companion.core.scoring import BadTable, Scored, claims_that_differ, read_lines
from companion.core.views import Text
from companion.errors import Refusal
from companion.fields.base import Words
from companion.fields.controls import Control, Stepper, Switch, controls_in
from companion.language import _, all_of
from companion.notation.lines import player_line
from companion.notation.terms import NONE
from companion.notation.transcript import NAMELESS
from companion.notation.words import Word, words_in
from companion.session.dialogue import Dialogue
from companion.session.entries import entry_row
from companion.session.players import MORE_TO_COME
from companion.spelling import name_key


def with_typed_lines(scored: Scored[Table], guide: Guide[Table], typed: Sequence[str]) -> Change:
    """They go at the end, so that they mean what they mean to `score`. Raises Refusal."""
    transcript = editing.read_typed(scored.game, typed, scored.names)
    if scored.names and NAMELESS in transcript.names and NAMELESS not in scored.names:
        raise Refusal(_('With several players every line needs a name, as in "Ana: …".'))
    ends_the_names = editing.has_entries(transcript)
    kept = [line for line in scored.lines if line != MORE_TO_COME or not ends_the_names]
    added = transcript.canonical_lines
    try:
        after = editing.tried(scored, [*kept, *added])
    except Refusal:
        if change := _replacing_a_fact(scored, guide, kept, added):
            return change
        raise
    joined = after.names[len(scored.names) :] if scored.names else []
    said = [_("Now playing too: {names}.", names=all_of(joined))] if joined else []
    if not (after.pending or guide.has_secret_totals):
        differing = claims_that_differ(scored.game, transcript, after.sheet)
        said += (problem.unnumbered() for _code, problem in differing)
    return Change(after.lines, " ".join(said))


def _replacing_a_fact(
    scored: Scored[Table], guide: Guide[Table], kept: Sequence[str], added: Sequence[str]
) -> Change | None:
    """A table fact gives way to one typed now, if nothing rests on it or the guide allows it."""
    is_blank = not editing.has_entries(scored.transcript)
    heads = {line.split()[0] for line in added if line.startswith("@")}
    heads = {head for head in heads if is_blank or head[1:] in guide.corrected}
    rivals = [line for line in kept if line.split()[0] in heads]
    for replaced in [*([line] for line in rivals), *([rivals] if rivals[1:] else [])]:
        with suppress(Refusal):
            lines = [*(line for line in kept if line not in replaced), *added]
            say = _("This replaces: {line}", line="; ".join(replaced))
            return Change(editing.tried(scored, lines).lines, say)
    return None


def fill_in_words(
    scored: Scored[Table], dialogue: Dialogue, text: str, controls: Sequence[Control]
) -> None:
    """Words with no name before them, such as "4 candles", fill in the form. Raises Refusal.

    They set the fields that they name among these controls. On a form's first page, any other
    words of the entry fill in the whole form instead.
    """
    facts = [line for line in scored.lines if line.startswith("@with ")]
    try:
        transcript = read_lines(scored.game, [*facts, player_line(NAMELESS, text)], [NAMELESS])
    except BadTable as bad:  # The player typed no name and no other line, so none is mentioned.
        raise Refusal(str(editing.refusal(bad)).replace(f"{NAMELESS}: ", "")) from None
    words = words_in(transcript.statements[len(facts) :])
    fields = [_field_for(word, controls) for word in words]
    for field in filter(None, fields):
        if fields.count(field) > 1:
            raise Refusal(_('"{label}" is given twice. Fill in the fields.', label=field.label))
    if all(fields):
        dialogue.edit(
            {
                field.path: isinstance(field, Switch) or int(word.value or word.amount)
                for field, word in zip(fields, words, strict=True)
                if field
            }
        )
        return
    entry, is_at_the_start = (
        dialogue.question.field,
        controls_in(dialogue.form().sections)[0] in controls,
    )
    own = {term.name for term in entry.terms()} if entry else set()
    is_an_entry = entry and is_at_the_start and all(word.name in own for word in words)
    # Words that do not say what they are, such as `3f 1i`, may be meant as parts of one thing.
    is_an_entry = is_an_entry and sum(word.name not in word.spelling for word in words) < 2
    if not (entry and is_an_entry and dialogue.fill_with(entry.read(Words(words, transcript)))):
        message = _(
            '"{word}" has no field here. Fill in the fields, or type the whole entry after '
            'its player\'s name, as in "{line}".',
            word=words[fields.index(None)].typed,
            line=_(scored.game.example),
        )
        raise Refusal(message)


def replacing_question(
    scored: Scored[Table], entry: Entry, typed: Sequence[str]
) -> Question | None:
    """A line typed at its player's saved entry may be meant as all of it, or as more of it."""
    if not entry.is_answered or entry.seat is None:
        return None
    asked = entry.question()
    words, name = _words_for(asked, scored, typed), name_key(scored.names[entry.seat])
    if not (asked.field and words and [name] == list(map(name_key, words.transcript.names))):
        return None
    view = [
        Text(entry_row(entry)),
        Text(_("The line: {pieces}", pieces=editing.in_words(scored.game, [*words]))),
        Text(_("To add to the entry instead, answer no and use its fields.")),
    ]
    replace = partial(asked.answer, asked.field.read(words))
    return confirm(_("Replace the entry with this line?"), replace, view=view)


def fill_in_line(scored: Scored[Table], dialogue: Dialogue, typed: Sequence[str]) -> bool:
    """Fills in a form that saves no entry from a player's line. False if that cannot be done."""
    field, words = dialogue.question.field, _words_for(dialogue.question, scored, typed)
    return bool(field and words and dialogue.fill_with(field.read(words)))


def _words_for(question: Question, scored: Scored[Table], typed: Sequence[str]) -> Words | None:
    """The words of one player's line, if the question's fields hold all of them."""
    if not question.field or len(typed) != 1:
        return None
    transcript = editing.read_typed(scored.game, typed, scored.names)
    words = words_in(transcript.statements)
    own = {NONE.name, *(term.name for term in question.field.terms())}
    is_held = transcript.names and words and all(word.name in own for word in words)
    return Words(words, transcript) if is_held else None


def _field_for(word: Word, controls: Sequence[Control]) -> Stepper | Switch | None:
    """The count or the switch that takes all that a word says."""
    for control in controls:
        if isinstance(control, Switch) and control.word == word.spelling:
            return control
        is_a_count = word.value.isdigit() or not word.value
        if isinstance(control, Stepper) and control.word == word.name and is_a_count:
            return control
    return None


def next_line_question(scored: Scored[Table], guide: Guide[Table]) -> Question:
    """For those who know the notation: any line of it, or an empty one when there are no more."""
    example = _('Type a line such as "{line}".', line=_(scored.game.example))

    def answer(text: str) -> Outcome:
        if text:
            return with_typed_lines(scored, guide, [text])._replace(keeps_open=True)
        if not scored.names:
            raise Refusal(example)
        return Done()

    title = _("Line {number}?", number=len(scored.lines) + 1)
    label = _("Type the next line, or leave it empty if that is all.") if scored.names else example
    return ask_text(title, label, answer)._replace(takes_lines=True)
