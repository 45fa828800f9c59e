"""What is wrong with a line, and where."""

from typing import NamedTuple

from companion.errors import Refusal
from companion.language import _
from companion.notation.words import UnknownWord

MOST_PROBLEMS = 100
LONGEST_QUOTE = 40


class Problem(NamedTuple):
    """A message, with the number of its line and the text that it is about, where known."""

    message: str
    line: int = 0
    word: str = ""
    is_warning: bool = False

    def __str__(self) -> str:
        word = self.word if len(self.word) <= LONGEST_QUOTE else self.word[:LONGEST_QUOTE] + "…"
        if self.line and word:
            return _(
                'Line {line}, "{word}": {message}', line=self.line, word=word, message=self.message
            )
        if self.line:
            return _("Line {line}: {message}", line=self.line, message=self.message)
        return self.unnumbered()

    def unnumbered(self) -> str:
        """For a line that was just typed, and so needs no number."""
        return (
            _('"{word}": {message}', word=self.word, message=self.message)
            if self.word
            else self.message
        )


def with_hint(refusal: Refusal, typed: str, is_nameless: bool, is_first: bool) -> str:
    """An unknown word may be a player's name with its colon or its line amiss."""
    name, colon, rest = typed[:LONGEST_QUOTE].partition(":")
    lacks_colon = is_nameless and is_first and not colon and name.istitle()
    is_misplaced = colon and (is_nameless or not rest)
    if not isinstance(refusal, UnknownWord) or not (lacks_colon or is_misplaced):
        return str(refusal)
    if lacks_colon:
        hint = _('If {name} is a player, add a colon: "{name}: …".', name=name)
    elif rest:
        hint = _('If {name} is a player, add a space: "{name}: {rest}".', name=name, rest=rest)
    else:
        hint = _("If {name} is a player, give them a line of their own.", name=name)
    return f"{refusal if refusal.guess else _('Unknown word.')} {hint}"
