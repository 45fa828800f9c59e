"""Looking ahead in a solo game: the player's best move, then the mean over the Automa's cards.

The work is counted in positions judged, and most of it goes to the likely lines of play.
`actions.play` is too slow for this, so tokens move here on plain numbers. A test holds the two to
the same result.
"""

from collections.abc import Sequence
from functools import cache
from math import exp

from scorers.patchwork.automa import Situation, appeal
from scorers.patchwork.components import (
    CARDS,
    DECKS,
    LAST_SPACE,
    MARKER_BY_LEVEL,
    OFFERED,
    PAYDAYS_LEFT,
    Patch,
)
from scorers.patchwork.deck import draws_left
from scorers.patchwork.evaluation import Evaluation
from scorers.patchwork.features import Node
from scorers.patchwork.placer import LEATHER, sewn_unseen, snuggest, square_costs
from scorers.patchwork.quilt import BOARD, nearest_7x7
from scorers.patchwork.solo import Solo
from scorers.patchwork.table import Automa

PLACES_TRIED, LEATHER_PLACES_TRIED = 3, 2
LEAST_FOR_YOU, LEAST_FOR_AUTOMA = 8, 3  # with less work to spend, a turn is not looked into
SPREAD = 1.2  # a move that looks this many points worse gets 1/e as much work

Judged = tuple[float, Node]


class Search:
    """Values are the player's final lead, leaving out the points that the Automa already has."""

    def __init__(self, state: Solo, patches: Sequence[Patch], next_cards: Sequence[int]) -> None:
        setup = state.setup
        self.evaluation = Evaluation(setup, patches)
        self._setup, self._patches, self._is_blind = setup, patches, state.quilt is None
        self._piles = next_cards, state.cards_left, DECKS[setup.deck]
        self._draws_left = draws_left(len(state.drawn), setup.deck, setup.rules)
        self._leather_left = [
            sum(space > start for space in state.leather) for start in range(LAST_SPACE + 1)
        ]
        self._points = [automa_points(state, 0, min(1, p.buttons), p.buttons) for p in patches]
        self._a_button = automa_points(state, 1, 0, 0)
        self._costs = cache(self._find_costs)
        self._sewn = cache(self._find_sewn)
        self._appeals = cache(self._find_appeals)
        self._choices = cache(self._find_choices)

    def value(self, node: Node, guess: float, work: float) -> float:
        """A better value than `guess`, from judging about `work` more positions."""
        if node.is_your_turn:
            return self._best(node, work) if work >= LEAST_FOR_YOU else guess
        if work < LEAST_FOR_AUTOMA or node.automa == LAST_SPACE:
            return guess
        replies, judge = self.replies(node), self.evaluation.value
        work -= len(replies)
        total = 0.0
        for chance, points, after in replies:
            total += chance * (self.value(after, judge(after), work * chance) - points)
        return total

    def moved(self, node: Node, position: int) -> tuple[Node, int]:
        """The node after taking this position, or passing on 0, unsewn; and the leather won."""
        you, automa, _, buttons, income, covered, tile, circle, draws = node
        if position:
            cost, time, _, sewn = self._patches[circle[position - 1]]
            circle = circle[position:] + circle[: position - 1]
            to, buttons, income = min(you + time, LAST_SPACE), buttons - cost, income + sewn
        else:
            to = min(automa + 1, LAST_SPACE)
            buttons += to - you
        buttons += income * (PAYDAYS_LEFT[you] - PAYDAYS_LEFT[to])
        again = to <= automa and to < LAST_SPACE
        leather = self._leather_left[automa] - self._leather_left[max(to, automa)]
        return Node(to, automa, again, buttons, income, covered, tile, circle, draws), leather

    def sewn(self, node: Node, patch: Patch, most: int = PLACES_TRIED) -> list[int]:
        """The most promising quilts with this patch added."""
        return self._sewn(node.covered, not node.tile, patch, most)

    def settled(self, node: Node, quilts: list[int], leather: int) -> Judged:
        """The node with the best of these quilts, once the leather is on it too."""
        is_race = not node.tile
        for _ in range(leather):
            quilts = [
                mended
                for quilt in quilts
                for mended in self._sewn(quilt, is_race, LEATHER, LEATHER_PLACES_TRIED) or [quilt]
            ]
        value, covered, tile = max(self.evaluation.values(node, quilts))
        return value, Node(*node[:5], covered, tile, node.circle, node.draws)

    def replies(self, node: Node) -> list[tuple[float, float, Node]]:
        """Each move of the Automa: its chance, the points that it scores, and the next node."""
        you, start, _, buttons, income, covered, tile, circle, draws = node
        pile = 0 if not draws else 1 if draws < self._draws_left else 2
        found = []
        for position, chance, card_income in self._choices(circle[:OFFERED], start, you, pile):
            to, points, rest = you + 1, 0.0, circle
            if position:
                index = circle[position - 1]
                to, points = start + self._patches[index].time, self._points[index]
                rest = circle[position:] + circle[: position - 1]
            to = min(to, LAST_SPACE)
            points += (PAYDAYS_LEFT[start] - PAYDAYS_LEFT[to]) * card_income * self._a_button
            owner = tile or -(to >= MARKER_BY_LEVEL[self._setup.level])
            after = Node(you, to, to > you, buttons, income, covered, owner, rest, draws + 1)
            found.append((chance, points, after))
        return found

    def moves(self, node: Node) -> tuple[list[Judged], int]:
        """Each move of the player, with its patch in its best place; and the work that it took."""
        after, leather = self.moved(node, 0)
        moves = [self.settled(after, [node.covered], leather)]
        work = 1 + leather
        for position, index in enumerate(node.circle[:OFFERED], start=1):
            patch = self._patches[index]
            if patch.cost <= node.buttons and (quilts := self.sewn(node, patch)):
                after, leather = self.moved(node, position)
                moves.append(self.settled(after, quilts, leather))
                work += len(quilts) * (1 + leather)
        return moves, work

    def _best(self, node: Node, work: float) -> float:
        moves, spent = self.moves(node)
        work -= spent
        top = max(guess for guess, _ in moves)
        if work < LEAST_FOR_AUTOMA:
            return top
        shares = [exp((guess - top) / SPREAD) for guess, _ in moves]
        work /= sum(shares)
        return max(
            self.value(after, guess, work * share)
            for (guess, after), share in zip(moves, shares, strict=True)
        )

    def _find_costs(self, covered: int, is_race: bool) -> int:
        return square_costs(covered, nearest_7x7(covered) if is_race else BOARD)

    def _find_sewn(self, covered: int, is_race: bool, patch: Patch, most: int) -> list[int]:
        if self._is_blind:
            return sewn_unseen(covered, patch)
        return snuggest(covered, self._costs(covered, is_race), patch, most)

    def _find_choices(
        self, offer: bytes, automa: int, you: int, pile: int
    ) -> list[tuple[int, float, float]]:
        """Each position that the pile's cards choose, its chance, and those cards' mean income."""
        cards, overtakes = self._piles[pile], self._setup.rules.overtakes
        appeals: list[list[tuple[int, ...]]] = [
            [(0,)] * len(cards)
        ]  # a pass, which any patch within the budget beats
        for position, index in enumerate(offer, start=1):
            to = min(automa + self._patches[index].time, LAST_SPACE)
            appeals.append(self._appeals(index, position, overtakes(to, you), pile))
        incomes: dict[int, list[int]] = {}
        for card, rivals in zip(cards, zip(*appeals, strict=True), strict=True):
            incomes.setdefault(max(rivals)[-1], []).append(CARDS[card].income)
        return [(n, len(own) / len(cards), sum(own) / len(own)) for n, own in incomes.items()]

    def _find_appeals(
        self, index: int, position: int, overtakes: bool, pile: int
    ) -> list[tuple[int, ...]]:
        """A patch's appeal to each card, which ends with its position."""
        patch, you = self._patches[index], -1 if overtakes else LAST_SPACE + 1
        situations = (Situation(CARDS[card], (), 0, you) for card in self._piles[pile])
        return [appeal(situation, self._setup.rules, patch, position) for situation in situations]


def automa_points(state: Solo, buttons: int, patches: int, patch_buttons: int) -> int:
    """What these piles score at the game's level."""
    piles = Automa("Automa", buttons, patches, patch_buttons).piles
    return sum(piles[pile] or 0 for pile in state.setup.rules.piles_by_level[state.setup.level])
