"""Typing a Keyflower village by what its form shows: the legend, and the tiles on offer."""

import re
from collections.abc import Iterator

from tests.tools.typists.legends import key_for

FIRST_LETTERS = 2
MEANINGS = {"turn-order": "turn-order", "sheep": "sheep fields", "pig": "pig fields"}
MEANINGS |= {"cow": "cow fields", "resource": "any resource", "skill": "any skill"}
MEANINGS |= {"worker": "any worker", "all-fields": "all fields"}
NOT_TILES = ("turn-order", "purple", "fields", "all-fields", "boat", "contract")
IN_FULL = ("roads", "extra", "cart", "boat-order", "total", "winner")


def village_keys(words: list[str], screen) -> Iterator[str]:
    """Every tile, even one that scores nothing, and then the items that the legend asks for."""
    named = [(re.match("[0-9]*([a-z-]+)", word)[1], word) for word in words]
    gap = ""
    for name, word in named:
        if name in IN_FULL:
            yield gap + word
        elif name == "boat":
            yield gap + key_for("boat", screen)[:-1] + word.partition(":")[2]
            gap = ""
            continue
        elif name == "contract":
            yield gap + key_for("contract", screen)[:-1]
            yield _run(word.partition(":")[2], screen) + " "  # which brings the usual legend back
            gap = ""
            continue
        elif name in NOT_TILES or word[0].isdigit() or name == "none":
            continue
        else:
            yield from _tile(word, gap, screen)
        gap = "" if word.endswith("+") else " "
    counts = "".join(_count(name, word, screen) for name, word in named)
    if counts:
        is_apart = gap or screen()[-1].endswith("+")  # or they would lie on a storage tile
        yield (" " if is_apart else "") + ("" if counts[0].isdigit() else "1") + counts


def _tile(word, gap, screen):
    """Letters of its name, until the form marks it."""
    name, pluses, value = re.fullmatch(r"([a-z-]+)(\+*):?(.*)", word).groups()
    letters = name.replace("-", "")
    typed = letters[:FIRST_LETTERS]
    yield gap + typed
    while not _is_picked(letters, screen):
        assert typed != letters, "\n".join(screen())
        yield letters[len(typed)]
        typed = letters[: len(typed) + 1]
    if pluses:
        yield pluses
    if re.search("[a-w]", value):
        yield _run(value, screen)
    elif value:
        yield value


def _is_picked(letters, screen):
    marked = re.findall(r"(?:^|  )> ([A-Z].*?)(?: \(|  |$)", "\n".join(screen()[:-1]), re.MULTILINE)
    return letters in (re.sub("[^a-z]", "", it.lower()) for it in marked)


def _run(value, screen):
    """Things on a tile or a contract. One with no key in sight is written out."""
    things = [re.fullmatch("([0-9]*)(.*)", it).groups() for it in value.split("+")]
    keys = [key_for(MEANINGS.get(name, name), screen) for _count, name in things]
    if not all(keys):
        return value
    return "".join(
        (count or "1") + key[-1] for (count, _name), key in zip(things, keys, strict=True)
    )


def _count(name, word, screen):
    if name == "fields":
        return _run(word.partition(":")[2], screen)
    if name not in ("turn-order", "all-fields", "purple") and not word[0].isdigit():
        return ""
    key = key_for(MEANINGS.get(name, name), screen)
    count = "".join(re.findall("[0-9]", word))
    return f"{'' if count == '1' else count}{key}" if key and len(key) == 1 else ""
