"""What notes, chats and spreadsheets put around a line."""

import re

_DATE = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{2,4})?"
_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
_STAMP = rf"(?:(?:{_DATE},?\s)?{_TIME}(?:,? {_DATE})?|{_DATE})"
# Dots, arrows, boxes, ticks and numbers in circles.
_BULLETS = "•‣·\u2190-\u21ff\u2460-\u2473\u25a0-\u25ff\u2610-\u2612\u2705\u2713\u2714\u2794-\u27be"
_OPENINGS = (
    rf"[\[(](?:{_STAMP}|[\w ,./-]{{1,24}} {_TIME})[\])]:?\s*(?:[-–~]\s)?",
    rf"{_STAMP}(?:\s[-–]\s|\s)(?:~\s?)?(?=[^\W\d]|[@+])",
    rf"[-–—*+>{_BULLETS}]+\s",
    rf"(?:\d\d?[-–](?=(?-i:[A-Z][a-z]+): )|[-–—>{_BULLETS}]|\*(?![^:]*\*|[^:]*:\*))(?=[^\W\d])",
    r"\[[ x]?\]\s",
    r"(?:\(?\d\d?(?:\)|\.-|\.?[º°ª]|\.)|\(?[a-f]\))(?:\s|(?=[^\W\d]{2}))",
    r"\d(?:st|nd|rd|th|\s[-–]|:)?\s(?=(?-i:[A-ZÀ-Ý][^\W\dA-Z]+)(?: [^\W\d]+)*(?::\s|:$|\t))",
)
# The text around a name, or around the whole line, and what is left without it.
_WRAPPINGS = (
    (rf"([^:\[(]+?)\s?[\[(]{_STAMP}[\])](:.*)", r"\1\2"),
    (r"(\*\*?|__?)([^*_]+)\1(:.*|\t.*|)", r"\2\3"),
    (r"(\*\*?|__?)([^*_]+:)\1(.*)", r"\2\3"),
    (r"(?:=+ ?|\[)?(\w[\w ]{0,40}?) ?(?:[-=]{2,}|\])", r"\1"),
    (r"[\"“']([^\"“”]*: [^\"“”]*)[\"”']", r"\1"),
)
_RULE = r"[-=_*~─—–:|+\s]{3,}|```\w*"


def undressed(line: str) -> str:
    """Without list marks, a time stamp or bold. A Markdown table's row comes out with tabs."""
    if line[:1].isalpha() and not set("()[") & set(line.partition(":")[0]):
        return line
    if re.fullmatch(_RULE, line):
        return ""
    if line.startswith("|") and line.endswith("|"):
        return "\t".join(cell.strip() for cell in line[1:-1].split("|"))
    line = re.sub(rf"(?i)^(?:(?:{'|'.join(_OPENINGS)}) *)+", "", line)
    for pattern, inside in _WRAPPINGS:
        if found := re.fullmatch(pattern, line, re.IGNORECASE):
            line = found.expand(inside)
    return line
