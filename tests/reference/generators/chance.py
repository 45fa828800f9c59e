"""Small random draws that the generators share."""

from collections import Counter

NAMES = ("Ana", "Luis", "Zoë", "Ana María", "Iñaki", "Player #1", "Eva")


def sometimes(rng, chance):
    return rng.random() < chance


def names(rng, most):
    """Enough names for the box, and once in a while one too many."""
    return NAMES[: most + 1 if sometimes(rng, 0.005) else rng.randint(1, most)]


def extra(rng):
    return rng.randint(-6, 9) if sometimes(rng, 0.1) else 0


def handful(rng, kinds, count):
    """`count` things of these kinds, counted in the kinds' own order and without zeros."""
    drawn = Counter(rng.choices(kinds, k=count))
    return {kind: drawn[kind] for kind in kinds if drawn[kind]}
