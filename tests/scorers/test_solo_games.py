"""Whole random games on the engine, with undo, checked against a ledger kept apart from it."""

from functools import reduce
from random import Random

import pytest

from scorers.patchwork import PATCHES, Automa, Deck, Person, Side, Table, decide, score
from scorers.patchwork.actions import TileAnswer, apply, play, with_names
from scorers.patchwork.components import Layout
from scorers.patchwork.deck import next_card
from scorers.patchwork.solo import Claim, Move, Setup, Solo
from tests.reference import patchwork as reference
from tests.scorers.builders import ranks, totals
from tests.scorers.solo_ledger import LEATHER, Ledger

GAMES, BATCHES = 500, 5
CARDS = {Deck.NORMAL: set(range(1, 13)), Deck.TACTICAL: set(range(13, 25))}


class Game:
    """The engine and the ledger side by side. Undo replays both from the list of actions."""

    def __init__(self, seed):
        self.seed, self.rng = seed, Random(seed)
        circle = self.rng.sample(PATCHES, len(PATCHES))
        self.circle = sorted(circle, key=lambda patch: patch.squares == 2)
        self.setup = Setup(
            self.rng.randint(1, 5),
            self.rng.choice(list(Deck)),
            self.rng.choice(list(Layout)),
        )
        self.start = with_names(Solo(self.setup), dict(enumerate(self.circle, 1)))
        # Hardly any real game reaches a third pass through the deck, so in a few both sides crawl.
        self.only_passes = seed % 23 == 0
        self.cards_seen = {}
        self.replay([])

    def replay(self, actions):
        self.actions, self.turns, self.state = [], [], self.start
        self.ledger = Ledger(self.circle, self.setup.level, self.setup.layout)
        for action in actions:
            self.act(action)

    def act(self, action):
        self.actions.append(action)
        before, self.state = self.state, apply(self.state, action)
        if isinstance(action, Move):
            self.turns.append(play(before, action))
            self.ledger.move(action.position, action.card)
        elif action.has_square:
            self.ledger.tile_owner = "you"

    @property
    def asks_about_tile(self):
        return self.state.may_claim_tile and self.state.claim is Claim.UNASKED

    def play(self):
        while self.ledger.to_move or self.asks_about_tile:
            if self.actions and self.rng.random() < 0.03:
                self.replay(self.actions[: -self.rng.randint(1, 12)])
            elif self.asks_about_tile:
                assert self.ledger.piles["you"].covered >= 49 and not self.ledger.tile_owner
                self.act(TileAnswer(self.rng.random() < 0.4))
            else:
                self.act(self.your_move() if self.ledger.to_move == "you" else self.automa_move())
            self.check_position()

    def your_move(self):
        own = self.ledger.piles["you"]
        # Five squares are kept free, so that every leather patch has room.
        possible = [
            position
            for position, patch in enumerate(self.ledger.offer, 1)
            if patch.cost <= own.buttons and own.covered + patch.squares <= 81 - 5
        ]
        assert {None, *possible} <= {move.position for move in self.state.legal_moves()}
        return Move(Side.YOU, None if self.only_passes else self.rng.choice([None, *possible * 2]))

    def automa_move(self):
        drawn = self.state.drawn
        card = next_card(self.seed, drawn, self.setup.deck, self.setup.rules)
        assert self.cards_seen.setdefault(len(drawn), card) == card, "undo changed a card"
        made = decide(self.state.situation(card))
        assert made[:5] == self.ledger.automa_decision(card)[:5]
        return Move(Side.AUTOMA, None if self.only_passes else made.position, card)

    def check_position(self):
        state, ledger = self.state, self.ledger
        assert (state.to_move, state.tile_owner) == (ledger.to_move, ledger.tile_owner)
        assert list(state.offer) == ledger.offer
        assert set(state.leather) == ledger.leather
        for side in Side:
            held, own = state.holdings(side), ledger.piles[side]
            assert (held.space, held.buttons) == (own.space, own.buttons)
            assert (held.income, held.covered) == (own.buttons_on_patches, own.covered)


def check_passes_through_the_deck(drawn, deck):
    assert len(set(drawn[:10])) == len(drawn[:10])
    for start in range(10, len(drawn), 12):
        later = drawn[start : start + 12]
        assert len(set(later)) == len(later)
    assert set(drawn) <= CARDS[deck]


def check_nothing_is_taken_twice(state, turns):
    taken = [turn.patch for turn in turns if turn.patch]
    assert sorted([*taken, *(slot.patch for slot in state.circle)]) == sorted(PATCHES)
    leather = tuple(space for turn in turns for space in turn.leather)
    assert leather == LEATHER[state.setup.layout]


def check_scores(state, ledger):
    you, automa = ledger.piles["you"], ledger.piles["automa"]
    claims = {side: (ledger.tile_owner == side, ledger.finished[0] == side) for side in Side}
    piles = automa.buttons, automa.patches_with_buttons, automa.buttons_on_patches
    players = (
        Person("Ana", you.buttons, 81 - you.covered, *claims["you"]),
        Automa("Automa", *piles, *claims["automa"]),
    )
    counted = Table(players, ledger.level)
    assert state.table("Ana") == counted
    sheet = score(state.table("Ana"))
    assert (tuple(totals(sheet)), tuple(ranks(sheet))) == reference.solve(counted)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_whole_games_agree_with_the_ledger(batch):
    tile_owners, most_draws = set(), 0
    for seed in range(batch, GAMES, BATCHES):
        game = Game(seed)
        game.play()
        state = game.state
        assert (state.you.space, state.automa.space, state.to_move) == (53, 53, None)
        assert reduce(apply, game.actions, game.start) in {state}
        check_passes_through_the_deck(state.drawn, game.setup.deck)
        check_nothing_is_taken_twice(state, game.turns)
        check_scores(state, game.ledger)
        tile_owners.add(state.tile_owner)
        most_draws = max(most_draws, len(state.drawn))
    assert tile_owners == set(Side) and most_draws > 10 + 12, "the games miss a corner"
