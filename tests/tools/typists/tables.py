"""Typing a table of each group game into its forms, finding each form by its words."""

import re

from companion.notation.statements import words_in
from tests.tools.typists.keyflower import village_keys
from tests.tools.typists.legends import counted, key_for


class Typist:
    """`screen` gives the open form's rows. Each method gives the keys for one form, less Enter."""

    def __init__(self, scored, screen):
        self.scored, self.table = scored, scored.table
        self._screen = self.screen = screen

    def keystrokes(self):
        said = " ".join(" ".join(self._screen()).split())
        for pattern, method in self.FORMS.items():
            if found := re.match(f"── {pattern}", said):
                typed = getattr(self, method)(*found.groups()) if method else ""
                return [typed] if isinstance(typed, str) else typed
        raise AssertionError(f"Nothing to type at: {said}")

    def seat(self, name):
        return self.scored.names.index(name)

    def words(self, name):
        return words_in(self.scored.transcript.by_seat()[self.seat(name)])

    def directive(self, name):
        return [statement.words for statement in self.scored.transcript.directives(name)]

    def counts(self, words):
        return "".join(counted(word.spelling, self.screen) for word in words)


def in_order(numbers, between=" "):
    """A number a seat; zeros at the end need not be typed."""
    return re.sub(f"(^|{between})(0{between})*0$", "", between.join(map(str, numbers)))


class Patios(Typist):
    FORMS = {
        "Any variants": "variants",
        r"Round (\d) · (.+?) ─": "patio",
        r"End of round .* Next: Round (\d) · (.+?)\. Press": "patio",
        "Coins": "coins",
    }
    VARIANTS = {
        "long": "Long",
        "sudden-win": "Three",
        "playground": "Playground",
        "memory": "Memory",
    }

    def variants(self):
        shown = "\n".join(self.screen())
        return "".join(
            re.search(rf"(\d) {self.VARIANTS[it]}", shown)[1] for it in self.table.variants
        )

    def patio(self, number, name):
        """Between rounds the screen says what to take, and the legend is as it was."""
        if number == "1":
            legend = self._screen()
            self.screen = lambda: legend
        said = self.scored.transcript.by_seat()[self.seat(name)]
        rounds = [it for it in said if {word.name for word in it.words} - self.NOT_A_ROUND]
        words = words_in(rounds[int(number) - 1 : int(number)])
        if number == "1":
            words += words_in(it for it in said if it not in rounds)
        pots = [word for word in words if word.name in ("red", "green", "blue")]
        others = sorted((it for it in words if it not in pots), key=lambda it: it.name != "balcony")
        return (self.counts(pots) + "".join(map(self._other, others))).strip()

    NOT_A_ROUND = {"coins", "trios", "points", "extra"}

    def _other(self, word):
        if word.name == "balcony":
            return key_for("balcony", self.screen)[0] + word.value
        if word.name in ("tub", "works"):
            key = key_for("Tub" if word.name == "tub" else "works", self.screen)
            return f"{key}:{key_for(word.value, self.screen)}" if word.value else key
        return "" if word.name in ("coins", "none") else f" {word.spelling} "

    def coins(self):
        return in_order([player.coins for player in self.table.players], between="")


class Patzcuaro(Typist):
    FORMS = {
        "One petal": "one_petal",
        "Two petals": "two_petals",
        "Three petals": "three_petals",
        "(.+?) ─": "altar",
    }
    YELLOW = {"yellow-penalty": "-3 a yellow", "no-yellow": "8 for no yellow"}

    def one_petal(self):
        return "".join(map(self.counts, self.directive("objects")))

    def two_petals(self):
        return "/".join(
            first.name + "".join(key_for(it.name, self.screen) * it.amount for it in colours)
            if colours
            else key_for(self.YELLOW[first.name], self.screen)
            for first, *colours in self.directive("colours")
        )

    def three_petals(self):
        return "".join(map(self.counts, self.directive("levels")))

    def altar(self, name):
        return "".join(map(self._piece, self.words(name))).strip()

    def _piece(self, word):
        if word.name == "levels" and key_for("levels", self.screen):
            return "" if word.value == "0" else counted(f"{word.value}levels", self.screen)
        return "/" if word.name == "/" else counted(word.spelling, self.screen)


class RicePaddy(Typist):
    FORMS = {
        "How shall we keep score": "way",
        "Rounds 1 to 6": "to_the_last_round",
        r"Round (\d) · Spirits": "spirits",
        r"Round (\d) · (.+?) ─": "farm",
        "(.+?) ─+ Farmers owned": "farmers",
    }

    def way(self):
        return "2" if self.table.rounds == [7] else ""

    def to_the_last_round(self):
        return "2"

    def spirits(self, number):
        turns = [player.turn(int(number)) for player in self.table.players]
        return in_order([turn.spirits[0] if turn.spirits else 0 for turn in turns])

    def farm(self, number, name):
        player = self.table.players[self.seat(name)]
        turn = player.turn(int(number))
        typed = [self._paddy(paddy) for paddy in turn.paddies]
        figures = {
            ("goal", "goals"): turn.goal or None,
            ("spent", "spent"): turn.spent or None,
            ("rice", "rice before"): turn.rice,
            ("counted", "rice now"): turn.counted,
            ("extra", "extra"): player.extra if player.extra and number == "7" else None,
        }
        if key_for("rice before", self.screen):
            figures["rice", "rice before"] = turn.rice or 0
        if key_for("Spirits in play", self.screen) and turn.spirits:
            figures["spirits", "Spirits in play"] = ",".join(map(str, turn.spirits))
        for (word, meaning), value in figures.items():
            if value is not None:
                typed.append(f"{key_for(meaning, self.screen) or word + ':'}{value}")
        return " ".join(typed)

    def _paddy(self, paddy):
        marks = {"fertilised": paddy.fertilised, "insect": paddy.insects, "weed": paddy.weeds}
        letters = "".join(key_for(mark, self.screen) * count for mark, count in marks.items())
        return f"{paddy.hexes}{letters}" + (f":{paddy.cut}" if paddy.uncut else "")

    def farmers(self, name):
        farmers = self.table.players[self.seat(name)].farmers
        return "" if f"Enter: {farmers} " in " ".join(self.screen()) else str(farmers)


class Keyflower(Typist):
    FORMS = {
        "Any expansions": "expansions",
        "A tie": "tie",
        r".+ itself\?": None,
        "(.+?) [·─]": "village",
    }

    def expansions(self):
        boxes = " and ".join(f"The {it.title()}" for it in sorted(self.table.expansions))
        return re.search(rf"(\d) {boxes}$", "\n".join(self.screen()), re.M)[1] if boxes else ""

    def tie(self):
        return re.search(r"(\d) We do not know", "\n".join(self.screen()))[1]

    def village(self, name):
        return village_keys([word.spelling for word in self.words(name)], self.screen)


TYPISTS = {
    "patios": Patios,
    "patzcuaro": Patzcuaro,
    "rice-paddy": RicePaddy,
    "keyflower": Keyflower,
}
