"""What a rule question, asked in the middle of a form, is answered with."""

from companion.core.game import Game, Table
from companion.core.text import wrap
from companion.language import _
from companion.rules_text import views
from companion.rules_text.search import search
from companion.rules_text.texts import load


def answer_view(game: Game[Table], typed: str, players: int, width: int) -> list[str]:
    """The best topic for these words; with none, the topics' titles."""
    if not typed.strip():
        return views.topic_list(game, load(game.id).topics, width)
    if found := search(game.id, typed.split()):
        return views.topic_view(game, found[0], width)
    return wrap(_("Our summary does not cover that."), width)
