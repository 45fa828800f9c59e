"""The comparison that settles a dispute: the total, its parts, their lines, then a verdict."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from companion import games
from companion.core import totals
from companion.core.claims import Claim, read_points
from companion.core.comparison import Comparison, Part
from companion.core.disputes import investigate
from companion.core.forms import NO_DEFAULT, RULES_TOOL
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.questions import Action, Done, Open, Outcome, Question, ask_text, menu
from companion.core.scoring import Scored
from companion.core.views import Block, Ledger, Text, Tone, View
from companion.errors import Refusal
from companion.language import _, number
from companion.rules_text import verdicts
from companion.rules_text.ruling_forms import how_long_question
from companion.rules_text.rulings import change_text, rulings_view
from companion.rules_text.texts import load
from companion.session.entries import entry_row
from companion.spelling import fold
from scorers import Points
from scorers.miscounts import Figures, Kind, Miscount, touched_lines

MOST_SUGGESTED = 4
_DOES_NOT_KNOW = re.compile(r"x|\?+|idk|.*\bknow|no (lo )?se")

Key = TypeVar("Key")
# The question that each answer leads to, by the answer's label.
_Causes: TypeAlias = dict[str, Callable[[], Question]]


def dispute_question(scored: Scored[Table], seat: int | None, entries: Sequence[Entry]) -> Question:
    """The first question of a comparison. Without a seat, it asks whose sheet to compare."""
    players = scored.sheet.players
    rules = Action("rulings", _("It is about the rules"), partial(_rulings_question, scored))
    if seat is not None or len(players) == 1:
        return (
            _Dispute(scored, seat or 0, entries)
            .ask_total()
            ._replace(tools=[rules._replace(key="*")])
        )

    def ask_total(chosen: int) -> Question:
        return _Dispute(scored, chosen, entries).ask_total()

    actions = [
        Action(f"seat-{n}", f"{player.name} ({number(player.total)})", partial(ask_total, n))
        for n, player in enumerate(players)
    ]
    agreed = Action("agreed", _("Nobody: we all agree"), Done)
    return menu(_("Whose score differs?"), [*actions, rules, agreed])


def claim_question(scored: Scored[Table], claim: Claim, entries: Sequence[Entry]) -> Question:
    """The comparison, going on from figures that the player has given already."""
    return _Dispute(scored, claim.seat, entries).start(_Answers(claim.total, dict(claim.parts)))


class _Answers(NamedTuple):
    """The player's figures so far, with None for one that they do not know.

    `settled` has the indexes of lines and the ids of parts whose difference has had its verdict.
    The whole difference `is_explained` once they own to a mistake that gives their total.
    """

    total: Points
    parts: dict[str, Points | None] = {}
    lines: dict[int, Points | None] = {}
    settled: frozenset[int | str] = frozenset()
    is_explained: bool = False

    @property
    def figures(self) -> Figures:
        return Figures(self.total, _known(self.parts), _known(self.lines))


class _Place(NamedTuple):
    """Where the difference lies: in a part or else the total, and in these lines of it."""

    part: Part | None
    lines: Sequence[int]
    view: View


class _Dispute(Generic[Table]):
    """One player's questions. Each is made from the answers before it."""

    def __init__(self, scored: Scored[Table], seat: int, entries: Sequence[Entry]) -> None:
        self._sheet = Comparison(scored, seat, games.part(scored.game.id, "miscounts", "MISCOUNTS"))
        self._entries = [
            entry
            for owner in (seat, None)
            for entry in entries
            if entry.seat == owner and entry.key != "players"
        ]

    def ask_total(self) -> Question:
        def answer(text: str) -> Question:
            return self.start(_Answers(read_points(text) if text else self._sheet.player.total))

        view = [verdicts.parts_view(self._sheet)]
        return ask_text(_("A different number"), _("What total did you get?"), answer, view)

    def start(self, answers: _Answers) -> Question:
        view = verdicts.difference_view(self._sheet, answers.total)
        if answers.total == self._sheet.player.total:
            return self._closing(_("You agree"), view)
        if totals.is_given(self._sheet.player):
            nothing = Text(_("Only the total was entered, so there is nothing to check."))
            return self._closing(_("A different number"), [*view, nothing])
        return self._next(answers)

    def _next(self, answers: _Answers) -> Question:
        """Goes down into whatever differs before asking about anything else."""
        sheet = self._sheet
        for index, figure in answers.figures.lines.items():
            if figure != sheet.lines[index].points and index not in answers.settled:
                view = verdicts.line_view(sheet, index, figure)
                part = sheet.parts[sheet.part_of(sheet.lines[index])]
                return self._ask_cause(answers, _Place(part, [index], view))
        for part in sheet.differing(answers.figures):
            if self._gap_in(part, answers) and part.id not in answers.settled:
                return self._go_into(part, answers)
        if parts := [part for part in sheet.parts.values() if part.id not in answers.parts]:
            return self._ask_part(max(parts, key=self._suspicion_of_parts(answers)), answers)
        unknown = [part for part in sheet.parts.values() if answers.parts[part.id] is None]
        in_doubt = [index for part in unknown for index in self._scoring(part)]
        if unasked := [index for index in in_doubt if index not in answers.lines]:
            return self._ask_line(unasked, answers, self._next)
        return self._when_nothing_differs(answers, None, in_doubt)

    def _go_into(self, part: Part, answers: _Answers) -> Question:
        lines = self._scoring(part)
        unasked = [index for index in lines if index not in answers.lines]
        if not unasked:
            return self._when_nothing_differs(answers, part, lines)
        if len(lines) > 1:
            return self._ask_line(unasked, answers, self._next)
        figures = {**answers.lines, lines[0]: answers.parts[part.id]}
        return self._next(answers._replace(lines=figures))

    def _ask_part(self, part: Part, answers: _Answers) -> Question:
        def then(figure: Points | None) -> Question:
            lines = self._scoring(part)
            only_line = {lines[0]: None} if figure is None and len(lines) == 1 else {}
            parts = {**answers.parts, part.id: figure}
            return self._next(answers._replace(parts=parts, lines=answers.lines | only_line))

        view = [verdicts.part_view(self._sheet, part)]
        question = _ask_figure(_("Compare a part"), view, part.points, then)
        unasked = [each for each in self._sheet.parts.values() if each.id not in answers.parts]
        if not answers.parts or len(unasked) == 1:
            return question
        # The likeliest part was not it, so the player may prefer to check the rest at a glance.
        others = [(each.text, number(each.points)) for each in unasked if each != part]
        agreed = answers._replace(parts=answers.parts | {each.id: each.points for each in unasked})
        matches = Action("all", _("All of these match mine"), partial(self._next, agreed), "*")
        return question._replace(
            view=[Ledger(others, _("Still to compare")), *view],
            tools=[matches, *question.tools],
        )

    def _ask_line(
        self, indexes: Sequence[int], answers: _Answers, go_on: Callable[[_Answers], Question]
    ) -> Question:
        """Asks about the one of these lines that is likeliest to differ."""
        sheet = self._sheet
        touched = [(each, touched_lines(each)) for each in sheet.fitting(answers.figures)]

        def suspicion(index: int) -> tuple[bool, int]:
            return _weight(each for each, lines in touched if sheet.lines[index] in lines)

        index = max(indexes, key=suspicion)
        return _ask_figure(
            _("Compare a line"),
            verdicts.line_view(sheet, index, None),
            sheet.lines[index].points,
            lambda figure: go_on(answers._replace(lines={**answers.lines, index: figure})),
        )

    def _when_nothing_differs(
        self, answers: _Answers, part: Part | None, lines: Sequence[int]
    ) -> Question:
        """Every figure given within the part, or the whole sheet, agrees. Yet its sum does not."""
        sheet = self._sheet
        if unknown := [index for index in lines if answers.lines[index] is None]:
            rows = [(sheet.reason(sheet.lines[n]), number(sheet.lines[n].points)) for n in unknown]
            view = [Ledger(rows, _("The difference may be in these lines"))]
            return self._ask_cause(answers, _Place(part, unknown, view))
        view = verdicts.agreement_view(sheet, part, answers.figures, bool(answers.settled))
        place = _Place(part, part.lines if part else range(len(sheet.lines)), view)
        near = [sheet.lines[n] for n in place.lines if part or not sheet.lines[n].points]
        topics = [*verdicts.topics_of(sheet, near), *sheet.game.slip_topics.values()]
        added: _Causes = {
            _("No, I added up just these figures."): partial(self._sum_verdict, answers, place)
        }
        others: _Causes = {
            **self._suggestions(answers, place),
            _("Yes, pieces that were not entered."): partial(self._table_verdict, answers, place),
            _("Yes, something else that I think gives or costs points."): partial(
                self._ask_topic, answers, place, list(dict.fromkeys(topics))
            ),
        }
        # A part's few lines are seldom added wrongly. A whole sheet's parts often are.
        causes = others | added if part else added | others
        if part:
            likely = _("So a piece here was probably left out of the table, or entered by mistake.")
            view = [*view, Text(likely), *self._entered(part)]
        return _choice(_("Did you count anything else?"), causes, view)

    def _ask_cause(self, answers: _Answers, place: _Place) -> Question:
        sheet, causes = self._sheet, self._suggestions(answers, place)
        lines = [sheet.lines[index] for index in place.lines]
        causes[_("I see other pieces on the table.")] = partial(self._table_verdict, answers, place)
        if topics := verdicts.topics_of(sheet, lines):
            label = _("I score the same pieces by another rule.")
            causes[label] = partial(self._ask_topic, answers, place, topics)
        if answers.total < sheet.player.total and any(map(sheet.is_chosen, lines)):
            causes[_("I chose to use my pieces another way.")] = partial(self._layout, answers)
        label = _("I left something out of my sum, or added wrongly.")
        causes[label] = partial(self._sum_verdict, answers, place)
        settled = answers._replace(settled=answers.settled.union(place.lines))
        if self._shift(place.lines, answers) and len(answers.parts) < len(sheet.parts):
            causes[_("It follows from a difference elsewhere.")] = partial(self._next, settled)
        return _choice(_("Which of these is it?"), causes, place.view)

    def _suggestions(self, answers: _Answers, place: _Place) -> _Causes:
        """The likeliest mistakes that fit the player's figures."""
        sheet = self._sheet
        fitting = sheet.fitting(answers.figures)
        # People put a slip's points on any line that its rule bears on, so only the total must fit.
        topics = verdicts.topics_of(sheet, (sheet.lines[index] for index in place.lines))
        fitting += (
            each
            for each in sheet.named(Figures(answers.total))
            if each.kind is Kind.SLIP and sheet.game.slip_topics[each.changes[0].choice] in topics
        )
        here = {n: figure for n, figure in answers.figures.lines.items() if n in place.lines}
        if not fitting and (shift := self._shift(here, answers)):
            # With a second mistake elsewhere, nothing gives every figure.
            if place.part and place.part.id in answers.figures.parts:
                shift = answers.figures.parts[place.part.id] - place.part.points
            fitting = [
                each for each in sheet.fitting(Figures(lines=here)) if each.shift * shift > 0
            ]
        causes: _Causes = {}
        for miscount in fitting:
            verdict = partial(self._miscount_verdict, answers, place, miscount)
            causes.setdefault(verdicts.miscount_text(sheet, miscount), verdict)
        return dict(islice(causes.items(), MOST_SUGGESTED))

    def _ask_topic(self, answers: _Answers, place: _Place, topics: Sequence[str]) -> Question:
        def verdict(chosen: Sequence[str]) -> Question:
            view = verdicts.rule_verdict(self._sheet, self._found(answers, place), chosen)
            rulings = [ruling for topic in chosen for ruling in texts[topic].rulings]
            return self._verdict(
                _("Verdict: you apply a rule differently"), view, answers, place, rulings
            )

        texts = load(self._sheet.scored.game.id).topics
        if len(topics) == 1:
            return verdict(topics)
        actions = [Action(topic, texts[topic].title, partial(verdict, [topic])) for topic in topics]
        every = Action("every", _("I am not sure: show them all"), partial(verdict, topics))
        return menu(_("Which rule is it about?"), [*actions, every], place.view, every.id)

    def _table_verdict(self, answers: _Answers, place: _Place, rule: View = ()) -> Question:
        """Either the table or the player may be wrong, so neither answer is the default."""
        recount = _("Look at the real pieces together, and count them again. Who is right?")
        view = [*self._found(answers, place), *rule, *self._entered(place.part)]
        view.append(Text(recount, Tone.STRONG))
        verdict = self._verdict(_("Verdict: you see different pieces"), view, answers, place)
        labels = {
            "correct": _("I am right: correct what was entered"),
            "settled": _("What was entered is right: the sheet stands"),
        }
        actions = [each._replace(label=labels.get(each.id, each.label)) for each in verdict.actions]
        return verdict._replace(actions=actions, default=NO_DEFAULT)

    def _sum_verdict(self, answers: _Answers, place: _Place) -> Question:
        part = place.part if place.part and len(self._scoring(place.part)) > 1 else None
        view = [*self._found(answers, place), *verdicts.addition(self._sheet, part)]
        return self._verdict(_("Verdict: the sum is off"), view, answers, place)

    def _layout(self, answers: _Answers) -> Question:
        """Asks for the other lines that the choice can change, until the total is accounted for."""
        sheet = self._sheet
        unasked = [
            index
            for part in sheet.parts.values()
            for index in part.lines
            if answers.parts.get(part.id) != part.points
            and index not in answers.lines
            and sheet.is_chosen(sheet.lines[index])
        ]
        gap = answers.total - sheet.player.total - self._shift(range(len(sheet.lines)), answers)
        if unasked and gap:
            return self._ask_line(unasked, answers, self._layout)
        found = verdicts.difference_view(sheet, answers.total)
        view = verdicts.layout_verdict(found, verdicts.both_figures(sheet, answers.figures))
        place = _Place(None, list(answers.lines), ())
        return self._verdict(_("Verdict: your layout scores less"), view, answers, place)

    def _miscount_verdict(self, answers: _Answers, place: _Place, miscount: Miscount) -> Question:
        sheet = self._sheet
        place = place._replace(view=[*place.view, Text(verdicts.miscount_text(sheet, miscount))])
        if sheet.player.total + miscount.shift == answers.total:
            answers = answers._replace(is_explained=True)
        found = self._found(answers, place)
        if miscount.is_in_the_sum:
            return self._sum_verdict(answers, place)
        if miscount.kind is Kind.CHOICE and miscount.shift < 0:
            view = verdicts.layout_verdict(found, verdicts.both_layouts(sheet, miscount))
            return self._verdict(_("Verdict: your layout scores less"), view, answers, place)
        if miscount.kind in (Kind.PIECE, Kind.CHOICE):
            return self._table_verdict(answers, place)
        if miscount.kind is Kind.LEFT_OUT:
            return self._table_verdict(answers, place, verdicts.rule_behind(sheet, miscount))
        rulings = [change.ruling for change in miscount.changes if change.ruling]
        # A reading is for the whole table, so its own view says who would win.
        view = verdicts.miscount_verdict(
            sheet, place.view if rulings else found, miscount, place.lines
        )
        return self._verdict(
            _("Verdict: you apply a rule differently"), view, answers, place, rulings
        )

    def _verdict(
        self, title: str, view: View, answers: _Answers, place: _Place, rulings: Sequence[str] = ()
    ) -> Question:
        """Offers the rulings' other readings, and to go on if some of the difference is left."""
        actions = _adoptions(self._sheet.scored, rulings) if rulings else []
        is_one_line = len(place.lines) == 1 and answers.lines.get(place.lines[0]) is not None
        whole = [] if is_one_line or not place.part else [place.part.id]
        after = answers._replace(settled=answers.settled.union(place.lines, whole))
        if place.part and not answers.is_explained and (gap := self._gap(after)):
            left = _(
                "That leaves a difference of {points} elsewhere.", points=number(max(gap, -gap))
            )
            view = [*view, Text(left)]
            actions.append(Action("rest", _("Compare the rest"), partial(self._next, after)))
        return self._closing(title, view, actions, place.part)

    def _closing(
        self, title: str, view: View, actions: Sequence[Action] = (), part: Part | None = None
    ) -> Question:
        done = Action("settled", _("That settles it"), Done)
        correct = [Action("correct", _("Correct the table"), partial(self._correction, part))]
        return menu(title, [done, *correct * bool(self._entries), *actions], view, done.id)

    def _correction(self, part: Part | None) -> Outcome:
        """Opens the entry that holds the part, or else asks which one."""
        holding = self._holding(part)
        if len(found := holding or self._entries) == 1:
            return Open(found[0].key)
        actions = [
            Action(entry.key, entry_row(entry), partial(Open, entry.key))
            for entry in sorted(self._entries, key=lambda entry: entry not in holding)
        ]
        return menu(_("Which entry is wrong?"), actions)

    def _holding(self, part: Part | None) -> list[Entry]:
        """The entries whose stage ends as the part's id does, such as all those of round 2."""
        last_word = part and part.id.rpartition("-")[2]
        return [entry for entry in self._entries if entry.stage.rpartition("-")[2] == last_word]

    def _entered(self, part: Part | None) -> View:
        rows = [entry_row(entry) for entry in self._holding(part) if entry.summary()]
        return [Text(_("Entered for {entry}.", entry=row)) for row in rows]

    def _found(self, answers: _Answers, place: _Place) -> list[Block]:
        return [*place.view, *verdicts.totals_view(self._sheet, answers.total)]

    def _scoring(self, part: Part) -> list[int]:
        """The part's lines for which a player can have a figure."""
        remarks = self._sheet.game.remarks
        return [index for index in part.lines if self._sheet.lines[index].rule not in remarks]

    def _shift(self, indexes: Iterable[int], answers: _Answers) -> Points:
        """What the player's figures for these lines add to the sheet's."""
        known = answers.figures.lines
        return sum(known[n] - self._sheet.lines[n].points for n in indexes if n in known)

    def _gap_in(self, part: Part, answers: _Answers) -> Points:
        """How much of a part's difference its lines do not account for."""
        return answers.figures.parts[part.id] - part.points - self._shift(part.lines, answers)

    def _gap(self, answers: _Answers) -> Points:
        """How much of the total's difference has had no verdict."""
        sheet = self._sheet
        parts = [part for part in sheet.differing(answers.figures) if part.id in answers.settled]
        explained = self._shift(range(len(sheet.lines)), answers)
        explained += sum(self._gap_in(part, answers) for part in parts)
        return answers.total - sheet.player.total - explained

    def _suspicion_of_parts(self, answers: _Answers) -> Callable[[Part], tuple[bool, int]]:
        sheet = self._sheet
        touched = [
            (each, set(map(sheet.part_of, touched_lines(each))))
            for each in sheet.fitting(answers.figures)
        ]
        return lambda part: _weight(each for each, parts in touched if part.id in parts)


def _known(figures: dict[Key, Points | None]) -> dict[Key, Points]:
    return {key: figure for key, figure in figures.items() if figure is not None}


def _weight(miscounts: Iterable[Miscount]) -> tuple[bool, int]:
    """A named reading or slip outweighs any number of other miscounts."""
    found = list(miscounts)
    return any(each.changes for each in found), sum(each.odds for each in found)


def _choice(title: str, causes: _Causes, view: View) -> Question:
    return menu(title, [Action(str(n), *cause) for n, cause in enumerate(causes.items())], view)


def _ask_figure(
    title: str, view: View, ours: Points, then: Callable[[Points | None], Question]
) -> Question:
    def answer(text: str) -> Question:
        if _DOES_NOT_KNOW.fullmatch(fold(text)):
            return then(None)
        try:
            figure = read_points(text) if text else ours
        except Refusal:
            raise Refusal(_("Give your points as a number, or choose “I don't know”.")) from None
        return then(figure)

    label = _("What did you get for this? Leave it empty if you agree.")
    same = Action("same", _("The same"), partial(then, ours))
    # Here a question mark means that the player does not know, so it does not open the rules.
    unknown = Action(RULES_TOOL, _("I don't know"), partial(then, None), "?")
    return ask_text(title, label, answer, view)._replace(actions=[same], tools=[unknown])


def _rulings_question(scored: Scored[Table]) -> Question:
    leave = Action("leave", _("Leave it as it is"), Done)
    actions = [leave, *_adoptions(scored, list(scored.game.rulebook.rulings))]
    return menu(_("The rules at this table"), actions, rulings_view(investigate(scored)), leave.id)


def _adoptions(scored: Scored[Table], rulings: Sequence[str]) -> list[Action]:
    """An action for each other reading of these rulings that changes a total."""
    return [
        Action(
            str(change),
            _("Play by “{reading}”", reading=change_text(scored.game.id, change)),
            partial(how_long_question, scored, str(change.ruling), change.choice),
        )
        for change, _sheet in investigate(scored).readings
        if change.ruling in rulings
    ]
