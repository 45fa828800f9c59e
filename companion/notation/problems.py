"""What is wrong with a line, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple

from companion.errors import BadInput, Refusal
from companion.language import N_, _

MOST_PROBLEMS = 100
LONGEST_QUOTE = 40
TOO_MANY_WORDS = N_("No table has this many words. Check that it is the right file, or split it.")


class Problem(NamedTuple):
    """A message, with the number of its line and the text that it is about, where known.

    For text with several meanings, `meanings` has the exact lines of each. `message` quotes them
    after its `opening`.
    """

    message: str
    line: int = 0
    word: str = ""
    is_warning: bool = False
    meanings: tuple[tuple[str, ...], ...] = ()
    opening: str = ""

    def __str__(self) -> str:
        word = self.word if len(self.word) <= LONGEST_QUOTE else self.word[:LONGEST_QUOTE] + "…"
        if self.line and word:
            return _(
                'Line {line}, "{word}": {message}', line=self.line, word=word, message=self.message
            )
        if self.line:
            return _("Line {line}: {message}", line=self.line, message=self.message)
        return self.unnumbered()

    def listed(self) -> list[str]:
        """The message, with each exact line indented on a line of its own, to be copied."""
        if not self.meanings:
            return [str(self)]
        choices = ([_("or"), *(f"  {line}" for line in lines)] for lines in self.meanings)
        return [str(self._replace(message=self.opening)), *list(chain(*choices))[1:]]

    def unnumbered(self) -> str:
        """For a line that was just typed, and so needs no number."""
        return (
            _('"{word}": {message}', word=self.word, message=self.message)
            if self.word
            else self.message
        )


@contextmanager
def quoting(typed: str) -> Iterator[None]:
    """A refusal in the block becomes bad input that says which text was refused."""
    try:
        yield
    except Refusal as refusal:
        raise BadInput(str(Problem(str(refusal), word=typed[:60]))) from None
