"""What a rule question is answered with."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from companion.core.game import Game, Table
from companion.core.views import Bullets, Text, Tone, View
from companion.language import _
from companion.rules_text.search import Found, named, search
from companion.rules_text.setup import setup_view
from companion.rules_text.texts import load
from companion.rules_text.views import title_list, topic_view

SETUP = "setup"


def answer_view(
    game: Game[Table], question: str, players: int, expansions: Collection[str] = ()
) -> View:
    """For a question asked at a form: the best topic or, with no words, the topics' titles."""
    if not any(map(str.isalnum, question)):
        texts = load(game.id)
        return title_list(_abridged(texts.topics[id].title for id in texts.topics_with(expansions)))
    if players in game.setup and named(game.id, question) == [SETUP]:
        return setup_view(game, players, expansions)
    found = search(game.id, question, expansions)
    if not found.answers:
        return [Text(_("Our summary does not cover that. Type ? alone for its topics."))]
    return found_view(game, found)


def found_view(game: Game[Table], found: Found) -> View:
    """The answers and the runners-up's titles. An unsure answer comes under a warning."""
    topics = load(game.id).topics
    blocks = [block for id in found.answers for block in topic_view(game, id, topics[id].rulings)]
    if not found.is_sure:
        warning = Text(_("We found no sure answer. The closest topics are:"), Tone.WARNING)
        closest = Bullets([topics[id].title for id in found.answers + found.related])
        return [warning, closest, *blocks]
    if titles := "; ".join(topics[id].title for id in found.related):
        blocks.append(Text(_("See also: {titles}", titles=titles)))
    return blocks


def _abridged(titles: Iterable[str]) -> Iterator[str]:
    """A numbered series as one title: Spirit 1-40."""
    for _name, series in groupby(titles, key=_without_number):
        first, *rest = series
        yield f"{first}-{rest[-1].split()[-1]}" if rest else first


def _without_number(title: str) -> str:
    name, _space, last = title.rpartition(" ")
    return name if last[0].isdecimal() else title
