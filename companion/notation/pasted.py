"""What notes, chats and spreadsheets put around a line."""

import re

_DATE = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{2,4})?"
_MONTH = r"(?:jan|ene|feb|mar|a[pb]r|may|ju[nl]|aug|ago|sep|oct|nov|d[ei]c)[a-z]*\.?"
_DAY = rf"(?:{_DATE}|(?:{_MONTH} \d\d?|\d\d? {_MONTH})(?:,? \d{{4}})?)"
_TIME = r"\d\d?(?:[:.h]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?|[ap]m\b)"
_STAMP = rf"(?:(?:{_DAY}(?:,?\s|T))?{_TIME}(?:,? {_DATE})?|{_DATE})"
# Dots, stars, arrows, boxes, ticks, medals and numbers in circles.
_BULLETS = (
    "•‣·⁃∙»★☆\u2190-\u21ff\u2460-\u2473\u25a0-\u25ff\u2610-\u2612\u2705\u2713\u2714\u2794-\u27be"
    "\uf0a7\uf0b7\U0001f947-\U0001f949"
)
_OPENINGS = (
    rf"[\[(](?:{_STAMP}|[\w ,./-]{{1,24}} {_TIME})[\])]:?\s*(?:[-–~]\s)?",
    rf"{_STAMP}(?:\s[-–|]\s|\s|(?<=:\d\d):\s(?=[^:]+: ))(?:~\s?)?(?=[^\W\d]|[@+])",
    rf"[-–—*+>{_BULLETS}]+\ufe0f?\s",
    rf"(?:\d\d?[-–](?=(?-i:[A-Z][a-z]+): )|[-–—>{_BULLETS}]|\*(?![^:]*\*|[^:]*:\*))(?=[^\W\d])",
    r"\[(?:[ x]?|\d\d?)\]\s|\d\ufe0f?\u20e3|(?-i:\(?(?:i{1,3}|iv|vi?)[.)]|[a-f]\.)\s",
    r"\d(?: ?[-–])?\s(?=[^\W\d]{3,}: )",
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
    before_colon = line.partition(":")[0]
    if line[:1].isalpha() and not set("()[.0123456789") & set(before_colon):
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
