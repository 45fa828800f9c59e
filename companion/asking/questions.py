"""Questions as data. Every answer is typed text, read into one canonical string."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from companion.errors import Refusal
from companion.language import _, one_of
from companion.notation import numbers
from companion.notation.tokens import Cursor, Gap
from companion.spelling import fold, nearest, squash

YES, NO = "yes", "no"
MOST_WORDS_IN_A_LABEL = 3


class GoBack(Exception):
    """The player wants the question before."""


class Option(NamedTuple):
    value: str
    label: str


class Question(NamedTuple):
    """`read` raises Refusal with the reason; `show` puts its result into words.

    An empty answer means `default`, if there is one. `prefill` is there to keep or edit.
    Each of `keys` answers at once with its value, with no Enter; so does text that `is_complete`.
    `screen` draws a view for a width and height, shown only while the question is.
    """

    text: str
    read: Callable[[str], str]
    show: Callable[[str], str] = str
    hint: str = ""
    default: str | None = None
    prefill: str = ""
    options: Sequence[Option] = ()
    takes_many: bool = False
    keys: Mapping[str, str] = {}
    takes_only_keys: bool = False
    is_complete: Callable[[str], bool] = lambda typed: False
    screen: Callable[[int, int], list[str]] | None = None

    def answer(self, typed: str) -> str:
        typed = typed.strip()
        if fold(typed) in self.keys:
            return self.keys[fold(typed)]
        return self.default if not typed and self.default is not None else self.read(typed)

    def remembering(self, earlier: str) -> "Question":
        """Offer an answer that was taken back, if it is still a possible one."""
        if self.keys:
            return self
        values = [option.value for option in self.options]
        picked = earlier.split() if self.takes_many else [earlier]
        if values and not set(picked) <= set(values):
            return self
        typed = " ".join(str(values.index(it) + 1) for it in picked) if values else earlier
        try:
            self.read(typed)
        except Refusal:
            return self
        if self.takes_many or self.default == "":  # here Enter alone must go on meaning "none"
            return self._replace(prefill=typed)
        return self._replace(default=earlier)


def ways_back() -> set[str]:
    return {"<", "back", "atras", fold(_("back"))}


def number(
    text: str, most: int, least: int = 0, default: int | None = 0, hint: str = ""
) -> Question:
    return Question(
        text,
        lambda typed: str(numbers.between(fold(typed), least, most)),
        hint=hint,
        default=None if default is None else str(default),
    )


def yes_no(text: str, default: bool | None = False, hint: str = "") -> Question:
    words = {YES: _("yes"), NO: _("no")}

    def read(typed: str) -> str:
        for value, spellings in ((YES, ("yes", "si", "1")), (NO, ("no", "0"))):
            if typed and any(fold(it).startswith(fold(typed)) for it in (words[value], *spellings)):
                return value
        raise Refusal(_("Answer {yes} or {no}.", yes=words[YES], no=words[NO]))

    letters = f"({words[YES][0]}/{words[NO][0]})"
    fallback = None if default is None else YES if default else NO
    return Question(f"{text} {letters}", read, words.__getitem__, hint, fallback)


def choice(
    text: str, options: Sequence[Option], default: str | None = None, hint: str = ""
) -> Question:
    labels = dict(options)
    return Question(
        text, lambda typed: _one(typed, options), labels.__getitem__, hint, default, options=options
    )


def several(
    text: str,
    options: Sequence[Option],
    hint: str = "",
    repeats: bool = False,
    check: Callable[[list[str]], None] = lambda picked: None,
) -> Question:
    """Any of the options, by number or by name; the answer is their values, space-separated."""
    labels = dict(options)

    def read(typed: str) -> str:
        picked = _many(typed, options)
        picked = picked if repeats else list(dict.fromkeys(picked))
        check(picked)
        return " ".join(picked)

    def show(answer: str) -> str:
        return ", ".join(labels[value] for value in answer.split()) or _("none")

    hint = hint or _("Type numbers or names, with spaces between.")
    return Question(text, read, show, hint, "", options=options, takes_many=True)


def matching(typed: str, options: Sequence[Option]) -> list[Option]:
    """The options that a piece of a name points to, by the closest kind of match there is."""
    piece = squash(typed)
    tests: list[Callable[[Option], bool]] = [
        lambda option: piece == squash(option.label),
        lambda option: piece == squash(option.value),
        lambda option: squash(option.label).startswith(piece),
        lambda option: piece in squash(option.label),
    ]
    found = (list(filter(test, options)) for test in tests if piece)
    return next((options for options in found if options), [])


def _one(typed: str, options: Sequence[Option]) -> str:
    if not typed or fold(typed).isdigit():
        return options[numbers.between(fold(typed), 1, len(options)) - 1].value
    found = matching(typed, options)
    if len(found) > 1:
        words = one_of(option.label for option in found)
        raise Refusal(_("This could be {words}. Type more of it.", words=words))
    if not found:
        guess = nearest(typed.capitalize(), (option.label for option in options), cutoff=0.6)
        problem = _('"{word}" is not on this list. Type a number from it.', word=typed[:40])
        raise Refusal(f"{problem} {_('Did you mean {word}?', word=guess)}" if guess else problem)
    return found[0].value


def _many(typed: str, options: Sequence[Option]) -> list[str]:
    cursor = Cursor(typed)
    picked = []
    while cursor:
        piece = cursor.take()
        if piece.isdigit() and len(options) < 10:
            picked += [_one(digit, options) for digit in piece]
            continue
        for _word in range(MOST_WORDS_IN_A_LABEL - 1):
            following = cursor.peek(Gap.SPACE)
            if following and not following.isdigit() and matching(piece + following, options):
                piece += " " + cursor.take()
        picked.append(_one(piece, options))
    return picked
