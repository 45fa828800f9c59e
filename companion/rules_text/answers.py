"""What a rule question, asked in the middle of a form, is answered with."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from companion.core.game import Game, Table
from companion.core.text import wrap
from companion.language import _
from companion.rules_text import views
from companion.rules_text.search import named, search
from companion.rules_text.setup import setup_view
from companion.rules_text.texts import load

SETUP = "setup"
# A phone's 24 rows, less those that the waiting form needs.
ROWS = 20


def answer_view(
    game: Game[Table], typed: str, players: int, width: int, expansions: Collection[str] = ()
) -> list[str]:
    """The best topic for these words; with none, the topics' titles."""
    if not any(map(str.isalnum, typed)):
        texts = load(game.id)
        titles = (texts.topics[id].title for id in texts.topics_with(expansions))
        return views.title_list(_abridged(titles), width)
    if players in game.setup and named(game.id, typed) == [SETUP]:
        return setup_view(game, players, width, expansions)
    found = search(game.id, typed, expansions)
    if not found.answers:
        return wrap(_("Our summary does not cover that. Type ? alone for its topics."), width)
    return views.found_view(game, found, width, ROWS)


def _abridged(titles: Iterable[str]) -> Iterator[str]:
    """A numbered series as one title: Spirit 1-40."""
    for _name, series in groupby(titles, key=_without_number):
        first, *rest = series
        yield f"{first}-{rest[-1].split()[-1]}" if rest else first


def _without_number(title: str) -> str:
    name, _space, last = title.rpartition(" ")
    return name if last[0].isdecimal() else title
