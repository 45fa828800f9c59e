"""What a rule question is answered with."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from companion.core.game import Game, Table
from companion.language import _
from companion.rules_text.search import Found, named, search
from companion.rules_text.setup import setup_view
from companion.rules_text.texts import load
from companion.rules_text.views import Detail, spaced, title_list, topic_view
from companion.terminal.text import wrap

SETUP = "setup"
# A phone's 24 rows, less those that the waiting form needs.
ROWS = 20


def answer_view(
    game: Game[Table], typed: str, players: int, width: int, expansions: Collection[str] = ()
) -> list[str]:
    """For a question asked at a form: the best topic or, with no words, the topics' titles."""
    if not any(map(str.isalnum, typed)):
        texts = load(game.id)
        titles = (texts.topics[id].title for id in texts.topics_with(expansions))
        return title_list(_abridged(titles), width)
    if players in game.setup and named(game.id, typed) == [SETUP]:
        return setup_view(game, players, width, expansions)
    found = search(game.id, typed, expansions)
    if not found.answers:
        return wrap(_("Our summary does not cover that. Type ? alone for its topics."), width)
    return found_view(game, found, width, ROWS)


def found_view(game: Game[Table], found: Found, width: int, height: int | None) -> list[str]:
    """The answers and the runners-up's titles, in as much detail as `height` has room for."""
    topics = load(game.id).topics
    titles = "; ".join(topics[id].title for id in found.related)
    ending = ["", *wrap(_("See also: {titles}", titles=titles), width)] if titles else []
    for detail in reversed(Detail):
        lines = spaced(topic_view(game, id, width, detail) for id in found.answers) + ending
        if height is None or len(lines) <= height:
            break
    return lines


def _abridged(titles: Iterable[str]) -> Iterator[str]:
    """A numbered series as one title: Spirit 1-40."""
    for _name, series in groupby(titles, key=_without_number):
        first, *rest = series
        yield f"{first}-{rest[-1].split()[-1]}" if rest else first


def _without_number(title: str) -> str:
    name, _space, last = title.rpartition(" ")
    return name if last[0].isdecimal() else title
