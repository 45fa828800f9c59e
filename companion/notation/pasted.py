"""What notes and chats put around a line: list marks, time stamps and bold."""

import re

_DATE = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{2,4})?"
_TIME = r"\d\d?(?:[:.h]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?|[ap]m\b)"
_STAMP = rf"(?:(?:{_DATE}|[a-z]{{3}} \d\d?,? \d{{4}})(?:,?\s|T))?{_TIME}(?:,? {_DATE})?"
_BULLETS = (
    "•‣·⁃∙»★☆\u2190-\u21ff\u2460-\u2473\u25a0-\u25ff\u2610-\u2612\u2705\u2713\u2714\u2794-\u27be"
    "\uf0a7\uf0b7\U0001f947-\U0001f949"
)
_BEFORE_A_NAME = r"(?=[^\W\d][^:\d]*(?::\s|:$|\t))"
_OPENINGS = (
    rf"[\[(](?:[\w ,./-]{{0,24}}{_TIME}(?:,? {_DATE})?|{_DATE})[\])]:?\s*(?:[-–~]\s)?",
    rf"(?:{_STAMP}|{_DATE})(?:\s[-–|]\s|:?\s)(?:~\s?)?(?=@|[^\W\d][^:]*(?::\s|:$|\t))",
    rf"[-–—*+>{_BULLETS}]+\ufe0f?\s|[-–—>{_BULLETS}](?=[^\W\d])|\*(?![^:]*:?\*){_BEFORE_A_NAME}",
    r"(?:i{2,3}|iv|vi)[.)]\s|\d\s[-–]\s(?=[^\W\d]{2,}: )",
    r"\[(?:[ x]?|\d\d?)\]\s|\d\ufe0f?\u20e3|#\d+[.)]?\s",
    r"(?:\(?\d\d?(?:\)|\.-|\.)|\(?[a-f]\))(?:\s|(?=[^\W\d]{2}))",
    r"\d(?:(?:st|nd|rd|th|\.?[º°ª]|\s[-–])?\s|-)(?=(?-i:[A-ZÀ-Ý])[^\W\d]{2,}:\s)|\d\t(?=\w+\t)",
)
_WRAPPINGS = (
    rf"([^:\[(]+?)\s?[\[(]{_STAMP}[\])](:.*)",
    r"[*_]{1,2}([^*_]+)[*_]{1,2}(:.*|\s.*|)",
    r"(?:[=-]+ ?|\[)?(\w[\w ]{0,40}?) ?(?:[-=]{2,}|\])()",
    r"[\"“']([^\"“”]*: [^\"“”]*)[\"”']()",
)
_RULE = r"[-=_*~─—–:|+\s]{3,}|```\w*|sep=[,;]"


def is_a_rule(line: str) -> bool:
    """Whether a line only draws a rule, or is other markup that says nothing."""
    could_be_one = not line[:1].isalnum() or line.startswith("sep=")
    return could_be_one and bool(re.fullmatch(_RULE, line))


def without_marks(line: str) -> str:
    """The line without list marks, a time stamp or bold."""
    if line[:1].isalpha() and set("()[0123456789").isdisjoint(line.partition(":")[0]):
        return line
    line = re.sub(rf"(?i)^(?:(?:{'|'.join(_OPENINGS)})\s*){{1,3}}", "", line)
    for pattern in _WRAPPINGS:
        if found := re.fullmatch(pattern, line, re.IGNORECASE):
            line = found[1] + found[2]
    return line
