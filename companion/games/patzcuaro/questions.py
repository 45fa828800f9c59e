"""Pátzcuaro's questions: the objectives once, then each altar."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.questions import Option, Question
from companion.errors import Refusal
from companion.games.patzcuaro import notation, pieces, wording
from companion.language import _
from companion.notation.lines import player_line
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import Word, read_word
from scorers.patzcuaro import Colour, Item, Table
from scorers.patzcuaro.limits import CARDS_A_LEVEL, ITEMS_IN_A_SET, MOST_ITEMS_A_LEVEL


def script(interview: Interview) -> None:
    names = seat_players(interview, in_turn_order=True)
    objective_steps(interview)
    altar_steps(interview, names)


def objective_steps(interview: Interview) -> None:
    interview.step("one-petal", partial(_ask_one_petal, interview), _("One petal"))
    interview.step("two-petals", partial(_ask_two_petals, interview), _("Two petals"))
    interview.step("three-petals", partial(_ask_three_petals, interview), _("Three petals"))


def altar_steps(interview: Interview, names: Sequence[str]) -> None:
    for seat, name in enumerate(names):
        key = f"altar/{seat}"
        ask = partial(_ask_altar, interview, name)
        interview.step(key, ask, name, is_stale=_no_longer_fits(interview, key, seat))


def _no_longer_fits(interview: Interview, key: str, seat: int) -> bool:
    """An objective was changed, and this altar's answers were given for the old one."""
    table: Table = interview.table_of_others()
    player, index = table.players[seat], interview.play.find(key)
    if index is None or interview.play.is_drafting(key):
        return False
    was_counted = "levels" in dict(interview.play.entries[index].answers)
    if was_counted if table.three_petals else player.levels_met is None and bool(player.levels):
        return True
    return table.needs_colours(player) and any(it.items and not it.cards for it in player.levels)


def _ask_one_petal(interview: Interview) -> list[str]:
    def check(picked: list[str]) -> None:
        if len(picked) != ITEMS_IN_A_SET:
            raise Refusal(_(notation.THREE_OBJECTS))

    options = [Option(item, pieces.name_of(item)) for item in Item]
    question = questions.several(_("Which three objects?"), options, repeats=True, check=check)
    items = interview.ask("objects", question)
    return [f"@objects {_tally(items)}"] if items else []


def _ask_two_petals(interview: Interview) -> list[str]:
    options = [
        Option("sets", _("Points for a set of card colours")),
        *(Option(value, _(label)) for value, label in wording.YELLOW_OBJECTIVES.items()),
        Option("none", _("Leave it out")),
    ]
    kind = interview.ask("kind", questions.choice(_("What does the card give?"), options))
    if kind != "sets":
        return [] if kind == "none" else [f"@colours {kind}"]
    lines: list[str] = []
    while not lines or interview.ask_yes(
        f"more-{len(lines)}", questions.yes_no(_("Does it show another set?"))
    ):
        question = _colours_question(_("Colours in one set?"), sum(CARDS_A_LEVEL))
        colours = interview.ask(f"colours-{len(lines)}", question)
        worth = questions.number(_("Points a set?"), notation.MOST_POINTS_A_SET, default=None)
        lines.append(f"@colours {interview.ask(f'points-{len(lines)}', worth)} {_tally(colours)}")
    return lines


def _ask_three_petals(interview: Interview) -> list[str]:
    hint = _(
        "As in: 2 candles, 1 pink. If the card asks for something else, press Enter and count the "
        "levels yourselves."
    )
    question = _tally_question(_("What must a level have?"), notation.ITEMS_AND_COLOURS, hint)
    describe = question.show
    question = question._replace(show=lambda it: describe(it) if it else _("we count the levels"))
    condition = interview.ask("condition", question)
    return [f"@levels {condition}"] if condition else []


def _ask_altar(interview: Interview, name: str) -> list[str]:
    table: Table = interview.so_far().table
    needs_colours = table.needs_colours(table.players[0]._replace(levels_met=None))
    names = ", ".join(pieces.name_of(item) for item in Item)
    levels: list[str] = []
    room = CARDS_A_LEVEL[0]
    while room:
        height, level = len(levels), pieces.level_name(len(levels))
        hint = _("As in: 4 candles, 2 toys. Three letters will do: {objects}.", objects=names)
        question = _tally_question(
            _("{level}: all its objects?", level=level), notation.ITEMS, hint
        )
        if not (words := interview.ask(f"objects-{height}", question)):
            break
        cards = room
        if needs_colours:
            question = _colours_question(_("{level}: each card's colour?", level=level), room)
            colours = interview.ask(f"cards-{height}", question)
            words, cards = f"{words} {_tally(colours)}", len(colours.split())
        levels.append(words)
        room = cards - 1 if len(levels) < len(CARDS_A_LEVEL) else 0

    met = None
    if levels and not table.three_petals:
        met = interview.ask(
            "levels", questions.number(_("Levels that meet the three-petal card?"), len(levels))
        )
    flipped = interview.ask_yes("flipped", questions.yes_no(_("Player card flipped?")))
    return [player_line(name, " / ".join(levels), met and f"levels:{met}", "flipped" * flipped)]


def _colours_question(text: str, most: int) -> Question:
    def check(picked: list[str]) -> None:
        if not 1 <= len(picked) <= most:
            raise Refusal(_("Give one colour a card: at least 1, at most {most}.", most=most))

    options = [Option(colour, pieces.name_of(colour)) for colour in Colour]
    hint = _("One number a card, as in 1 1 3.")
    return questions.several(text, options, hint, repeats=True, check=check)._replace(default=None)


def _tally_question(text: str, vocabulary: Vocabulary, hint: str) -> Question:
    def words_in(typed: str) -> list[Word]:
        cursor, words = Cursor(typed), []
        while cursor:
            start = cursor.position
            try:
                words.append(read_word(cursor, vocabulary))
            except Refusal as refusal:
                raise Refusal(
                    _('"{word}": {message}', word=cursor.typed_since(start)[:40], message=refusal)
                ) from None
        if sum(word.amount for word in words) > MOST_ITEMS_A_LEVEL:
            raise Refusal(_("That is more than a level can hold. Count them again."))
        return [word for word in words if word.amount]

    return Question(
        text,
        lambda typed: " ".join(word.spelling for word in words_in(typed)),
        lambda answer: ", ".join(map(wording.describe, words_in(answer))) or _("nothing"),
        hint,
        default="",
    )


def _tally(kinds: str) -> str:
    return " ".join(f"{count}{kind}" for kind, count in Counter(kinds.split()).items())
