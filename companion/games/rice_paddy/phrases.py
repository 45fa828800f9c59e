"""Rice Paddy's everyday wording, our own among it, and the words that it stands for."""

import re

from companion.notation.rewrites import COUNT, END, Rewrite, count_of

_TRAITS = {
    "f": r"fertili[sz]e[dr]|abono|abonad[oa]s?|fertilizad[oa]s?",
    "i": r"insect(?:o?s|o)?|bugs?|bichos?",
    "w": r"weeds?|(?:malas? )?hierbas?|malezas?",
    ":": r"cut|harvested|(?:cosechad|cortad)[oa]s?",
}
_HEXES = r"[ -]?hex(?:es|agons?|agonos?)?"
_PADDY = r"(?:paddy|arrozal)"
_JOIN = r",? (?:(?:and|with|y|con) )?"
_TRAIT = rf"{_JOIN}(?:{COUNT} )?(?:{'|'.join(_TRAITS.values())}){END}(?! \d+(?:$|[,;]))"
# `3 insects` is no paddy of three hexes, but `3 fertilised` and `3 with insects` are.
_SIZE = rf"(?<![\w:*])(\d)(?:{_HEXES}{END}(?: {_PADDY})?|(?= (?:with|con|{_TRAITS['f']}){END}))"
# A bare number is left out, since `2 x 3` does not say which is the size.
_SPELT = rf"[1-5](?:[fiwm]+(?::\d)?|:\d|{_HEXES})"
_OWN_NUMBER = r"(?:^|(?<=[,;] )|(?<=\band )|(?<=\by ))"
_SPIRITS = r"\b(?:played |jugo:? )?(?:spirits?|espiritus?) "


def _paddy(found: re.Match[str]) -> str:
    """`5 hexes, 2 insects, 3 cut` is `5ii:3`."""
    hexes, traits = found[1], found[2]
    counts = {
        letter: [count_of(it[1]) for it in re.finditer(rf"(?:{COUNT} )?(?:{pattern}){END}", traits)]
        for letter, pattern in _TRAITS.items()
    }
    cut = re.search(rf"{COUNT} (?:{_TRAITS[':']})", traits)
    if re.search(rf"\d (?:{_TRAITS['f']})", traits) or len(counts[":"]) != (1 if cut else 0):
        return found[0]  # `3 hexes, 2 fertilised` may be two paddies, and `cut` needs its count
    letters = "".join(letter * sum(counts[letter]) for letter in "fiw")
    return f"{hexes}{letters}:{count_of(cut[1]) if cut else hexes}"


def _repeated(count: str, paddy: str) -> str:
    return " ".join([paddy] * int(count))


PHRASES: tuple[Rewrite, ...] = (
    # What a sheet says after a paddy.
    (rf": (?:(?:\w+ figure|numero \w+), [^,]+, \d{_HEXES}|it rots|se pudre){END}", ""),
    (r"\bsin abono\b|\bunfertili[sz]ed\b", ""),
    (r",? (?:no|sin) (?:pests|plagas|insect(?:o?s)|weeds|hierbas|maleza)\b", ""),
    (r"\b(with|con) (\d)i\b", r"\1 \2 insects"),
    (r"\b(with|con) (\d)[wm]\b", r"\1 \2 weeds"),
    (rf"{_OWN_NUMBER}1 (?={_PADDY} (?:of |de |\()|\d-hex)", ""),
    # With words about pests after it, the size is not all that they might share.
    (
        rf"{_OWN_NUMBER}(\d) (?:paddies of|arrozales de) (\d[fiwm]*)(?:{_HEXES})?"
        rf"(?=$|[,;] | (?:and|y) )(?!{_TRAIT})",
        lambda it: _repeated(it[1], it[2]),
    ),
    (rf"\b(?:an? |un )?{_PADDY}:? (?:of |de )?(\d)(?![\w:])(?:{_HEXES}{END})?", r"\1 hexes"),
    (rf"\b(?:an? |un )?{_PADDY} \(([^()]*)\)", r"\1;"),
    # The 3 of `3 paddies 2i 2i 4f` is no paddy, so it is left to be refused.
    (r"\b((?:rice|goal|spent|arroz|objetivo|gasto):? \d) (?=paddies|arrozales)", r"\1, "),
    (r"(?<!^\d )(?<! \d )\b(?:paddies|paddy|arrozales|arrozal):? (?=\d)", ""),
    (rf"(\d{_HEXES}(?: {_PADDY})?) \(([^()]*)\)", r"\1, \2;"),
    (rf"\ban? (?=\d{_HEXES})", ""),
    (rf"(?<![\w:])([1-9]) ?[x*] ?({_SPELT}){END}(?!{_TRAIT})", lambda it: _repeated(it[1], it[2])),
    (
        rf"(?<![\w:])({_SPELT})(?:\*| x ?)([1-9]){END}(?!{_TRAIT})",
        lambda it: _repeated(it[2], it[1]),
    ),
    (rf"{_SIZE}((?:{_TRAIT})*)", _paddy),
    (
        rf"{_SPIRITS}(\d+(?:, \d+)* (?:and|y|&) \d+)(?=$|[,;])",
        lambda it: "spirits:" + "+".join(re.findall(r"\d+", it[1])),
    ),
    (r"(?:spirits|espiritus): \d+(?: \+ \d+\b)+", lambda it: it[0].replace(" ", "")),
    (r"\b(?:played|jugo:?) (?=spirit|espiritu)", ""),
    (r" en el (?=recuento)", " "),
    (r"\b(\d+) (?:rice )?(?:from goals?|por objetivos?)\b", r"goal:\1"),
    (r"\b(?:counted (\d+) before the harvest|recuento antes de la cosecha: (\d+))", r"rice:\1\2"),
    (r"\b(?:counted (\d+) on the table|recuento en la mesa: (\d+))", r"counted:\1\2"),
    # `spent 9 rice` is no count of rice.
    (
        r"\b(goals?|spent|paid|gasto|objetivos?|counted|contado):? (\d+) "
        r"(?:rice|de arroz)(?=$|[,;])",
        r"\1:\2",
    ),
    (r"\b(\d+) (?:rice spent|de arroz gastado)(?=$|[,;])", r"spent:\1"),
)
