"""Patchwork's everyday wording, our own among it, and the words that it stands for."""

from companion.notation.rewrites import END, START, Rewrite

_SQUARES = r"(?:square|space|cell|casilla|hueco|espacio|cuadro)s?"
_LEVELS = "intern|apprentice|fellow|master|legend|becario|aprendiz|companero|maestro|leyenda"

PHRASES: tuple[Rewrite, ...] = (
    (r"^(?:level|nivel) (?=\d, )", ""),
    (r", -\d (?:each|por casilla)", ""),
    (rf"(?<=\d)[,:]? \(?(?:{_LEVELS})\)?$", ""),
    (rf"{START}(?:empty|uncovered|unfilled|blank) {_SQUARES}{END}", "empty"),
    (
        rf"{START}(?:{_SQUARES} (?:vaci[oa]s?|libres?|sin cubrir)|holes?|gaps?|huecos?){END}",
        "empty",
    ),
    (
        r"\b(patch(?:es)?|parches?) (?:with|con) (\d+) (?:buttons?|boton(?:es)?)\b",
        r"\1, \2 patch-buttons",
    ),
    (rf"{START}(?:patch(?:es)? with buttons|parches? con botones){END}", "patches"),
    (
        rf"{START}(?:buttons? on (?:\w+ )?patches|boton(?:es)? en (?:\w+ )?parches){END}",
        "patch-buttons",
    ),
    (rf"{START}{_SQUARES} (?:empty|uncovered){END}|\buncovered\b", "empty"),
    (r"\b(?:no|sin) (?=empty|buttons|botones)", "0 "),
    (r"\b7 ?[x*] ?7\b", "7x7"),
    (
        r"\b(?:(?:special|bonus) tile|loseta(?: especial)?(?: de)?) 7x7"
        r"|\b7x7 (?:(?:special|bonus) )?(?:tile|bonus)",
        "7x7",
    ),
    (r"\b(?:special|bonus) tile\b|\bloseta especial\b", "7x7"),
    (r"\b(?:no|without|sin) (?:the |la |el )?7x7\b", ""),
    (
        r"\b(?:reached the end|finished|arrived) first"
        r"|\b(?:llego|termino|acabo) (?:antes|primer[oa])(?: al final)?",
        "first",
    ),
)
