"""In every language, Patchwork's keys differ and its words fit their places on a phone."""

import pytest

from companion import language
from companion.games.patchwork import counts, screen, solo_forms
from companion.games.patchwork.decision_view import REMOVED_BECAUSE, card_title
from companion.interview.shorthand import legend
from companion.language import _
from companion.terminal.text import cells
from scorers.patchwork import CARDS

CAPTION_CELLS, TITLE_CELLS, PROMPT_CELLS = 12, 36, 30


@pytest.fixture(autouse=True, params=language.available())
def spoken(request):
    language.use(request.param)


def widest(texts):
    return max(map(cells, texts))


@pytest.mark.parametrize(
    ("messages", "apart"),
    [(counts.KEYS, ()), (solo_forms.KEYS, ("yes", "no")), (solo_forms.KEYS, ("all-too-dear",))],
)
def test_keys_that_are_offered_together_differ(messages, apart):
    keys = [it.key for name, it in legend(messages).items() if name not in apart]
    assert len(set(keys)) == len(keys) and all(len(key) == 1 and key.isalpha() for key in keys)


def test_the_two_tokens_differ():
    assert _("You")[0].upper() != "A"


def test_captions_titles_and_prompts_fit():
    assert widest(map(_, [*REMOVED_BECAUSE.values(), "TAKEN"])) <= CAPTION_CELLS
    titles = [
        *map(card_title, CARDS.values()),
        _("Your turn; its next budget is {budget}", budget=10),
    ]
    assert widest(titles) <= TITLE_CELLS
    prompts = [
        _("Patch {number}: cost, time?", number=1),
        f"{_('Card drawn?')} (13-24)",
        _("Your space?"),
    ]
    assert widest(prompts) <= PROMPT_CELLS


def test_the_five_headings_fit_beside_the_level():
    assert [len(_(it).split()) for it in screen.HEADINGS] == [5, 5]
    assert cells(f"{_('Level {level}', level=5)} {_(screen.HEADINGS[-1])}") <= 40
