"""The translation layer. A language is one folder under `locales`."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from companion.errors import BadInput
from companion.spelling import fold, printable

if TYPE_CHECKING:
    from gettext import NullTranslations

    from scorers import Points

LOCALES = Path(__file__).with_name("locales")
SOURCE_LANGUAGE = "en"
_I_SOUND, _O_SOUND = "h?i(?![aeo])", "h?o|8|11$"

_code = SOURCE_LANGUAGE
_catalogue: "NullTranslations | None" = None


def available() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def current() -> str:
    return _code


def use(code: str) -> None:
    global _code, _catalogue
    _code, _catalogue = code, None
    if code != SOURCE_LANGUAGE:
        import gettext

        with (LOCALES / code / "messages.mo").open("rb") as compiled:
            _catalogue = gettext.GNUTranslations(compiled)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language for a moment, if we have it."""
    global _code, _catalogue
    before = _code, _catalogue
    use(match(code) or SOURCE_LANGUAGE)
    try:
        yield
    finally:
        _code, _catalogue = before


def own_name(code: str) -> str:
    """A language's name, in that language."""
    with speaking(code):
        return _("English")  # each catalogue gives its own language's name here


def match(name: str) -> str | None:
    """The language that a name such as `es`, `ES` or `es_MX.UTF-8` asks for, if we have it."""
    code = name.lower().replace("-", "_").split(".")[0].split("@")[0]
    known = available()
    return next((it for it in (code, code.split("_")[0]) if it in known), None)


def unknown(asked: str) -> BadInput:
    known = one_of(available())
    return BadInput(_('There is no language "{word}". Use {words}.', word=asked[:40], words=known))


def from_locale() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    names = next((value for it in variables if (value := os.environ.get(it))), "")
    if not names and sys.platform == "win32":
        import ctypes
        import locale

        names = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return next((code for name in names.split(":") if (code := match(name))), SOURCE_LANGUAGE)


def _(message: str, /, **values: object) -> str:
    return _fill(_catalogue.gettext(message) if _catalogue else message, values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    english = one if n == 1 else many
    return _fill(_catalogue.ngettext(one, many, n) if _catalogue else english, {"n": n, **values})


def N_(message: str) -> str:
    """Marks a message that is translated later, with `_`."""
    return message


def number(points: "Points | float") -> str:
    """Exact, since points never have more than two decimals."""
    whole, _point, decimals = f"{float(points):.2f}".rstrip("0").partition(".")
    return _("{whole}.{decimals}", whole=whole, decimals=decimals) if decimals else whole


def all_of(parts: Iterable[str]) -> str:
    return _listed(
        N_("{others} and {last}"), N_("{others} and {last_with_i_sound}"), _I_SOUND, parts
    )


def one_of(parts: Iterable[str]) -> str:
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
