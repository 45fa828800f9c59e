"""The translation layer. A language is one folder under `locales`."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from companion.errors import BadInput
from companion.spelling import fold, printable

if TYPE_CHECKING:
    from scorers import Points

LOCALES = Path(__file__).with_name("locales")
SOURCE_LANGUAGE = "en"
_I_SOUND, _O_SOUND = "h?i(?![aeo])", "h?o|8|11$"
# Where Spanish is written with a decimal point, by the Unicode CLDR.
_DECIMAL_POINT = "es_(419|br|bz|cu|do|gt|hn|mx|ni|pa|pe|pr|sv|us)"
_NEWER_WINDOWS_IDS = {0x000A: "es", 0x580A: "es_419", 0x5C0A: "es_CU"}  # which Python's table lacks


class _Spoken(NamedTuple):
    code: str = SOURCE_LANGUAGE
    catalogue: gettext.NullTranslations = gettext.NullTranslations()
    region: str = ""


_spoken = _Spoken()


def available() -> list[str]:
    """The codes of the languages that we have."""
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def current() -> str:
    """The code of the language being spoken."""
    return _spoken.code


def use(name: str) -> None:
    """Speaks the language of a name such as `es` or `es_MX`. With no region, the system's holds."""
    global _spoken
    code = match(name) or SOURCE_LANGUAGE
    if code == SOURCE_LANGUAGE:
        _spoken = _Spoken()
        return
    names = map(_plain_name, [name, *_system_names("LC_NUMERIC")])
    region = next((it for it in names if it.startswith(f"{code}_")), "")
    with (LOCALES / code / "messages.mo").open("rb") as compiled:
        _spoken = _Spoken(code, gettext.GNUTranslations(compiled), region)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language for a moment, if we have it."""
    global _spoken
    before = _spoken
    use(code)
    try:
        yield
    finally:
        _spoken = before


def own_name(code: str) -> str:
    """A language's name, in that language."""
    with speaking(code):
        return _("English")  # each catalogue gives its own language's name here


def match(name: str) -> str | None:
    """The language that a name such as `es`, `ES` or `es_MX.UTF-8` asks for, if we have it."""
    code, known = _plain_name(name), available()
    return next((it for it in (code, code.split("_")[0]) if it in known), None)


def unknown(asked: str) -> BadInput:
    """The refusal of a language that we do not have."""
    known = one_of(available())
    return BadInput(_('There is no language "{word}". Use {words}.', word=asked[:40], words=known))


def from_locale() -> str:
    """The first of the system's languages that we have."""
    return next(filter(None, map(match, _system_names("LC_MESSAGES"))), SOURCE_LANGUAGE)


def _system_names(category: str) -> list[str]:
    """The locales that the user asks for, best first."""
    variables = (os.environ.get(it) for it in ("LC_ALL", category, "LANG"))
    names = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, variables), "")]
    if sys.platform == "win32":
        import ctypes

        known = _NEWER_WINDOWS_IDS | locale.windows_locale
        names.append(known.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return names


def _plain_name(name: str) -> str:
    return name.lower().replace("-", "_").split(".")[0].split("@")[0]


def _(message: str, /, **values: object) -> str:
    return _fill(_spoken.catalogue.gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """`_` for a message whose wording depends on a number."""
    return _fill(_spoken.catalogue.ngettext(one, many, n), {"n": n, **values})


def N_(message: str) -> str:
    """Marks a message that is translated later, with `_`."""
    return message


def number(points: "Points | float") -> str:
    """Exact, since points never have more than two decimals."""
    whole, _point, decimals = f"{float(points):.2f}".rstrip("0").partition(".")
    if not decimals:
        return whole
    if re.fullmatch(_DECIMAL_POINT, _spoken.region):
        return f"{whole}.{decimals}"
    return _("{whole}.{decimals}", whole=whole, decimals=decimals)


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
