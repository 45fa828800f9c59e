"""The terms that fields give the parser."""

from collections.abc import Iterable

from companion.notation.vocabulary import Term as Term
from companion.notation.words import figure as number  # noqa: F401


def counted(name: str) -> Term:
    return Term(name, counted=True)


def flag(name: str) -> Term:
    return Term(name)


def choice(name: str, ids: Iterable[str]) -> Term:
    return Term(name)
