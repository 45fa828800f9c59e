"""A game's advice by forms, imported only once somebody asks for it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion import games
from companion.core.scoring import Scored
from companion.interview.form import Form


def with_advice(form: Form, seat: int) -> Form:
    """A player's form, with advice a key away. Ideas are typed in the form's own keys."""
    return form._replace(advice=partial(advice_form, seat, form.expand))


def advice_form(seat: int, expand: Callable[[str], str], scored: Scored[Any]) -> Form:
    """The first form of a player's advice. Raises Refusal."""
    consultation = games.part(scored.game.id, "advice_forms", "CONSULTATION")
    form: Form = consultation.opened(seat, expand, scored)
    return form
