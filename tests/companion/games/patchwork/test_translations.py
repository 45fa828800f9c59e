"""In every language, Patchwork's keys differ and its log has no English."""

import pytest

from companion import language
from companion.language import _
from tests.tools.patchwork_player import Screen

SET_UP = "Ana:", "@level 3", "@deck normal", "@seed 5"


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("last", ["@you no-7x7 pass", "@you pass"])
def test_keys_that_are_offered_together_differ(code, last):
    language.use(code)
    screen = Screen(*SET_UP, "@you covered:60", last, "@automa buttons:1").press(_("u Undo")[0])
    form = screen.cursor.form
    keys = [button.key for button in [*form.buttons, *form.tools, *form.choices]]
    assert len(set(keys)) == len(keys) > 8
    assert _("You")[0] != "A" and len(_("space buttons income empty").split()) == 4


def test_the_log_reads_in_spanish():
    language.use("es")
    moves = "@patch 1 3/2", "@you take:1", "@automa card:12 pass", "@you buttons:4"
    said = Screen(*SET_UP, *moves).press("=").said
    assert "Tus botones: 4 2) Automa, carta 12: pasar, a la 3 1) Tú: 3/2, a la 2" in said
