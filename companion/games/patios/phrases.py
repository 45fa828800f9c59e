"""Patios' everyday wording, our own among it, and the words that it stands for."""

import re

from companion.notation.rewrites import COUNT, END, START, Rewrite, count_of

_COLOUR = r"(?:red|green|blue|roj[oa]|verde|azul)(?:e?s)?"
_POT = r"(?:flower ?)?(?:(?:pot|card|flower|maceta|tiesto|carta|flor)(?:e?s)?|ones)"
_TRIO = r"(?:fichas? de )?trios?(?: tokens?)?"
_BALCONY = r"(?:balcony|balcon|bal)"
_CLAUSE = r"(?:^|(?<=[,;] ))"
_POINTS = r"(?:points?|puntos?|pts)"


def _trios(found: re.Match[str]) -> str:
    count, colour = found.groups()
    return "trios:" + colour[0] * count_of(count)


def _trios_counted_last(found: re.Match[str]) -> str:
    return "trios:" + found[1][0] * int(found[2]) if int(found[2]) else ""


PHRASES: tuple[Rewrite, ...] = (
    # What a sheet says after the pieces.
    (r": (?:a trio token|ficha de trio)(?:, (?:and|y) \d+ (?:more|de mas)\*2)?", ""),
    (r", (?:since it has|por tener) \d+ (?:cards|cartas)", ""),
    (r"\b(?:tokens held|fichas que tenia): ", ""),
    (r"\b(?:long game|partida larga)(?:: 4 (?:rounds|rondas))?", "long"),
    (r"\b3 trios in a round win at \w+|\bvictoria subita: 3 trios en una ronda", "sudden-win"),
    (r"\b(?:playground: no neighbour or improvements|patio infantil(?::[^,]*)?)", "playground"),
    (r"\b(memory|memoria): [^,]*", r"\1"),
    (r"\b(?:an? )?empty patio|\b(?:un )?patio vacio", "none"),
    # In `3r - 2 points` the dash may be a minus, or lead to a total.
    (rf"(?<=\S) [-/] (?=\S)(?!\d+ {_POINTS})|,? (?:then|luego) ", "; "),
    (rf"\b(?:an?|the) (red|green|blue) tub{END}", r"tub:\1"),
    (rf"\b({_BALCONY}: \d+) {_POINTS}(?=$|[,;]| \d*[a-z])", r"\1"),
    (rf"\b{_BALCONY} \((\d+) {_POINTS}\)", r"balcony:\1"),
    (rf"{START}({_COLOUR}|clay|[rgbva](?<=\d.)) {_POT}{END}", r"\1"),
    (rf"{START}{_POT} (?:of |in |de (?:color )?)?(?=(?:{_COLOUR}|barro){END})", ""),
    (
        rf"\b(?:hands? in|breaks?|entrega|rompe) (?:an? |the |un |el )?"
        rf"(?:trio )?({_COLOUR})(?: trio)?{END}",
        r"break:\1",
    ),
    (rf"{_CLAUSE}({_COLOUR}) {_TRIO}:? (\d)(?=$|[,;])", _trios_counted_last),
    (rf"{_CLAUSE}{_TRIO} ({_COLOUR}):? (\d)(?=$|[,;])", _trios_counted_last),
    (rf"(?:{COUNT} ?)?{START}({_COLOUR}) {_TRIO}{END}(?!:| (?:[rgbva]+|{_COLOUR}){END})", _trios),
    (rf"{COUNT} {_TRIO} (?:of |in |de (?:color )?)?({_COLOUR}){END}", _trios),
    (rf"\b(\d+)[- ]{_POINTS} {_BALCONY}{END}(?![:]| \d+(?:$|[,;]))", r"balcony:\1"),
    (
        rf"\b{_BALCONY} (?:worth|of|for|que vale|de) (\d+)\b(?! ?(?:{_COLOUR}|[rgbva]){END})"
        rf"(?: {_POINTS}{END})?",
        r"balcony:\1",
    ),
    (rf"\b{_BALCONY}(?: not met| sin cumplir):", "balcony:"),
    (
        rf"\b(?:tub|maceton) (?:is best |counts |cuenta |rinde mas )?(?:as|como) ({_COLOUR})",
        r"tub:\1",
    ),
    (r"\bpoint tokens?\b|\bpts\b", "points"),
    (r"\ben obras\b", "obras"),
    (rf"\b(?:no|sin) (?={_COLOUR}(?:$|[,;]))", "0 "),
    (r"(?<=\w),? (?:and |y )?(?:no|without|sin) (?:works|obras|tub|maceton|balcon\w*)\b(?!:)", ""),
    # A bare `a` is blue, unless English follows it.
    (rf"(?<![^ ,;])a(?= (?!(?:red|green|blue|coin|point|balcony|tub){END}))", "b"),
)
