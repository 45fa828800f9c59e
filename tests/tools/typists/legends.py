"""Reading a form's legend off the screen, as a newcomer would."""

import re


def key_for(meaning, screen):
    """The key shown before these words, without any example's digits."""
    found = re.search(rf"(?:^|  )(\S+) {re.escape(meaning)}\b", "\n".join(screen()), re.MULTILINE)
    return found and re.sub("[0-9,]", "", found[1])


def counted(word, screen):
    """`4red` is 4r, and a key alone is 1. A word with no key in the legend is typed in full."""
    count, name = re.fullmatch(r"([0-9]*)(.*)", word).groups()
    key = key_for(name, screen)
    return f"{'' if count == '1' else count}{key}" if key else f" {word} "
