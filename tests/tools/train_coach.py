"""Train the Patchwork coach's network further: python -m tests.tools.train_coach [--games N]

One run is one round. The coach plays itself with a short search, the network is fitted to what
the search found from each position on (TD-lambda), and `weights.py` is written afresh. It takes
many rounds to gain anything, so judge the result with `tests.benchmark.coach`.
"""

import argparse
import re
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean

from scorers.patchwork import PATCHES, Deck, features, weights
from scorers.patchwork.components import LAST_SPACE, Layout
from scorers.patchwork.evaluation import FIRST_TABLES
from scorers.patchwork.features import PATCHES_AHEAD, Node
from scorers.patchwork.quilt import Quilt, nearest_7x7
from scorers.patchwork.search import Search
from scorers.patchwork.solo import Setup, Solo

WORK = 100
LAMBDA = 0.6
RATE = 3e-6
SCALES = dict.fromkeys(FIRST_TABLES, weights.INPUT_SCALE)
SCALES |= {"HIDDEN": weights.HIDDEN_SCALE, "OUTPUT": weights.OUTPUT_SCALE}


class Network:
    """The network of `evaluation.py` in floating point, where it can learn."""

    def __init__(self):
        self.tables = {
            name: [[int(word) / scale for word in line.split()] for line in lines]
            for name, scale in SCALES.items()
            if (lines := getattr(weights, name).strip().splitlines())
        }
        self.first = [row for name in FIRST_TABLES for row in self.tables[name]]
        self.hidden, (self.output,) = self.tables["HIDDEN"], self.tables["OUTPUT"]

    def forward(self, counts):
        """Both layers' outputs, and the value."""
        first = [*_layer(counts, self.first), 1]
        second = _layer(first, self.hidden)
        return first, second, sum(map(mul, second, self.output))

    def learn(self, counts, target, sizes):
        """One step downhill. `sizes` has each count's mean square, so that all learn alike."""
        first, second, value = self.forward(counts)
        step = RATE * (target - value)
        seconds = [step * w * (on > 0) for w, on in zip(self.output, second, strict=True)]
        firsts = [
            sum(map(mul, row, seconds)) * (on > 0)
            for row, on in zip(self.hidden[:-1], first[:-1], strict=True)
        ]
        _add(self.output, step, second)
        for row, on in zip(self.hidden, first, strict=True):
            _add(row, on, seconds)
        for row, count, size in zip(self.first, counts, sizes, strict=True):
            _add(row, count / size, firsts)

    def save(self, path):
        text = path.read_text(encoding="utf-8")
        for name, rows in self.tables.items():
            lines = "\n".join(" ".join(str(round(w * SCALES[name])) for w in row) for row in rows)
            text = re.sub(f'{name} = """[^"]*"""', f'{name} = """\n{lines}\n"""', text)
        path.write_text(text, encoding="utf-8")


def _layer(inputs, rows):
    return [max(0, sum(map(mul, inputs, column))) for column in zip(*rows, strict=True)]


def _add(row, factor, changes):
    row[:] = [weight + factor * change for weight, change in zip(row, changes, strict=True)]


def counts_of(setup, node):
    """Every input of the network, in the order of its rows."""
    circle = [PATCHES[index] for index in node.circle]
    room = features.room(node.covered, 0 if node.tile else nearest_7x7(node.covered))
    ahead = [
        count
        for patch in circle[:PATCHES_AHEAD]
        for count in features.patch_ahead(patch, node.you, patch.cost <= node.buttons)
    ]
    groups = (
        features.track(setup, node.you, node.automa, node.is_your_turn, not node.tile),
        features.purse(node.buttons, node.income),
        room,
        [sum(column) for column in zip(*map(features.patch_left, circle), strict=True)],
        ahead,
    )
    counts = []
    for name, group in zip(FIRST_TABLES, groups, strict=True):
        counts += [*group, *[0] * (getattr(weights, name).count("\n") - 1 - len(group))]
    return counts


def self_play(rng):
    """One game's setup, and each position with how far its value should move."""
    setup = Setup(rng.randint(1, 5), rng.choice(list(Deck)), rng.choice(list(Layout)))
    start = Solo(setup, quilt=Quilt())
    search = Search(start, PATCHES, start.cards_left)
    circle = bytes(rng.sample(range(len(PATCHES)), len(PATCHES)))
    node, judge, steps = (
        Node(0, 0, True, start.you.buttons, 0, 0, 0, circle),
        search.evaluation.value,
        [],
    )
    while min(node.you, node.automa) < LAST_SPACE:
        if node.is_your_turn:
            moves, _ = search.moves(node)
            found, after = max((search.value(end, guess, WORK), end) for guess, end in moves)
        else:
            replies = search.replies(node)
            found = sum(chance * (judge(end) - points) for chance, points, end in replies)
            *_, after = rng.choices(replies, [chance for chance, *_ in replies])[0]
        steps.append((node, found - judge(node)))
        node = after
    errors, later = [], 0
    for node, error in reversed(steps):
        later = error + LAMBDA * later
        errors.append((node, later))
    return setup, errors


def examples(network, rng, games):
    found = []
    for _ in range(games):
        setup, errors = self_play(rng)
        for node, error in errors:
            counts = counts_of(setup, node)
            found.append((counts, network.forward(counts)[2] + error))
    rng.shuffle(found)
    return found


def error_on(network, samples):
    return fmean((network.forward(counts)[2] - target) ** 2 for counts, target in samples) ** 0.5


def fit(network, samples):
    columns = zip(*(counts for counts, _ in samples), strict=True)
    sizes = [max(1, fmean(count**2 for count in column)) for column in columns]
    for counts, target in samples:
        network.learn(counts, target, sizes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games, network, rng = parser.parse_args().games, Network(), Random()
    unseen = examples(network, rng, games // 10 + 1)
    before = error_on(network, unseen)
    fit(network, examples(network, rng, games))
    print(
        f"Error on other games: {before:.2f} points before, {error_on(network, unseen):.2f} after"
    )
    network.save(Path(weights.__file__))


if __name__ == "__main__":
    main()
