"""A game against the Automa kept with pencil and paper, sharing nothing with the engine."""

from dataclasses import dataclass, field

from tests.reference import automa

LEATHER = {"original": (20, 26, 32, 44, 50), "revised": (26, 32, 38, 44, 50)}


@dataclass
class Piles:
    space: int = 0
    buttons: int = 0
    patches: list = field(default_factory=list)
    leather: list = field(default_factory=list)

    @property
    def buttons_on_patches(self):
        return sum(patch.buttons for patch in self.patches)

    @property
    def patches_with_buttons(self):
        return sum(patch.buttons > 0 for patch in self.patches)

    @property
    def covered(self):
        return sum(patch.squares for patch in self.patches) + len(self.leather)


class Ledger:
    def __init__(self, circle, level, layout):
        self.circle, self.neutral_token = list(circle), 0
        self.level = level
        self.leather = set(LEATHER[layout])
        self.piles = {"you": Piles(buttons=5), "automa": Piles()}
        self.top_token_first = ["you", "automa"]
        self.finished = []
        self.tile_owner = None

    @property
    def to_move(self):
        behind = min(self.top_token_first, key=lambda side: self.piles[side].space)
        return None if len(self.finished) == 2 else behind

    @property
    def offer(self):
        return (self.circle[self.neutral_token :] + self.circle[: self.neutral_token])[:3]

    def automa_decision(self, card):
        spaces = self.piles["automa"].space, self.piles["you"].space
        return automa.decide(card, self.offer, *spaces, self.level, bool(self.tile_owner))

    def move(self, position, card=None):
        side = self.to_move
        rival = "automa" if side == "you" else "you"
        own = self.piles[side]
        if position:
            patch = self.offer[position - 1]
            self.neutral_token = self.circle.index(patch)
            self.circle.remove(patch)
            own.patches.append(patch)
            own.buttons -= patch.cost if side == "you" else 0
            goal = own.space + patch.time
        else:
            goal = self.piles[rival].space + 1
        while own.space < min(goal, 53):
            own.buttons += side == "you" and not position
            self.step(side, card)
        self.top_token_first = [side, rival]

    def step(self, side, card):
        own = self.piles[side]
        own.space += 1
        if own.space in automa.INCOME_SPACES:
            own.buttons += own.buttons_on_patches if side == "you" else automa.CARDS[card][2]
        if own.space in self.leather:
            self.leather.remove(own.space)
            own.leather.append(own.space)
        if side == "automa" and own.space == automa.MARKERS[self.level]:
            self.tile_owner = self.tile_owner or side
        if own.space == 53:
            self.finished.append(side)
