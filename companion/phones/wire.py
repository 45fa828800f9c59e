"""What passes between the server and the page, as JSON. `page/types.js` describes it too."""

import json
from typing import Any, NamedTuple

from companion.fields.controls import Scalar

MOST_TAPS_A_REQUEST = 50
LONGEST_TAP_ID = 40


class Tap(NamedTuple):
    """An edit of the field at `path` or, if it has a `button`, a press. Its `id` is its own."""

    id: str
    form: str
    path: str = ""
    value: Scalar = None
    button: str | None = None


def read_taps(body: bytes) -> list[Tap]:
    """Raises ValueError unless the body is a short list of taps."""
    try:
        given = json.loads(body)
        json.dumps(given, ensure_ascii=False).encode()  # Half a surrogate pair is not text.
        taps = [Tap(**tap) for tap in given]
    except (TypeError, RecursionError) as error:
        raise ValueError from error
    if not isinstance(given, list) or taps[MOST_TAPS_A_REQUEST:] or not all(map(_is_sound, taps)):
        raise ValueError
    return taps


def as_data(value: Any) -> Any:
    """A named tuple becomes an object, whose `kind` is its class's name."""
    parts = [as_data(part) if isinstance(part, tuple | list) else part for part in value]
    if names := getattr(value, "_fields", None):
        return dict(zip(names, parts, strict=True), kind=type(value).__name__)
    return parts


def as_json(data: dict[str, Any], **encoded: str) -> str:
    """An object with this data, and with these further members, which are JSON already."""
    members = "".join(f',"{name}":{text}' for name, text in encoded.items())
    return json.dumps(data, separators=(",", ":")).removesuffix("}") + members + "}"


def _is_sound(tap: Tap) -> bool:
    texts = tap.id, tap.form, tap.path, "" if tap.button is None else tap.button
    return (
        all(isinstance(text, str) for text in texts)
        and len(tap.id) <= LONGEST_TAP_ID
        and isinstance(tap.value, Scalar)
    )
