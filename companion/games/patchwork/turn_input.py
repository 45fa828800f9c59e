"""What `patchwork turn` needs to know, from options, words and lines."""

import secrets
from collections.abc import Iterable, Mapping

from companion.errors import BadInput, Refusal
from companion.games.patchwork.notation import DECKS, LARGEST_SEED
from companion.games.patchwork.patches import read_patch
from companion.games.patchwork.wording import WORDING
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import read_ruling
from companion.notation.lines import LONGEST_LINE, line_too_long, without_comment
from companion.notation.problems import MOST_PROBLEMS, Problem
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import read_word
from companion.spelling import fold
from scorers import ImpossibleTable, Readings
from scorers.faults import fault
from scorers.patchwork import CARDS, RULEBOOK, Decision, Deck, Patch, Situation, decide
from scorers.patchwork.components import DECKS as CARDS_BY_DECK
from scorers.patchwork.components import LAST_SPACE, MARKER_BY_LEVEL, OFFERED
from scorers.patchwork.deck import shuffled

RANGES = {
    "card": (min(CARDS), max(CARDS)),
    "automa": (0, LAST_SPACE),
    "you": (0, LAST_SPACE),
    "level": (min(MARKER_BY_LEVEL), max(MARKER_BY_LEVEL)),
    "seed": (0, LARGEST_SEED),
}
_SPANISH = {"card": "carta", "you": "tú", "level": "nivel", "seed": "semilla", "deck": "mazo"}
_WORDS = Vocabulary(
    [
        *(
            Term(key, _SPANISH.get(key, ""), value=lambda text, cursor: text, example="3")
            for key in (*RANGES, "deck")
        ),
        Term("tile-taken", exact="loseta-tomada"),
    ]
)


class TurnInput:
    """Options come before words on the lines. Problems are gathered, to be reported together."""

    def __init__(self, options: Mapping[str, str | None], tile_taken: bool) -> None:
        self.figures: dict[str, int] = {}
        self.deck: Deck | None = None
        self.tile_taken = tile_taken
        self.offer: list[Patch] = []
        self.readings: dict[str, str] = {}
        self.problems: list[Problem] = []
        self._given: set[str] = set()
        self._options = {key for key, typed in options.items() if typed is not None}
        for key, typed in options.items():
            try:
                if typed is not None:
                    self._set(key, fold(typed).strip())
            except Refusal as refusal:
                self.problems.append(Problem(str(refusal), word=f"--{key} {typed}"))

    def read(self, lines: Iterable[str], is_numbered: bool) -> None:
        for number, line in enumerate(lines, start=1):
            if len(line) > LONGEST_LINE:
                raise BadInput(line_too_long())
            cursor = Cursor(without_comment(line))
            while cursor and len(self.problems) < MOST_PROBLEMS:
                start = cursor.position
                try:
                    self._read_word(cursor)
                except Refusal as refusal:
                    self.problems.append(
                        Problem(str(refusal), number * is_numbered, cursor.typed_since(start))
                    )

    def missing(self) -> list[str]:
        needed = {
            "automa": _("Say where the Automa's token is, as in --automa 12."),
            "you": _("Say where your token is, as in --you 15."),
            "offer": _("Name the patches on offer, nearest first, as in 3/2 1/4 2/2/4."),
        }
        return [message for key, message in needed.items() if key not in self._given]

    def drawn_card(self) -> int:
        seed = self.figures.setdefault("seed", secrets.randbelow(LARGEST_SEED))
        return shuffled(seed, self.deck or Deck.NORMAL, 0)[0]

    def situation(self) -> Situation:
        figures = self.figures
        card = figures.get("card") or self.drawn_card()
        if self.deck and card not in CARDS_BY_DECK[self.deck]:
            raise BadInput(
                _("Card {number} is not in that deck. Leave out --deck or --card.", number=card)
            )
        spaces = figures["automa"], figures["you"]
        return Situation(
            CARDS[card], tuple(self.offer), *spaces, figures.get("level"), self.tile_taken
        )

    def _read_word(self, cursor: Cursor) -> None:
        if cursor.peek()[:1].isdigit():
            self._given.add("offer")
            typed = cursor.take()
            if typed.isdigit() and len(typed) < 2:
                raise Refusal(_("Give a patch as cost/time, such as 3/2."))
            if len(self.offer) == OFFERED:
                raise Refusal(WORDING.fault(fault("too-many-offered", most=OFFERED)))
            self.offer.append(read_patch(typed))
            return
        if cursor.peek().removesuffix(":") == "@ruling":
            cursor.take()
            ruling = read_ruling(" ".join(cursor.take_rest()), RULEBOOK)
            self.readings[ruling.name] = ruling.value
            return
        if cursor.peek().startswith("@"):
            term = _WORDS.find(cursor.take()[1:].removesuffix(":"))
            key, text = term.name, cursor.take() if term.value else ""
        else:
            word = read_word(cursor, _WORDS)
            key, text = word.name, word.value
        if key == "tile-taken":
            self.tile_taken = True
        elif key not in self._options:
            self._set(key, text)

    def _set(self, key: str, text: str) -> None:
        self._given.add(key)
        first: object
        if key == "deck":
            deck = Deck(DECKS.find(text).name)
            first = self.deck = self.deck or deck
            is_same = first == deck
        else:
            figure = numbers.between(text, *RANGES[key])
            first = self.figures.setdefault(key, figure)
            is_same = first == figure
        if not is_same:
            raise Refusal(_("{word} is given too. Keep only one.", word=f"{key}:{first}"))


def decided(situation: Situation, readings: Readings) -> Decision:
    try:
        return decide(situation, readings)
    except ImpossibleTable as impossible:
        raise BadInput(*dict.fromkeys(map(WORDING.fault, impossible.faults))) from None
