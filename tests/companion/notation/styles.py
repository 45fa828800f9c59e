"""Tables typed in random mixtures of everyday styles, sharing no code with the reader."""

import re

NUMBERS = {
    "en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty",
    "es": "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce "
    "quince dieciséis diecisiete dieciocho diecinueve veinte",
}
# Each word's other forms, in English and then in Spanish.
FORMS = {
    "patios": "red=r,red pots|rojas,macetas rojas; green=g,green pots|v,verdes; blue=b|a,azules;"
    "works=|obras; tub=the tub|macetón; coins=|monedas; points=|puntos; balcony=bal|balcón;"
    "none=|nada; trios=|tríos; break=|rompe",
    "patzcuaro": "candle=candles|velas; skull=skulls|calaveritas,calaveritas de azúcar;"
    "flower=marigolds|flores de cempasúchil; bottle=bottles|licor,botellas de licor;"
    "bread=|panes de muerto; pink=pink cards|rosas,cartas rosas; flipped=|volteada;"
    "levels=|niveles; sweet=sweets|dulces; purple=|moradas",
    "rice-paddy": "rice=|arroz; goal=goals|objetivo; spent=|gasto; farmers=|campesinos;"
    "spirits=Spirits|espíritus",
    "keyflower": "wood=|madera,de madera; gold=|oro,de oro; iron=|hierro; anvil=anvils|yunques;"
    "green=green workers|trabajadores verdes; red=red meeples|rojos; purple=purple marker|lila;"
    "craftsmans-guild=craftsmens-guild,Craftsman's guild|; turn-order=turn order|orden",
    "patchwork": "buttons=|botones; empty=empty squares|casillas vacías; 7x7=the 7×7 tile|7×7;"
    "patches=patches with buttons|parches; patch-buttons=buttons on its patches|botones-parches",
}
FIGURES = ("coins", "points", "rice", "farmers", "buttons", "empty", "patches", "patch-buttons")
COUNT_FIRST = ("{n}{word}", "{n} {word}", "{n} {word}", "{n}x {word}", "{n}× {word}")
COUNT_LAST = ("{word} {n}", "{word} x{n}", "{word}={n}", "{word}: {n}", "{word} ({n})")
OPENINGS = ("{seat}. ", "{seat}) ", "- ", "• ", "[14/03/26, 20:15] ", "14/3/26, 8:15 PM - ")
HEADINGS = ("Scores:", "Final results", "Puntuación:", "Date: 14 March", "-----", "Game: {title}")


class Typist:
    """One person's habits. Most hold for a whole table, and a few change from word to word."""

    def __init__(self, rng, game):
        self.rng = rng
        self.language = rng.choice(["en", "es"])
        self.forms = {}
        for entry in FORMS[game].split(";"):
            name, forms = entry.strip().split("=")
            others = forms.split("|")[self.language == "es"]
            self.forms[name] = [name, *filter(None, others.split(","))]
        self.counts = rng.choice([COUNT_FIRST, COUNT_FIRST, COUNT_LAST, COUNT_FIRST + COUNT_LAST])
        self.gaps = rng.choice([[" "], [", "], [" ", ", "], [", ", self.say(" and ", " y ")]])
        self.colon = rng.choice([":", ":", ": "])
        self.opening = rng.choice(["", "", *OPENINGS])
        self.slash = rng.choice([" / ", "; "])
        self.gives_totals = rng.random() < 0.5
        self.after_name = rng.choice([": ", ": ", "\t"])

    def say(self, english, spanish):
        return english if self.language == "en" else spanish

    def lines(self, scored):
        if self.rng.random() < 0.3:
            yield self.rng.choice(HEADINGS).format(title=scored.game.id.replace("-", " ").title())
        for statement in scored.transcript.statements:
            if statement.seat is not None:
                opening = self.opening.format(seat=statement.seat + 1)
                name = scored.transcript.names[statement.seat]
                after_name = self.after_name if statement.words else ":"
                text = self.words(statement.words) + self.total(scored, statement)
                yield f"{opening}{name}{after_name}{text}"
            elif statement.directive == "round":
                shape = self.rng.choice(["@round {}", "Round {}:", "Round: {}", "Ronda {}"])
                yield shape.format(statement.words[0].spelling)
            else:
                cells = scored.transcript.spell(statement).split(" ")
                as_a_row = "\t".join("" if each == "-" else each for each in cells)
                yield self.rng.choice([" ".join(cells), as_a_row])

    def total(self, scored, statement):
        """The player's own sum, which may be wrong."""
        has_pieces = any(word.name not in ("extra", "none") for word in statement.words)
        is_last = statement is scored.transcript.by_seat()[statement.seat][-1]
        has_pots = scored.game.id == "patios" and any(
            word.name == "red" for word in statement.words
        )
        shape = self.rng.choice(
            [" = {}", " ({} points)", ", total {}", *[", {} points"] * has_pots]
        )
        return shape.format(self.rng.randint(6, 60)) * (
            self.gives_totals and has_pieces and is_last
        )

    def words(self, words):
        text = ""
        for word in words:
            gap = " " if word.name == "/" or text.endswith("/") else self.rng.choice(self.gaps)
            text += (gap if text else "") + self.word(word)
        levels = " ".join(word.name for word in words).split("/")[:-1]
        if all(re.search("candle|skull|toy|bread|sweet|flower", level) for level in levels):
            text = text.replace(" / ", self.slash)
        return text + ("." if text[-1:].isalnum() and self.rng.random() < 0.3 else "")

    def word(self, word):
        name = self.rng.choice(self.forms.get(word.name, [word.name]))
        if word.name == "paddy":
            return word.spelling
        if word.upgraded:
            name += self.rng.choice(["+", self.say(" (upgraded)", " (mejorada)")])
        if re.fullmatch(r"\d+[a-z]+", word.spelling):
            return self.counted(name, word.amount)
        if word.name in FIGURES:
            return self.counted(name, int(word.value))
        if not word.value:
            return name
        value = word.value
        if (
            re.fullmatch(r"\d+(wood|iron|stone)", value)
            and word.name != "barn"
            and self.rng.random() < 0.3
        ):
            kind = {"timber-yard": "wood", "blacksmith": "iron", "stone-yard": "stone"}[word.name]
            if value.endswith(kind):
                return f"{name}, {value.removesuffix(kind)} {kind}"
        if self.colon == ": " and word.name not in ("roads", "extra"):  # a list, as people type it
            value = re.sub("[+,]", self.rng.choice([", ", " ", " + "]), value)
            value = re.sub(r"(?<=\d)(?=[a-z]{3})", " ", value)
        return name + self.colon + value

    def counted(self, word, n):
        shape = self.rng.choice(self.counts)
        if "{n}{word}" not in shape and "x" not in shape and self.rng.random() < 0.3:
            if n <= 20 and " " in shape.replace("(", "") and "×" not in shape:
                n = NUMBERS[self.language].split()[n]
            elif n > 2 and "×" not in shape:
                n = f"{n - 2}+2"
        if not shape.startswith("{n} "):
            word = word.removeprefix("de ")
        return shape.format(n=n, word=word)
