"""A referee for solo Patchwork on a real quilt, which shares no code with the program.

It reads the printed figures of the patches and cards, and applies the rules itself.
"""

from random import Random

from scorers.patchwork.components import CARDS, SHAPES

END = 53
INCOME = range(5, END + 1, 6)
LEATHER = (20, 26, 32, 44, 50)
MARKERS = {1: 52, 2: 44, 3: 41, 4: 38, 5: 35}
BOARD = {(row, column) for row in range(9) for column in range(9)}
NORMAL_DECK = range(1, 13)


class Foul(Exception):
    """A move that the rules do not allow."""


def square(name):
    return int(name[1:]) - 1, ord(name[0]) - ord("a")


def at_origin(cells):
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return {(row - top, column - left) for row, column in cells}


def outlines(patch):
    rows = SHAPES[patch].split()
    cells = {(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    for down in (1, -1):
        for across in (1, -1):
            yield at_origin({(y * down, x * across) for y, x in cells})
            yield at_origin({(x * down, y * across) for y, x in cells})


class Game:
    """One deal, with the normal deck and the original board."""

    def __init__(self, deal, level):
        random = Random(f"deal {deal}")
        *others, smallest = sorted(SHAPES, key=lambda patch: -patch.squares)
        self.circle = [*random.sample(others, len(others)), smallest]
        self.cards = random.sample(NORMAL_DECK, 10)
        while len(self.cards) < END:
            self.cards += random.sample(NORMAL_DECK, 12)
        self.level, self.turn, self.tile, self.first_home = level, "you", None, None
        self.you = self.automa = self.income = self.automa_points = 0
        self.buttons, self.quilt, self.leather = 5, set(), set(LEATHER)

    @property
    def rows(self):
        return ["".join(".x"[(y, x) in self.quilt] for x in range(9)) for y in range(9)]

    @property
    def empty(self):
        return len(BOARD - self.quilt)

    @property
    def margin(self):
        tile = {"you": 7, "automa": -7}[self.tile]
        return self.buttons - 2 * self.empty + tile - self.automa_points

    @property
    def is_won(self):
        return self.margin > 0 or (self.margin == 0 and self.first_home == "you")

    def move(self, position, cells, leather):
        """The player takes a position, or passes on None. Raises Foul."""
        start = self.you
        if position:
            patch = self._lift(position)
            if patch.cost > self.buttons:
                raise Foul(f"cannot pay for {patch}")
            if not cells or at_origin({square(name) for name in cells}) not in outlines(patch):
                raise Foul(f"{cells} is not the shape of {patch}")
            self._sew(cells)
            self.buttons -= patch.cost
            self.income += patch.buttons
            self.you = min(END, start + patch.time)
        else:
            self.you = min(END, self.automa + 1)
            self.buttons += self.you - start
        self.buttons += self.income * sum(start < space <= self.you for space in INCOME)
        won = self._take_leather(self.you)
        if len(leather) != min(won, self.empty):
            raise Foul(f"{leather} for {won} leather patches")
        self._sew(leather)
        if not self.tile and self._has_7x7():
            self.tile = "you"
        self._end_turn("you")

    def automa_move(self):
        """Plays the next card. Returns it, and the position taken or None."""
        card, start = CARDS[self.cards.pop(0)], self.automa
        offer = dict(enumerate(self.circle[:3], start=1))
        left = [position for position in offer if offer[position].cost <= card.budget]
        for name in card.filters:
            left = self._filtered(name, left, offer) or left
        position = max(left, default=None)
        if position:
            patch = self._lift(position)
            self.automa = min(END, start + patch.time)
            self.automa_points += (self.level in (3, 5)) * (patch.buttons > 0)
            self.automa_points += (self.level >= 4) * patch.buttons
        else:
            self.automa = min(END, self.you + 1)
        paydays = sum(start < space <= self.automa for space in INCOME)
        self.automa_points += (self.level >= 2) * paydays * card.income
        self._take_leather(self.automa)
        if not self.tile and self.automa >= MARKERS[self.level]:
            self.tile = "automa"
        self._end_turn("automa")
        return card.number, position

    def _filtered(self, name, positions, offer):
        if name == "no-overtake":
            return [n for n in positions if min(END, self.automa + offer[n].time) <= self.you]
        sizes = {
            n: {"most-buttons": offer[n].buttons, "largest": offer[n].squares, "furthest": n}[name]
            for n in positions
        }
        return [n for n in positions if sizes[n] == max(sizes.values())]

    def _lift(self, position):
        patch = self.circle[position - 1]
        self.circle = self.circle[position:] + self.circle[: position - 1]
        return patch

    def _sew(self, names):
        for name in names:
            if square(name) not in BOARD - self.quilt:
                raise Foul(f"{name} is not an empty square")
            self.quilt.add(square(name))

    def _take_leather(self, space):
        reached = {leather for leather in self.leather if leather <= space}
        self.leather -= reached
        return len(reached)

    def _has_7x7(self):
        return any(
            all((top + y, left + x) in self.quilt for y in range(7) for x in range(7))
            for top in range(3)
            for left in range(3)
        )

    def _end_turn(self, mover):
        if END in (self.you, self.automa):
            self.first_home = self.first_home or mover
        if self.you == self.automa:
            self.turn = None if self.you == END else mover
        else:
            self.turn = "you" if self.you < self.automa else "automa"
