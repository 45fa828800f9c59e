"""Words that stand where a name does, but head a table or a part of it."""

import re
from enum import Enum, auto

from companion.notation import numbers
from companion.notation.lines import LONGEST_NAME
from companion.spelling import fold

_GAMES = "patios patzcuaro keyflower patchwork spirits rice paddy"
_TITLES = (
    "score scores scoring scoreboard scoresheet sheet ranking leaderboard tanteo clasificacion "
    "result results standings summary totals tally table game night end "
    "final finals points puntuacion puntuaciones puntaje puntajes puntos resultado resultados "
    "marcador recuento resumen totales tabla juego partida noche fin finales "
    "monday tuesday wednesday thursday friday saturday sunday today tonight "
    "lunes martes miercoles jueves viernes sabado hoy patios patzcuaro keyflower patchwork"
)
# What follows one of these is about the evening, not about the pieces.
_REMARKS = (
    "date time place location note notes comment comments players names winner total "
    "fecha hora lugar nota notas comentario comentarios jugadores nombres ganador ganadora "
    "subtotal sum average promedio"
)
# What follows one of these may matter to the score, so it is never left out.
_SECTIONS = (
    "round rounds turn rondas turno level levels nivel niveles variant variants variante ruling "
    "objects objetos colours colors colores objective objectives objetivo objetivos petal petals "
    "petalo petalos harvest cosecha pots macetas cards cartas tokens fichas coins monedas "
    "paddies arrozales altar ofrenda village aldea setup pieces piezas patio hand bonus goal set "
    "expansion expansions expansiones rules reglas difficulty dificultad upgraded mejoradas "
    "items other others otros"
)
_SMALL = (
    "the of our my for and last one two three spirits rice "
    "de del la el los las nuestra nuestro mi y ultima un dos tres house casa"
)
_ORDINALS = (
    "first primera primer|second segunda segundo|third tercera tercer|fourth cuarta|"
    "fifth quinta|sixth sexta|seventh septima"
)
_ROUND = r"(?:round|rd|ronda|turn|turno)"
# What makes a label of any words, even of a player's name: `Ana round 2`, `Ana (R2)`.
_IN_A_LABEL = (
    rf"\b(?:{_ROUND}|level|nivel) ?\d|^(?:mano|paddy|arrozal) \d|(?<![^ (])r[1-7](?![^ )])"
    r"|'s (score|total|points)"
)


class Heading(Enum):
    """What kind of heading some words make."""

    TITLE = auto()
    REMARK = auto()
    SECTION = auto()


def heading_of(text: str, is_alone: bool = False) -> Heading | None:
    """None for what may be a name. Text that `is_alone` on its line needs only one such word."""
    words = re.findall(r"[^\W\d]+|\d+", fold(text))
    if len(words) == 3 and "".join(words).isdigit():
        return Heading.REMARK  # a date
    kinds = {_KINDS.get(word) for word in words if word not in _FILLERS and not word.isdigit()}
    if round_of(text) or re.search(_IN_A_LABEL, fold(text)):
        return Heading.SECTION
    if not kinds - {None} or (None in kinds and not is_alone):
        return None
    if Heading.SECTION in kinds or any(word.isdigit() for word in words):
        return Heading.SECTION
    return Heading.TITLE if kinds == {Heading.TITLE} else Heading.REMARK


def round_of(text: str) -> int | None:
    """The number in `Round 2`, `R2`, `second round` or `End of round 2 of 3`."""
    text = fold(text).strip(" .:")
    if re.fullmatch(r"r[1-7]", text):
        return int(text[1])
    if len(text) > LONGEST_NAME or not re.search(rf"\b{_ROUND}(?![a-z-])", text):
        return None
    text = re.sub(rf"\b(?:{numbers.IN_WORDS})\b", numbers.from_words, text)
    for number, ordinals in enumerate(_ORDINALS.split("|"), start=1):
        text = re.sub(rf"\b({ordinals.replace(' ', '|')})\b", str(number), text)
    found = re.fullmatch(
        rf"(?:end of |after |fin de la |tras la )?(?:{_ROUND}[ :#]*(\d)|(\d)[a-z.]* {_ROUND})"
        r"(?: ?(?:of|de|/) ?\d)?(?: scores?| results?)?",
        text,
    )
    return int(found[1] or found[2]) if found else None


def names_a_game(text: str) -> bool:
    """Whether text is the title of one of our games."""
    words = set(re.findall(r"\w+", fold(text))) - {"of", "the"}
    return bool(words) and words <= set(_GAMES.split())


_KINDS = {
    word: kind
    for kind, words in zip(Heading, (_TITLES, _REMARKS, _SECTIONS), strict=True)
    for word in words.split()
}
_FILLERS = frozenset(_SMALL.split())
