"""Brings every catalogue up to date with the code, and compiles it.

python -m tests.tools.catalogues [NEW_LANGUAGE]
"""

import ast
import io
import sys
from functools import cache

from babel.messages import Catalog, mofile, pofile

from companion.language import LOCALES, SOURCE_LANGUAGE, available

HEADER_DATES = (b'"POT-Creation-Date', b'"PO-Revision-Date', b'"Generated-By', b'"Last-Translator')
HEADER_ADDRESSES = (b'"Report-Msgid-Bugs-To', b'"Language-Team')


def languages():
    return [code for code in available() if code != SOURCE_LANGUAGE]


@cache
def calls():
    """Each call with a literal message. A syntax tree also shows those inside f-strings."""
    found = []
    for path in sorted(LOCALES.parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "_",
                "N_",
                "ngettext",
            ):
                given = node.args[: 2 if node.func.id == "ngettext" else 1]
                if all(isinstance(it, ast.Constant) for it in given):
                    found.append((path, node, tuple(it.value for it in given)))
    return found


def messages_in_code():
    template = Catalog()
    for path, _call, english in calls():
        place = path.relative_to(LOCALES.parent).as_posix()
        template.add(english if english[1:] else english[0], locations=[(place, None)])
    return template


def read(code):
    path = LOCALES / code / "messages.po"
    return pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=code)


def refresh(code, template):
    old = read(code)
    new = Catalog(locale=code, project="companion", header_comment="", fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]  # Babel's own vary with its version
    for message in filter(lambda message: message.id, template):
        known = old.get(message.id)
        new.add(message.id, known and known.string, locations=message.locations)

    text, compiled = io.BytesIO(), io.BytesIO()
    pofile.write_po(text, new, width=100, include_lineno=False)
    kept = [
        line
        for line in text.getvalue().splitlines(keepends=True)
        if not line.startswith((*HEADER_DATES, *HEADER_ADDRESSES, b"#, "))
    ]
    (LOCALES / code).mkdir(exist_ok=True)
    (LOCALES / code / "messages.po").write_bytes(b"".join(kept).strip() + b"\n")
    mofile.write_mo(compiled, new)
    (LOCALES / code / "messages.mo").write_bytes(compiled.getvalue())
    return sum(not is_translated(message) for message in new if message.id)


def is_translated(message):
    return bool(message.string) and all(message.string if message.pluralizable else [True])


if __name__ == "__main__":
    template = messages_in_code()
    for code in {*languages(), *sys.argv[1:]}:
        print(f"{code}: {len(template)} messages, {refresh(code, template)} left to translate")
