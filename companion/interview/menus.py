"""The plain forms that everything shares: a choice, yes or no, a number, something to read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.errors import Refusal
from companion.interview.form import KEYS, Done, Form, Glance, Outcome, View
from companion.language import _, one_of
from companion.notation import numbers
from companion.spelling import fold, squash
from companion.terminal.layout import Block, page
from companion.terminal.text import Style, cells, paragraph, styled, wrap


class Option(NamedTuple):
    """One row of a menu. Without a `key` of its own it is numbered by its place."""

    label: str
    choose: Callable[[], Outcome]
    key: str = ""


def choice(title: str, options: Sequence[Option], default: str = "", hint: str = "") -> Form:
    """Answered by an option's key or part of its label. Enter alone takes the `default` key."""
    keyed = {option.key or str(place): option for place, option in enumerate(options, start=1)}
    labels = {key: option.label for key, option in keyed.items()}

    def view(glance: Glance) -> list[Block]:
        marked = matching(glance.text.strip() or default, labels)
        digits = max(map(cells, keyed))
        lines: list[str] = []
        for key, label in labels.items():
            row = f"{'>' if key in marked else ' '}{key:>{digits}} {label}"
            wrapped = wrap(row, glance.width, " " * (digits + 2 - (len(row) - len(row.lstrip()))))
            lines += (styled(line, Style.ACCENT) if key in marked else line for line in wrapped)
        return [Block(paged(lines, glance), KEYS)]

    def answer(text: str) -> Outcome:
        return keyed[chosen(text.strip() or default, labels)].choose()

    return Form(title, answer, hint, view=view, choices=list(keyed))


def matching(typed: str, labels: dict[str, str]) -> list[str]:
    """The keys that the text points to, by the closest kind of match there is."""
    piece = squash(typed).rstrip(".")
    if not piece or piece in labels or piece.isdigit():
        return [piece] if piece in labels else []
    tests: list[Callable[[str], bool]] = [
        lambda label: label == piece,
        lambda label: label.startswith(piece),
        lambda label: piece in label,
    ]
    found = ([key for key, label in labels.items() if test(squash(label))] for test in tests)
    return next(filter(None, found), [])


def chosen(typed: str, labels: dict[str, str]) -> str:
    """The one key that the text points to."""
    found = matching(typed, labels)
    if len(found) > 1:
        words = one_of(labels[key] for key in found)
        raise Refusal(_("This could be {words}. Type more of it.", words=words))
    if not typed:
        raise Refusal(_("Type a number from the list, then Enter."))
    if not found:
        raise Refusal(_('"{word}" is not on this list. Type a number from it.', word=typed[:40]))
    return found[0]


def yes_no(
    question: str,
    if_yes: Callable[[], Outcome],
    if_no: Callable[[], Outcome],
    default: bool = False,
    title: str = "",
) -> Form:
    """Enter alone takes the default."""
    yes, no = _("yes"), _("no")

    def answer(text: str) -> Outcome:
        typed = fold(text).strip()
        if not typed:
            return if_yes() if default else if_no()
        for outcome, words in ((if_yes, (yes, "yes", "si", "1")), (if_no, (no, "no", "0"))):
            if any(fold(word).startswith(typed) for word in words):
                return outcome()
        raise Refusal(_("Answer {yes} or {no}.", yes=yes, no=no))

    prompt = f"({yes[0]}/{no[0]})"
    return Form(title, answer, view=saying(question), enter=yes if default else no, prompt=prompt)


def whole_number(
    title: str,
    question: str,
    span: range,
    then: Callable[[int], Outcome],
    default: int | None = None,
) -> Form:
    """A number in `span`. Enter alone takes the default, if there is one."""

    def answer(text: str) -> Outcome:
        if not text.strip() and default is not None:
            return then(default)
        return then(numbers.between(fold(text).strip(), span[0], span[-1]))

    return Form(title, answer, view=saying(question), enter="" if default is None else str(default))


def notice(title: str, draw: Callable[[int], Sequence[str]], enter: str = "") -> Form:
    """Something to read, drawn for a width. Enter closes it."""

    def answer(text: str) -> Done:
        if text.strip():
            raise Refusal(_("There is nothing to type here. Enter goes on."))
        return Done()

    def view(glance: Glance) -> list[Block]:
        return [Block(paged(draw(glance.width), glance))]

    return Form(title, answer, view=view, enter=enter or _("go on"))


def saying(text: str) -> View:
    """A view of words that must stay on the screen."""
    return lambda glance: [Block(paragraph(text, glance.width))]


def paged(lines: Sequence[str], glance: Glance) -> list[str]:
    """What does not fit is a press of the space bar away."""
    turned = len(glance.text) - len(glance.text.lstrip(" "))
    shown, number, count = page(lines, glance.rows, turned)
    if count == 1:
        return shown
    return [*shown, styled(_("Space: more ({page}/{pages})", page=number, pages=count), Style.DIM)]
