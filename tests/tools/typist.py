"""Works out the keys that enter a whole evening through the labelled fields, in any group game.

The typist makes no mistakes. It reaches each field by the shortest of the ways that the screen
offers: Enter, the arrows, End, or the first letters of the field's label.
"""

from copy import copy

from companion.core.forms import DONE, Button
from companion.errors import Refusal
from companion.fields.controls import Select, Stepper, controls_in
from companion.session.dialogue import Dialogue
from companion.session.navigator import Navigator
from companion.spelling import fold
from companion.terminal.cursor import Cursor
from companion.terminal.frame import paired
from companion.terminal.pages import Widget, button_keys, matches
from tests.tools.seats import session_of
from tests.tools.terminal import DOWN, END, ENTER, RIGHT, UP

MOST_FORMS = 300
MOST_MOVES = 12
SCREEN = 40, 24


def keys_for(game_id, lines, opening, memory=None):
    """The keys for each page in turn, from the `opening` lines to the table of `lines`."""
    whole = session_of(game_id, *lines, memory=memory)
    navigator = Navigator(session_of(game_id, *opening, memory=memory))
    for _form in range(MOST_FORMS):
        if navigator.has_ended:
            return
        cursor = Cursor(navigator)
        model = _model_form(whole, cursor.form.id)
        while not cursor.is_finished:
            yield _fill_page(cursor, model)
    raise AssertionError(f"The forms do not end: {navigator.form()}")


def _model_form(whole, form_id):
    """The same form as it stands when the whole evening is entered, if it is there at all."""
    key, *buttons = form_id.split(" > ")
    entry = next((entry for entry in whole.entries if entry.key == key), None)
    if not entry:
        return None
    dialogue = Dialogue(key, entry.question)
    try:
        ended = [dialogue.press(button) for button in buttons]
    except Refusal:
        return None
    return None if any(outcome is not None for outcome in ended) else dialogue.form()


def _fill_page(cursor, model):
    keys, page, form = [], cursor.page, cursor.form
    if page.widget is Widget.YES_OR_NO:
        return _send(cursor, ["y", ENTER])
    if page.widget is Widget.MENU:
        ids = [button.id for button in page.buttons]
        defaults = [model and model.default, form.default, ids[0]]
        chosen = next(default for default in defaults if default in ids)
        is_there = cursor.focus and cursor.focus.id == chosen
        return _send(
            cursor, [*([] if is_there else button_keys(page.buttons)[ids.index(chosen)]), ENTER]
        )
    wanted = {field.path: field.value for field in controls_in(model.sections if model else ())}
    while field := _next_to_change(cursor, wanted):
        keys += _send(cursor, _way_to(cursor, field))
        keys += _send(cursor, _keys_to_set(cursor, field, _value_for(field, wanted)))
    button = next((button for button in cursor.page.buttons if button.id == DONE), None)
    button = button or cursor.page.buttons[0]
    is_sent_by_enter = len(controls_in(cursor.form.sections)) == 1 and page.widget is Widget.GRID
    keys += [] if is_sent_by_enter else _send(cursor, _way_to(cursor, button))
    return keys + _send(cursor, [ENTER])


def _value_for(field, wanted):
    value = wanted.get(field.path, field.value)
    is_required = isinstance(field, Stepper) and field.is_required
    return field.least if value is None and is_required else value


def _next_to_change(cursor, wanted):
    fields = cursor.page.controls
    return next((field for field in fields if field.value != _value_for(field, wanted)), None)


def _keys_to_set(cursor, field, value):
    if cursor.page.widget is Widget.TICKS:
        return [ENTER]
    if isinstance(field, Select):
        return [str(1 + [option.value for option in field.options].index(value))]
    return ["\x7f"] if value is None else list(str(int(value)))


def _way_to(cursor, target):
    """The fewest keys that bring the cursor to a field or a button, ready for the next key."""
    steps = [DOWN, UP, END] + ([ENTER] if cursor.page.widget is Widget.GRID else [RIGHT])
    moves = [[], *([step] * times for step in steps for times in range(1, MOST_MOVES))]
    moves += ([DOWN] * down + [ENTER] * across for down in range(1, 4) for across in range(1, 5))
    words = fold(target.label).split()
    names = [" ".join(words[start:]) for start in range(len(words))]
    letters = [list(name[:length]) for name in names for length in range(1, len(name) + 1)]
    ways = [*moves, *([*move, *name] for move in ([], [DOWN]) for name in letters)]
    for way in sorted(ways, key=len):
        if _arrives(cursor, way, target):
            return way
    raise AssertionError(f"No way to {target.label} in {cursor.form.title}")


class _LookingOnly:
    """Stands for the driver while a way is tried, so that trying changes nothing."""

    def __getattr__(self, name):
        raise Refusal(name)


def _arrives(cursor, way, target):
    is_in_a_number = cursor.typed and not isinstance(target, Button) and not way
    if is_in_a_number or (cursor.typed and way and way[0].isprintable()):
        return False
    trial = copy(cursor)
    trial.driver = _LookingOnly()
    try:
        _send(trial, way)
    except Refusal:
        return False
    labels = [other.label for other in trial.targets]
    if cursor.page.widget is Widget.TICKS and matches(trial.typed, labels)[1:]:
        return False
    is_clean = not trial.problem and trial.page_number == cursor.page_number
    return is_clean and trial.focus == target and not trial.typed[-1:].isdigit()


def _send(cursor, keys):
    actions = {
        ENTER: cursor.enter,
        UP: lambda: cursor.move(-1, paired(cursor, *SCREEN)),
        DOWN: lambda: cursor.move(1, paired(cursor, *SCREEN)),
        RIGHT: lambda: cursor.sideways(1, paired(cursor, *SCREEN)),
        END: cursor.to_buttons,
        "\x7f": cursor.erase,
    }
    for key in keys:
        actions[key]() if key in actions else cursor.type(key)
    return list(keys)
