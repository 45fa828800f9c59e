"""Plays that were scored on paper, where `Ana: 61` gives a player's total."""

import re
from collections.abc import Sequence

from companion.notation.lines import without_comment
from companion.notation.terms import SHARED_TERMS
from companion.notation.vocabulary import Role, Vocabulary, words_for
from companion.spelling import fold

_SHARED = Vocabulary(SHARED_TERMS)
_BARE_TOTAL = r"(.*[^\s:]:\s+)([-−]?[0-9]+(?:[.,][0-9]+|½)?)(?:[ ,]+(.*?))?\.?"


def with_bare_totals(lines: Sequence[str]) -> list[str]:
    """Where no player has anything but a number, as in `Ana: 61`, those numbers are totals."""
    changed = list(lines)
    for index, line in enumerate(lines):
        text = without_comment(line)
        if re.match(r"@(round|harvest)\b", text):  # in a round of Rice Paddy, `Ana: 3` is a paddy
            return list(lines)
        if text.startswith("@") or ": " not in text:
            continue
        found = re.fullmatch(_BARE_TOTAL, text)
        after = (found[3] or "").split() if found else text.rpartition(": ")[2].split()
        rest = [word for word in after if fold(word) not in words_for(Role.POINTS)]
        if not all(_SHARED.exact(word.partition(":")[0]) for word in rest):
            return list(lines)
        if found:
            changed[index] = " ".join([f"{found[1]}total:{found[2].replace(',', '.')}", *rest])
    return changed
