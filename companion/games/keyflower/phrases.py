"""Keyflower's everyday wording, our own among it, and the words that it stands for."""

from companion.notation.rewrites import END, START, Rewrite

# A season alone may be a player's name.
PARTS = (
    r"(?:(?:spring|summer|autumn|winter|village) )?tiles|(?:summer |winter )?boats|resources"
    r"|skills|workers|meeples|losetas(?: de \w+)?|barcos|recursos|habilidades|trabajadores"
    r"|buildings|edificios|(?:loose|spare)(?: resources| items)?|leftovers?|goods|sobrantes?"
    r"|(?:behind (?:the |my )?)?screen|(?:tras la )?pantalla"
)
_COLOUR = r"(?:red|blue|yellow|green|purple|roj[oa]|azul|amarill[oa]|verde|lila|morad[oa])(?:e?s)?"
_WORKER = r"(?:worker|meeple|keyple|marker|trabajador|marcador|ficha)(?:e?s)?"
_UPGRADED = r"(?:upgraded|mejorad[oa])"
_EXTENDED = r"(?:extended|ampliad[oa])"
_ANIMAL = r"(?:sheep|pig|cow|oveja|cerdo|vaca)s?"
_FIELD = r"(?:field|campo)s?"
_ENDS = r"(?=$|[,;:]| \(| \d| (?:with|and|con|y) )"
_OPENS = r"(?:^|(?<=[,;:] )|(?<=,)|(?<=\ban )|(?<=\band )|(?<=\bthe ))"
_STORAGE = r"(?:barn|blacksmith|yard)"
_RESOURCE = r"(?:wood|stone|iron|gold|madera|piedra|hierro|oro)s?"
_TAKERS = r"(?:apothecary|guild|jeweller|market|scholar|scribes|village hall|wind|w\w+mill)"
_IDLE = "unused|sin usar|no points|sin puntos|nothing scores|sin puntuar"
_WITH = r"(?::| with| con)"

PHRASES: tuple[Rewrite, ...] = (
    (
        rf"(?:^|(?<=[,;] ))(?:{PARTS}|{_IDLE}): ",
        "",
    ),
    (rf"{START}({_COLOUR}) {_WORKER}{END}", r"\1"),
    (rf"{START}{_WORKER} (?:de color )?(?={_COLOUR}{END})", ""),
    (r"(?<=[a-z]) cubes?\b|\b(?:cubo|ficha)s? (?=de )", ""),
    (r"\b(?:losetas? (?:de )?|summer (?=boat)|winter boat )| de verano\b", ""),
    (r"(?<=[a-z]) (?:skill )?(?:tiles?|skills?|tokens?)\b", ""),
    (r"\bboat[-:]?(\d[ab])\b", r"boat:\1"),
    (
        rf"\b(?:turn[- ]order|orden(?: de turno)?){_WITH} (\d+) (?:neighbou?rs?|vecin[oa]s?)",
        r"turn-order:\1",
    ),
    (
        rf"{_WITH} (\d+) (?:boats?(?: on the river)?|barcos?(?: en el rio)?)(?![\w:]| \d)",
        r":\1",
    ),
    (
        rf"{_WITH} (?:(\d+) (?:tiles? )?on a round trip|circuito de (\d+)(?: losetas?)?)"
        r"(?:, \w+(?: → \w+)+)?",
        r":\1\2",
    ),
    (r" \((\d+) (?:boats?|barcos?|neighbou?rs?|vecin[oa]s?)\)", r":\1"),
    (r" ?\((?:basic|basic[oa]|not upgraded|sin mejorar)\)", ""),
    (rf" ?\({_UPGRADED}, (?=\d)", "+ ("),
    (rf" ?\((?:{_UPGRADED}(?:,| and| y) )?{_EXTENDED}\)", "++"),
    (rf"(?<=[a-z]) (?:{_UPGRADED} (?:and|y) )?{_EXTENDED}{_ENDS}", "++"),
    (rf" ?\({_UPGRADED}\)|(?<=[a-z]) {_UPGRADED}{_ENDS}", "+"),
    (rf"{_OPENS}upgraded (hiring fair|[a-z-]+(?: (?:mine|quarry|hall|yard))?){END}{_ENDS}", r"\1+"),
    (rf"({_STORAGE}) ?(\+*) (?:with|holding|has|con|tiene) ", r"\1\2: "),
    (r"\b(contract|contrato)(?: for| de)? (?=\d+ ?[a-z])", r"\1: "),
    (rf"(?<![\w-])(fields|campos) (?=\d+ ?{_ANIMAL}{END}(?! field))", r"\1: "),
    # Only a list has a + between its things.
    (rf"({_STORAGE}\+*) (?=\d+ ?{_RESOURCE} ?\+ ?\d+ ?{_RESOURCE})", r"\1: "),
    (rf"\((\d+) {_ANIMAL} (?:at|a|por) ([\d/-]+)\)", r"(\1x\2)"),
    (r"(?<=shelter)(\+*) \((\d+) (?:sheep|ovejas?)\)", r"\1:\2"),
    (rf"\b(?:an?|un) (?={_ANIMAL} field|campo )", "1 "),
    (rf"\b(\d+) {_FIELD} (?:with|of|con|de) ({_ANIMAL}){END}", r"fields:\1\2"),
    (rf"\b(\d+) ({_ANIMAL}) {_FIELD}(?![\w:-]| \()", r"fields:\1\2"),
    (rf"(?<=\d) (?:with|con) (?={_ANIMAL}{END})", " "),
    (rf"\b({_TAKERS}): ", r"\1, "),
)
