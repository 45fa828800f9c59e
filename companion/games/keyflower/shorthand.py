"""A village as it is typed, in pieces and keys, and the words that this stands for."""

import re
from collections.abc import Iterator

from companion import language
from companion.errors import Refusal
from companion.games.keyflower import spelling
from companion.games.keyflower.expansions import has_word
from companion.games.keyflower.keys import BOAT, CONTRACT, KEYS, key, usual_load
from companion.games.keyflower.notation import GRAMMAR
from companion.games.keyflower.pieces import SHORTEST_PIECE, TERMS, Shelf
from companion.language import _
from companion.spelling import fold, squash
from scorers.keyflower.designs import Storage
from scorers.keyflower.table import Animal, AnyItem
from scorers.keyflower.tiles import TILES

LONGEST_RUN = 300  # keys without a space: more than every tile in the box takes
_WORDS: dict[str, str] = {
    "turn-order": "turn-order:{}",
    "all-fields": "all-fields:{}",
    **{animal: f"fields:{{}}{animal}" for animal in Animal},
}
_JOINING_LETTERS = {"en": "a", "es": "y"}
_START = r"(?<![^\s,])"
_BOAT = rf"(?<![^\s,+-])(?:{BOAT}|boa|boat|barco)[ :-]?([0-9]) ?([ab])"
_BEFORE_A_COUNTED_WORD = r"(?:(?<![^\s,(:])(?:[0-9]+|with|of|con|de|\+)|:) $"
_PIECE = re.compile(r"([a-z][a-z'-]+)(\+{0,2})(.*)")


def expand(shelf: Shelf, text: str) -> str:
    """Pieces and keys become words. Anything else is left to the parser. Raises Refusal."""
    return _Expander(shelf).expand(text)


def unfinished(text: str) -> str:
    """The letters that the text ends in, if they may be the start of a tile."""
    found = re.search(r"(?:^|[\s,+-])([a-z][a-z'-]*)$", _tidied(text))
    return found[1] if found else ""


def ends_in_a_contract(text: str) -> bool:
    """Whether a contract's items are being typed."""
    return bool(re.search(rf"\b{CONTRACT}\S*$", _tidied(text)))


def settled(shelf: Shelf, text: str) -> str:
    """Without a last piece that could still be several tiles."""
    piece = unfinished(text)
    try:
        if len(piece) >= SHORTEST_PIECE:
            shelf.pick(piece)
    except Refusal:
        return text[: -len(piece)].removesuffix("-")
    return text


def _tidied(text: str) -> str:
    """A boat needs no space after it."""
    return _with_names_joined(re.sub(_BOAT, r"boat:\1\2 ", fold(text)))


def _with_names_joined(text: str) -> str:
    """`key market` is one piece, but `hir fai` is two."""
    chunks: list[str] = []
    for chunk in text.split(" "):
        first = re.search(r"(?<![0-9a-z'])[a-z][a-z'-]*$", chunks[-1]) if chunks else None
        second = re.match("[a-z]{2,}", chunk)
        if first and second and _is_one_name(first[0], second[0]):
            chunks[-1] += f"-{chunk}"
        else:
            chunks.append(chunk)
    return " ".join(chunks)


def _is_one_name(first: str, second: str) -> bool:
    if second.startswith("fields") and first == "wheat":
        return False
    if second == "ii" or GRAMMAR.vocabulary.exact(first + second):
        return True
    whole = GRAMMAR.vocabulary.by_halves(first, second)
    is_a_piece = any(id.startswith(second) for id in TERMS)
    return bool(whole and (not is_a_piece or whole.name.startswith(f"{squash(first)}-")))


class _Expander:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._picked: set[str] = set()
        self._names = {key(name).key: name for name in KEYS}
        in_play = (it for it, name in self._names.items() if has_word(shelf.expansions, name))
        self._loose = "[" + "".join(it for it in in_play if self._names[it] not in [*AnyItem]) + "]"
        self._any = "[" + "".join(self._names) + "]"

    def expand(self, text: str) -> str:
        text = re.sub(
            rf"{_START}([-+]?[0-9]+) ({self._loose})(?![^\s,])", self._joined, _tidied(text)
        )
        return re.sub(r"([^\s,;]+)(?=[\s,;]*([^\s,;]*))", self._chunk, text)

    def _joined(self, found: re.Match[str]) -> str:
        is_prose = self._is_prose(found[2], found.string[found.end() :])
        return found[0] if is_prose else found[1] + found[2]

    def _chunk(self, found: re.Match[str]) -> str:
        chunk = found[1]
        sign = chunk[0] if chunk[0] in "-+" and chunk[1:] else ""
        is_prose = self._is_prose(chunk, found[2]) or _is_counted(
            chunk, found.string[: found.start()]
        )
        if is_prose or len(chunk) > LONGEST_RUN:
            return chunk
        return " ".join(sign + word for word in self._words(chunk.removeprefix(sign), sign == "-"))

    def _is_prose(self, chunk: str, following: str) -> bool:
        """The `a` of `a red worker` is no anvil."""
        word = re.split("[ :+,]", following.strip())[0]
        is_a_word = word.isdigit() or GRAMMAR.vocabulary.exact(word.lstrip("0123456789"))
        return chunk == _JOINING_LETTERS.get(language.current()) and bool(is_a_word)

    def _words(self, chunk: str, is_removed: bool) -> Iterator[str]:
        if run := self._counts(chunk, self._loose):
            for count, name in run:
                yield _word(name, count if is_removed else count or "1")
        elif (found := _PIECE.fullmatch(chunk)) and len(found[1]) >= SHORTEST_PIECE:
            yield from self._named(found[1], found[2], found[3], is_removed) or [chunk]
        else:
            yield chunk

    def _counts(self, text: str, keys: str) -> list[tuple[str, str]]:
        """Each count and name in `4w2g` or `w4g2`. Letters alone are a tile's, or a word."""
        if any(map(_is_a_word, re.findall("[a-z]{3,}", text))):
            return []
        if re.fullmatch(f"(?!{keys}{keys})(?:[0-9]*{keys})+", text):
            pairs = re.findall(f"([0-9]*)({keys})", text)
        elif re.fullmatch(f"(?:{keys}[0-9]+)+", text):
            pairs = [pair[::-1] for pair in re.findall(f"({keys})([0-9]+)", text)]
        else:
            return []
        return [(count, self._names[letter]) for count, letter in pairs]

    def _named(self, piece: str, pluses: str, rest: str, is_removed: bool) -> list[str]:
        """The word that a piece starts, and any that follow its + with no space."""
        name = self._shelf.pick(piece, pluses + rest, self._picked if is_removed else ())
        if name == "contract" and rest:
            return [f"contract:{self._list(rest)}"]
        if name == "turn-order" and rest.isdigit():
            return [f"turn-order:{rest}"]
        if name not in TERMS:
            return [name] if name and is_removed and not rest else []
        assert name
        self._picked.add(name)
        typed = rest.rstrip("+")
        if TERMS[name].value and re.match("[:0-9]", typed) and (value := self._value(name, typed)):
            return [name + (pluses or rest.removeprefix(typed)) + value]
        if rest and (not pluses or rest[0] in ":+"):
            return [name + pluses + (rest if rest[0] in ":+" else f":{rest}")]
        return [name + pluses, *(self._words(rest, is_removed) if rest else ())]

    def _value(self, name: str, text: str) -> str:
        """With its colon. It is empty where the text is loose items rather than a value."""
        if not isinstance(TILES[name].pays, Storage):
            return ":" + text.removeprefix(":") if re.fullmatch(":.*|[0-9x/-]+", text) else ""
        if not text.isdigit():
            return ":" + self._list(text)
        if not usual_load(name):
            example = self._shelf.piece_for(name, "3", SHORTEST_PIECE) + text + key("wood").key
            raise Refusal(_("Say which resource lies on it, as in {example}.", example=example))
        return f":{text}{usual_load(name)}"

    def _list(self, text: str) -> str:
        parts = text.removeprefix(":").split("+")
        runs = [(part, self._counts(part, self._any)) for part in parts]
        return "+".join(
            "+".join(f"{n or 1}{name}" for n, name in run) or part for part, run in runs
        )


def _is_a_word(letters: str) -> bool:
    """`2saw` and `3whe` are not runs of keys, though they could be."""
    counted = (it for it in (*GRAMMAR.vocabulary.terms, *spelling.THINGS.terms) if it.counted)
    is_begun = any(word.startswith(letters) for it in counted for word in (it.name, it.also))
    return is_begun or bool(GRAMMAR.vocabulary.exact(letters) or spelling.THINGS.exact(letters))


def _is_counted(chunk: str, before: str) -> bool:
    """The `pigs` of `2 pigs`, or of `fields with pigs`, are no Pigsty."""
    term = GRAMMAR.vocabulary.exact(chunk.rstrip(").+"))
    return bool(term and term.counted and re.search(_BEFORE_A_COUNTED_WORD, before))


def _word(name: str, count: str) -> str:
    if name in _WORDS:
        return _WORDS[name].format(count).removesuffix(":")
    return name if (count, name) == ("1", "purple") else count + name
