"""The comparison that settles a dispute: the total, its parts, their lines, then a verdict."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeAlias, TypeVar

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
from companion.core.views import Ledger, Text, Tone, View
from companion.errors import Refusal
from companion.language import N_, _, number
from companion.rules_text import verdicts
from companion.rules_text.ruling_forms import how_long_question
from companion.rules_text.rulings import change_text, rulings_view
from companion.rules_text.texts import load
from companion.session.entries import entry_row
from companion.spelling import fold
from scorers import Points, ScoreLine
from scorers.miscounts import Figures, Kind, Miscount

MOST_SUGGESTED = 4
FEWEST_TO_PICK_FROM = 3
_DOES_NOT_KNOW = re.compile(r"x|\?+|idk|.*\bknow|no (lo )?se")

Key = TypeVar("Key")
# The question that each answer leads to, by the answer's label.
_Causes: TypeAlias = dict[str, Callable[[], Question]]


def dispute_question(scored: Scored[Table], seat: int | None, entries: Sequence[Entry]) -> Question:
    """The first question of a comparison. Without a seat, it asks whose sheet to compare."""

    def ask_total(chosen: int) -> Question:
        return _dispute(scored, chosen, entries).ask_total()

    players = scored.sheet.players
    rules = Action("rulings", _("It is about the rules"), partial(_rulings_question, scored))
    if seat is not None or len(players) == 1:
        return ask_total(seat or 0)._replace(tools=[rules._replace(key="*")])
    actions = [
        Action(f"seat-{n}", f"{player.name} ({number(player.total)})", partial(ask_total, n))
        for n, player in enumerate(players)
    ]
    agreed = Action("agreed", _("Nobody: we all agree"), Done)
    return menu(_("Whose score differs?"), [*actions, rules, agreed])


def claim_question(scored: Scored[Table], claim: Claim, entries: Sequence[Entry]) -> Question:
    """The comparison, going on from figures that the player has given already."""
    return _dispute(scored, claim.seat, entries)._replace(parts={**claim.parts}).start(claim.total)


def _dispute(scored: Scored[Table], seat: int, entries: Sequence[Entry]) -> "_Dispute":
    miscounts = games.part(scored.game.id, "miscounts", "MISCOUNTS")
    own = [each for each in entries if each.seat == seat]
    shared = [each for each in entries if each.seat is None and each.key != "players"]
    return _Dispute(Comparison(scored, seat, miscounts), [*own, *shared])


class _Dispute(NamedTuple):
    """One player's figures so far, and the questions that look for where they differ.

    A figure is None if the player does not know it. `settled` has the indexes of lines and the ids
    of parts whose difference has had its verdict.
    """

    sheet: Comparison[Any]
    entries: Sequence[Entry]
    total: Points = 0
    parts: dict[str, Points | None] = {}
    lines: dict[int, Points | None] = {}
    settled: frozenset[int | str] = frozenset()

    @property
    def figures(self) -> Figures:
        return Figures(self.total, _known(self.parts), _known(self.lines))

    def ask_total(self) -> Question:
        def answer(text: str) -> Question:
            return self.start(read_points(text) if text else self.sheet.player.total)

        view = [verdicts.parts_view(self.sheet)]
        return ask_text(_("A different number"), _("What total did you get?"), answer, view)

    def start(self, total: Points) -> Question:
        view = verdicts.difference_view(self.sheet, total)
        if total == self.sheet.player.total:
            return _Difference(self).closing(_("You agree"), view)
        if totals.is_given(self.sheet.player):
            nothing = Text(_("Only the total was entered, so there is nothing to check."))
            return _Difference(self).closing(_("A different number"), [*view, nothing])
        parts = self.parts
        if len(self.sheet.parts) == 1:
            parts = dict.fromkeys(self.sheet.parts, total) | parts
        return self._replace(total=total, parts=parts).go_on()

    def go_on(self) -> Question:
        """Goes down into whatever differs before asking about anything else."""
        sheet = self.sheet
        for index, figure in self.figures.lines.items():
            if figure != sheet.lines[index].points and index not in self.settled:
                part = sheet.parts[sheet.part_of(sheet.lines[index])]
                view = verdicts.line_view(sheet, index, figure)
                return _Difference(self, part, [index], view).ask_cause()
        for part in sheet.differing(self.figures):
            if self._gap_in(part) and part.id not in self.settled:
                return self._go_into(part, sheet.scoring(part))
        if parts := [part for part in sheet.parts.values() if part.id not in self.parts]:
            return self._ask_part(parts)
        unknown = [part for part in sheet.parts.values() if self.parts[part.id] is None]
        return self._go_into(None, [index for part in unknown for index in sheet.scoring(part)])

    def _go_into(self, part: Part | None, indexes: Sequence[int]) -> Question:
        """Looks among these lines for the difference in a part, or else in the total."""
        if unasked := [index for index in indexes if index not in self.lines]:
            if part and len(indexes) == 1:
                return self._with_line(indexes[0], self.parts[part.id]).go_on()
            has_no_lead = len(unasked) < len(indexes) or not self.sheet.fitting(self.figures)
            if part and has_no_lead and len(unasked) >= FEWEST_TO_PICK_FROM:
                return self._ask_which_line(unasked)
            return self._ask_line(unasked, _Dispute.go_on)
        if unknown := [index for index in indexes if self.lines[index] is None]:
            lines = [self.sheet.lines[index] for index in unknown]
            ledger = verdicts.ledger(self.sheet, lines, _("The difference may be in these lines"))
            return _Difference(self, part, unknown, [ledger]).ask_cause()
        view = verdicts.agreement_view(self.sheet, part, self.figures, bool(self.settled))
        every = part.lines if part else range(len(self.sheet.lines))
        return _Difference(self, part, every, view).ask_what_else()

    def _ask_part(self, unasked: Sequence[Part]) -> Question:
        def then(figure: Points | None) -> Question:
            after, lines = self._replace(parts=self.parts | {part.id: figure}), sheet.scoring(part)
            is_the_line_too = figure is None and len(lines) == 1
            return (after._with_line(lines[0], None) if is_the_line_too else after).go_on()

        sheet = self.sheet
        part = unasked[sheet.likeliest(self.figures, [each.lines for each in unasked])]
        view = [verdicts.part_view(sheet, part)]
        question = _ask_figure(_("Compare a part"), view, part.points, then)
        if not self.parts or len(unasked) == 1:
            return question
        # The likeliest part was not it, so the player may prefer to check the rest at a glance.
        others = [(each.text, number(each.points)) for each in unasked if each != part]
        agreed = self._replace(parts=self.parts | {each.id: each.points for each in unasked})
        matches = Action("all", _("All of these match mine"), agreed.go_on, "*")
        return question._replace(
            view=[Ledger(others, _("Still to compare")), *view], tools=[matches, *question.tools]
        )

    def _ask_line(self, unasked: Sequence[int], then: Callable[["_Dispute"], Question]) -> Question:
        index = unasked[self.sheet.likeliest(self.figures, [[each] for each in unasked])]
        return _ask_figure(
            _("Compare a line"),
            verdicts.line_view(self.sheet, index, None),
            self.sheet.lines[index].points,
            lambda figure: then(self._with_line(index, figure)),
        )

    def _ask_which_line(self, unasked: Sequence[int]) -> Question:
        """One choice takes the place of a question about each line."""

        def going_on(figures: dict[int, Points | None]) -> Callable[[], Question]:
            return self._replace(lines=self.lines | figures).go_on

        lines = {index: self.sheet.lines[index] for index in unasked}
        causes: _Causes = {
            f"{self.sheet.reason(line)} ({number(line.points)})": partial(
                self._ask_line, [index], _Dispute.go_on
            )
            for index, line in lines.items()
        }
        agreed = going_on({index: line.points for index, line in lines.items()})
        causes[_("All of these match mine")] = agreed
        causes[_("I don't know")] = going_on(dict.fromkeys(unasked))
        return _choice(_("Which line differs from yours?"), causes, ())

    def ask_layout(self) -> Question:
        """Asks for the other lines that a choice can change, until the total is accounted for."""
        sheet = self.sheet
        unasked = [
            index
            for part in sheet.parts.values()
            for index in part.lines
            if self.parts.get(part.id) != part.points
            and index not in self.lines
            and sheet.is_chosen(sheet.lines[index])
        ]
        if unasked and self.gap():
            return self._ask_line(unasked, _Dispute.ask_layout)
        return _Difference(self).layout_verdict(verdicts.both_figures(sheet, self.figures))

    def _with_line(self, index: int, figure: Points | None) -> "_Dispute":
        return self._replace(lines=self.lines | {index: figure})

    def shift(self, indexes: Iterable[int]) -> Points:
        """What the player's figures for these lines add to the sheet's."""
        known = self.figures.lines
        return sum(known[n] - self.sheet.lines[n].points for n in indexes if n in known)

    def _gap_in(self, part: Part) -> Points:
        """How much of a part's difference its lines do not account for."""
        return self.figures.parts[part.id] - part.points - self.shift(part.lines)

    def gap(self) -> Points:
        """How much of the total's difference is in no line, and in no part that is settled."""
        parts = [part for part in self.sheet.differing(self.figures) if part.id in self.settled]
        explained = self.shift(self.lines) + sum(map(self._gap_in, parts))
        return self.total - self.sheet.player.total - explained


class _Difference(NamedTuple):
    """A difference in a part or else the total, with the questions that lead to its verdict.

    It lies in the lines at `indexes`, which `view` shows. It `is_all` once the player owns to a
    mistake that gives their total.
    """

    dispute: _Dispute
    part: Part | None = None
    indexes: Sequence[int] = ()
    view: View = ()
    is_all: bool = False

    @property
    def sheet(self) -> Comparison[Any]:
        return self.dispute.sheet

    @property
    def lines(self) -> list[ScoreLine]:
        return [self.sheet.lines[index] for index in self.indexes]

    @property
    def found(self) -> View:
        return [*self.view, *verdicts.totals_view(self.sheet, self.dispute.total)]

    def ask_cause(self) -> Question:
        dispute, sheet, causes = self.dispute, self.sheet, self._suggestions()
        causes[_("You see other pieces on the table.")] = self._table_verdict
        if topics := verdicts.topics_of(sheet, self.lines):
            ask_topic = partial(self._ask_topic, topics)
            causes[_("You score the same pieces by another rule.")] = ask_topic
        if dispute.total < sheet.player.total and any(map(sheet.is_chosen, self.lines)):
            causes[_("You chose to use your pieces another way.")] = dispute.ask_layout
        causes[_("You left something out of your sum, or added wrongly.")] = self._sum_verdict
        if dispute.shift(self.indexes) and len(dispute.parts) < len(sheet.parts):
            passed = dispute._replace(settled=dispute.settled.union(self.indexes))
            causes[_("It follows from a difference elsewhere.")] = passed.go_on
        return _choice(_("Which of these is it?"), causes, self.view)

    def ask_what_else(self) -> Question:
        """Every figure given here agrees, and yet their sum does not."""
        near = [line for line in self.lines if self.part or not line.points]
        topics = [*verdicts.topics_of(self.sheet, near), *self.sheet.game.slip_topics.values()]
        ask_topic = partial(self._ask_topic, list(dict.fromkeys(topics)))
        causes = self._suggestions()
        causes[_("Yes, pieces that were not entered.")] = self._table_verdict
        causes[_("Yes, something else that gives or costs points.")] = ask_topic
        added = {_("No, just these figures."): self._sum_verdict}
        title = _("Did you count anything else?")
        # A whole sheet's parts are often added wrongly. A part's few lines seldom are.
        if not self.part:
            return _choice(title, {**added, **causes}, self.view)
        likely = _("So a piece here was probably left out of the table, or entered by mistake.")
        return _choice(title, {**causes, **added}, [*self.view, Text(likely), *self._entered()])

    def _suggestions(self) -> _Causes:
        """The likeliest mistakes that fit the player's figures."""
        sheet, figures = self.sheet, self.dispute.figures
        fitting = sheet.fitting(figures)
        # People put a slip's points on any line that its rule bears on, so only the total must fit.
        topics = verdicts.topics_of(sheet, self.lines)
        fitting += (
            each
            for each in sheet.named(Figures(figures.total))
            if each.kind is Kind.SLIP and sheet.game.slip_topics[each.changes[0].choice] in topics
        )
        if not fitting and (shift := self.dispute.shift(self.indexes)):
            # With a second mistake elsewhere, nothing gives every figure.
            if self.part and self.part.id in figures.parts:
                shift = figures.parts[self.part.id] - self.part.points
            here = Figures(lines={n: got for n, got in figures.lines.items() if n in self.indexes})
            fitting = [each for each in sheet.fitting(here) if each.shift * shift > 0]
        causes: _Causes = {}
        for each in fitting:
            causes.setdefault(verdicts.miscount_text(sheet, each), partial(self._owned_to, each))
        return dict(islice(causes.items(), MOST_SUGGESTED))

    def _ask_topic(self, topics: Sequence[str]) -> Question:
        def verdict(chosen: Sequence[str]) -> Question:
            rulings = [ruling for topic in chosen for ruling in texts[topic].rulings]
            view = [*self.found, *verdicts.rules_view(self.sheet, chosen)]
            return self._rule_verdict(view, rulings)

        texts = load(self.sheet.scored.game.id).topics
        if len(topics) == 1:
            return verdict(topics)
        actions = [Action(topic, texts[topic].title, partial(verdict, [topic])) for topic in topics]
        every = Action("every", _("I am not sure: show them all"), partial(verdict, topics))
        return menu(_("Which rule is it about?"), [*actions, every], self.view, every.id)

    def _owned_to(self, miscount: Miscount) -> Question:
        sheet = self.sheet
        known = self._replace(
            view=[*self.view, Text(verdicts.miscount_text(sheet, miscount))],
            is_all=sheet.player.total + miscount.shift == self.dispute.total,
        )
        if miscount.is_in_the_sum:
            return known._sum_verdict(may_be_in_a_line=miscount.code == "addend")
        if miscount.kind is Kind.CHOICE and miscount.shift < 0:
            return known.layout_verdict(verdicts.both_layouts(sheet, miscount))
        if miscount.kind in (Kind.PIECE, Kind.CHOICE):
            return known._table_verdict()
        if miscount.kind is Kind.LEFT_OUT:
            return known._table_verdict(verdicts.rule_behind(sheet, miscount))
        rulings = [change.ruling for change in miscount.changes if change.ruling]
        # A reading is for the whole table, so its own view says who would win.
        found = known.view if rulings else known.found
        rule = verdicts.miscount_view(sheet, miscount, self.lines)
        return known._rule_verdict([*found, *rule], rulings)

    def _table_verdict(self, rule: View = ()) -> Question:
        """Either the table or the player may be wrong, so neither answer is the default."""
        recount = _("Look at the real pieces together, and count them again. Who is right?")
        view = [*self.found, *rule, *self._entered(), Text(recount, Tone.STRONG)]
        verdict = self.closing(_("Verdict: you see different pieces"), view)
        labels = {
            "correct": _("I am right: correct what was entered"),
            "settled": _("What was entered is right: the sheet stands"),
        }
        actions = [each._replace(label=labels.get(each.id, each.label)) for each in verdict.actions]
        return verdict._replace(actions=actions, default=NO_DEFAULT)

    def _rule_verdict(self, view: View, rulings: Sequence[str]) -> Question:
        adoptions = _adoptions(self.sheet.scored, rulings)
        return self.closing(_("Verdict: you apply a rule differently"), view, adoptions)

    def layout_verdict(self, layouts: View) -> Question:
        advice = Text(_("The same pieces score more the sheet's way."), Tone.STRONG)
        return self.closing(_("Verdict: your layout scores less"), [*self.found, advice, *layouts])

    def _sum_verdict(self, may_be_in_a_line: bool = True) -> Question:
        part = self.part if self.part and len(self.sheet.scoring(self.part)) > 1 else None
        within: View = ()
        if may_be_in_a_line and len(self.indexes) == 1 and self.dispute.shift(self.indexes):
            within = verdicts.line_addition(self.sheet, self.lines[0])
        view = [*self.found, *(within or verdicts.addition(self.sheet, part))]
        return self.closing(_("Verdict: the sum is off"), view)

    def closing(self, title: str, view: View, more: Sequence[Action] = ()) -> Question:
        """Offers to correct the table, and to go on if some of the difference is left."""
        dispute, done = self.dispute, Action("settled", _("That settles it"), Done)
        correct = Action("correct", _("Correct the table"), self._correction)
        actions = [done, correct, *more] if dispute.entries else [done, *more]
        if self.part and not self.is_all:
            whole = [] if dispute.shift(self.indexes) and not self.indexes[1:] else [self.part.id]
            after = dispute._replace(settled=dispute.settled.union(self.indexes, whole))
            if gap := after.gap():
                left = N_("That leaves a difference of {points} elsewhere.")
                view = [*view, Text(_(left, points=number(max(gap, -gap))))]
                actions.append(Action("rest", _("Compare the rest"), after.go_on))
        return menu(title, actions, view, done.id)

    def _correction(self) -> Outcome:
        """Opens the entry that holds the part, or else asks which one."""
        holding = self._holding()
        if len(found := holding or self.dispute.entries) == 1:
            return Open(found[0].key)
        actions = [
            Action(entry.key, entry_row(entry), partial(Open, entry.key))
            for entry in sorted(self.dispute.entries, key=lambda entry: entry not in holding)
        ]
        return menu(_("Which entry is wrong?"), actions)

    def _holding(self) -> list[Entry]:
        """The entries whose stage ends as the part's id does, such as all those of round 2."""
        ending = self.part and self.part.id.rpartition("-")[2]
        return [each for each in self.dispute.entries if each.stage.rpartition("-")[2] == ending]

    def _entered(self) -> View:
        """What was entered for the part. If no line differs, any entry may lack something."""
        others = () if self.dispute.shift(self.indexes) else self.dispute.entries
        own = [each for each in self._holding() or others if each.seat is not None]
        return [Text(_("Entered for {entry}.", entry=entry_row(each))) for each in own]


def _known(figures: dict[Key, Points | None]) -> dict[Key, Points]:
    return {key: figure for key, figure in figures.items() if figure is not None}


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
    # Here a question mark means that the player does not know, so it does not open the rules.
    unknown = Action(RULES_TOOL, _("I don't know"), partial(then, None), "?")
    return ask_text(title, label, answer, view)._replace(tools=[unknown])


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
