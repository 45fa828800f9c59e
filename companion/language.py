"""The translation layer. A language is one folder under `locales`."""

import gettext
import locale
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from companion.errors import BadInput
from companion.spelling import fold, printable

if TYPE_CHECKING:
    from scorers import Points

Arguments = ParamSpec("Arguments")
Worded = TypeVar("Worded")

MOST_WORDINGS_KEPT = 256
LOCALES = Path(__file__).with_name("locales")
SOURCE_LANGUAGE = "en"
_I_SOUND, _O_SOUND = "h?i(?![aeo])", "h?o|8|11$"

# Each thread has its own, and a new thread starts in English.
_spoken = ContextVar("language", default=SOURCE_LANGUAGE)


@cache
def available() -> tuple[str, ...]:
    """The codes of the languages that we have."""
    return tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))


def current() -> str:
    return _spoken.get()


def use(name: str) -> None:
    """From now on this thread speaks the language named, or English if we do not have it."""
    _spoken.set(match(name) or SOURCE_LANGUAGE)


@contextmanager
def speaking(name: str) -> Iterator[None]:
    """As `use`, until the block ends."""
    token = _spoken.set(match(name) or SOURCE_LANGUAGE)
    try:
        yield
    finally:
        _spoken.reset(token)


def cached(word: Callable[Arguments, Worded]) -> Callable[Arguments, Worded]:
    """Keeps a function's latest results for each language, since every tap words a whole form."""
    kept = lru_cache(MOST_WORDINGS_KEPT)(lambda _code, *args, **named: word(*args, **named))
    return wraps(word)(lambda *args, **named: kept(_spoken.get(), *args, **named))


def own_name(code: str) -> str:
    """A language's name, in that language."""
    with speaking(code):
        return _("English")  # each catalogue gives its own language's name here


@lru_cache(maxsize=64)
def match(name: str) -> str | None:
    """The language that a name such as `es`, `ES` or `es_MX.UTF-8` asks for, if we have it."""
    full = re.split("[.@]", name.lower().replace("-", "_"))[0]
    return next((code for code in (full, full.split("_")[0]) if code in available()), None)


def unknown(asked: str) -> BadInput:
    """The refusal of a language that we do not have."""
    known = one_of(available())
    return BadInput(_('There is no language "{word}". Use {words}.', word=asked[:40], words=known))


def from_locale() -> str:
    variables = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets no variable, and names its locale in words, such as Spanish_Mexico.
    default = locale.normalize(locale.setlocale(locale.LC_CTYPE).partition("_")[0])
    names = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, variables), default)]
    return next(filter(None, map(match, names)), SOURCE_LANGUAGE)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    with (LOCALES / code / "messages.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def parse_toml(text: str) -> dict[str, Any]:
    """The data in one of a language's files."""
    import tomllib  # It is slow to load, and a first question needs no such file.

    return tomllib.loads(text)


def _(message: str, /, **values: object) -> str:
    text = _catalogue(_spoken.get()).gettext(message)
    return _fill(text, values) if "{" in text else text


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """`_` for a message whose wording depends on a number."""
    return _fill(_catalogue(current()).ngettext(one, many, n), {"n": n, **values})


def N_(message: str) -> str:
    """Marks a message that is translated later, with `_`."""
    return message


def number(points: "Points | float") -> str:
    """Exact, since points never have more than two decimals."""
    whole, _point, decimals = f"{float(points):.2f}".rstrip("0").partition(".")
    if not decimals:
        return whole
    return _("{whole}.{decimals}", whole=whole, decimals=decimals)


def signed(points: "Points | float") -> str:
    """As `number`, with a + before a gain."""
    return f"+{number(points)}" if points > 0 else number(points)


def all_of(parts: Iterable[str]) -> str:
    """As in "a, b and c"."""
    return _listed(
        N_("{others} and {last}"), N_("{others} and {last_with_i_sound}"), _I_SOUND, parts
    )


def one_of(parts: Iterable[str]) -> str:
    """As in "a, b or c"."""
    return _listed(N_("{others} or {last}"), N_("{others} or {last_with_o_sound}"), _O_SOUND, parts)


def _listed(usual: str, before_sound: str, sound: str, parts: Iterable[str]) -> str:
    """Spanish changes its conjunction before a word that starts with the same sound."""
    *others, last = list(parts) or [""]
    if not others:
        return last
    message = before_sound if re.match(sound, fold(last)) else usual
    return _(
        message, others=", ".join(others), last=last, last_with_i_sound=last, last_with_o_sound=last
    )


def _fill(message: str, values: dict[str, object]) -> str:
    return message.format_map({key: printable(str(value)) for key, value in values.items()})
