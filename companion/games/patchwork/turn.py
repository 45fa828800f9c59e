"""One Automa decision by itself: the words of `patchwork turn`, read by the one parser."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from companion.core.game import Game
from companion.errors import Refusal
from companion.games.patchwork import GAME
from companion.games.patchwork.notation import AUTOMA, DECKS, LARGEST_SEED
from companion.games.patchwork.patches import in_full, read_patch
from companion.games.patchwork.wording import WORDING
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.grammar import Grammar
from companion.notation.lines import player_line, without_comment
from companion.notation.parser import Spelling
from companion.notation.terms import Term, flag
from companion.notation.tokens import Cursor
from companion.notation.transcript import Transcript
from companion.notation.words import Word, words_in
from scorers import PlayerScore, Sheet
from scorers.faults import fault
from scorers.patchwork import CARDS, RULEBOOK, Deck, Patch, Situation
from scorers.patchwork import components as box
from scorers.patchwork.deck import shuffled


def _between(least: int, most: int) -> Callable[[str], str]:
    return lambda text: str(numbers.between(text, least, most))


# How each figure is read, whether it comes as an option, a word or an @ line.
READERS: Mapping[str, Callable[[str], str]] = {
    "card": _between(min(CARDS), max(CARDS)),
    "automa": _between(0, box.LAST_SPACE),
    "you": _between(0, box.LAST_SPACE),
    "level": _between(min(box.MARKER_BY_LEVEL), max(box.MARKER_BY_LEVEL)),
    "deck": lambda text: DECKS.find(text).name,
    "seed": _between(0, LARGEST_SEED),
}
TILE_TAKEN = flag("tile-taken")
TILE_FREE = flag("tile-free")
_NEEDED = {
    "automa": N_("Say where the Automa's token is, as in --automa 12."),
    "you": N_("Say where your token is, as in --you 15."),
    "patch": N_("Name the patches on offer, nearest first, as in 3/2 1/4 2/2/4."),
}


class TurnFacts(NamedTuple):
    """What has been said of the turn. A word with no value, like `tile-taken`, maps to ""."""

    values: Mapping[str, str]
    offer: tuple[Patch, ...]

    @property
    def missing(self) -> list[str]:
        """How to say each thing that is needed and was not given."""
        given = [*self.values, *(["patch"] if self.offer else [])]
        return [_(message) for name, message in _NEEDED.items() if name not in given]

    def situation(self) -> Situation:
        """Without a card, the seed's deck gives one. Raises Refusal."""
        values = self.values
        deck = Deck(values.get("deck", Deck.NORMAL))
        card = int(values.get("card") or shuffled(int(values["seed"]), deck, 0)[0])
        if "deck" in values and card not in box.DECKS[deck]:
            raise Refusal(
                _("Card {number} is not in that deck. Leave out --deck or --card.", number=card)
            )
        level = int(values["level"]) if "level" in values else None
        spaces = int(values["automa"]), int(values["you"])
        return Situation(CARDS[card], self.offer, *spaces, level, TILE_TAKEN.name in values)


def as_lines(typed: Iterable[str]) -> list[str]:
    """A turn has no players, so every line of words is the Automa's, whatever colons it has."""
    return [_as_line(without_comment(line)) for line in typed]


def _as_line(line: str) -> str:
    """`@card 9` says the same as `card:9`, and `@tile-taken` as `tile-taken`."""
    key, _space, rest = line.removeprefix("@").partition(" ")
    term = GRAMMAR.vocabulary.exact(key.rstrip(":")) if line.startswith("@") else None
    if term:
        line = f"{term.name}:{rest.lstrip()}" if term.value else f"{term.name} {rest}"
    return line if line.startswith("@") or not line else player_line(AUTOMA, line)


def _patch(cursor: Cursor) -> Sequence[Word] | None:
    if not cursor.peek().text.isdigit():
        return None
    if len(typed := cursor.take_chunk()) < 2:
        raise Refusal(_("Give a patch as cost/time, such as 3/2."))
    name = in_full(read_patch(typed))
    return [Word("patch", name, value=name)]


def _term(name: str) -> Term:
    return Term(name, value=lambda cursor: READERS[name](cursor.take_chunk()), example="N")


GRAMMAR = Grammar(
    GAME.id, [*map(_term, READERS), TILE_TAKEN, TILE_FREE], (), RULEBOOK, Spelling(special=_patch)
)


def _build(transcript: Transcript) -> TurnFacts:
    words = words_in(line for line in transcript.statements if not line.directive)
    values = {name: value for name in READERS if (value := transcript.only_value(words, name))}
    said = {word.name for word in words}
    values |= {flag.name: "" for flag in (TILE_TAKEN, TILE_FREE) if flag.name in said}
    patches = [word for word in words if word.name == "patch"]
    for word in patches[box.OFFERED :]:
        transcript.refuse(word, WORDING.fault(fault("too-many-offered", most=box.OFFERED)))
    for word in words:
        if word.name not in (*values, "patch"):
            transcript.refuse(word, _("This has no part in the Automa's turn. Leave it out."))
    return TurnFacts(values, tuple(read_patch(word.value) for word in patches[: box.OFFERED]))


TURN = Game(
    id=GAME.id,
    setup=GAME.setup,
    grammar=GRAMMAR,
    example="card:9 automa:12 you:15 3/2",
    build=_build,
    rulebook=RULEBOOK,
    check=lambda facts: [],
    score=lambda facts, readings, slips: Sheet((PlayerScore(AUTOMA, (), 0, 1),)),
    wording=WORDING,
)
