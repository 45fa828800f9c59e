"""The form for one village, and the questions that can follow its Done."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.core import reasons
from companion.core.forms import Preview
from companion.core.game import Memory
from companion.core.questions import Change, Outcome, Question, ask_for, confirm
from companion.core.scoring import Scored
from companion.core.slots import Slot
from companion.core.views import Text, Tone
from companion.errors import Refusal
from companion.fields.simple import Number
from companion.games.keyflower import figures, ties
from companion.games.keyflower.fields import VILLAGE
from companion.games.keyflower.figures import Figure
from companion.games.keyflower.items import with_every_item
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.tiles import HOME, Surroundings
from companion.language import _, all_of, number
from scorers import Fault
from scorers.keyflower import RULEBOOK, Item, Player, Table
from scorers.keyflower.scoring import score_seat
from scorers.keyflower.tiles import cardboard

# A little above the largest of each kind in the base game, which are 10, 6 and 3.
_LARGEST_LIKELY = {"points": 12, "transport": 8, "rate": 5}


class VillageSlot(Slot[Table, Player]):
    """A tile or the purple marker that is given to this village leaves the rival who had it."""

    def __init__(self, scored: Scored[Table], seat: int) -> None:
        super().__init__(scored, VILLAGE, seat)
        self._seat, self._name = seat, scored.names[seat]
        self._rules, self._memory = RULEBOOK.rules(scored.readings), scored.conditions.memory
        self._owners = {
            piece: rival.name
            for rival in scored.table.players
            if rival.name != self._name
            for piece in _unique_pieces(rival)
        }

    def village_question(self, asks_every_item: bool) -> Question:
        """Advice `asks_every_item`, since a tile that is still to be won may use any."""
        title = _("{name}'s village", name=self._name)
        question = self.question(title, preview=self._preview, answer=self._answer)
        table = Surroundings(self.scored.table.expansions, self._owners, self._rules, self._memory)
        items = with_every_item(self.value.items) if asks_every_item else self.value.items
        return question._replace(table=table, value=self.value._replace(items=items))

    def lines_for(self, value: Player) -> list[str]:
        scored, pieces = self.scored, _unique_pieces(value)
        for seat, rival in enumerate(scored.table.players):
            lost = [id for piece, id in _unique_pieces(rival).items() if piece in pieces]
            if lost and seat != self._seat:
                unticked = dict.fromkeys(map(_path_of, lost), False)
                scored = Slot(scored, VILLAGE, seat).tried(VILLAGE.edited(rival, unticked, ""))
        village = figures.filled_in(value, figures.asked_of(value, self._rules), self._memory)
        return Slot(scored, VILLAGE, self._seat).lines_for(village)

    def _taken(self, village: Player) -> list[str]:
        """What the village takes from rivals, in words."""
        return [
            _("{piece} from {owner}", piece=_piece_name(id), owner=self._owners[piece])
            for piece, id in _unique_pieces(village).items()
            if piece in self._owners
        ]

    def _preview(self, scored: Scored[Table]) -> Preview:
        if scored.pending:
            players = tuple(map(_with_nothing_missing, scored.table.players))
            score = score_seat(scored.table._replace(players=players), self._seat, scored.readings)
        else:
            score = scored.sheet.players[self._seat]
        taken = self._taken(scored.table.players[self._seat])
        moving = (
            [Text(_("This takes {pieces}.", pieces=all_of(taken)), Tone.WARNING)] if taken else []
        )
        summary = _("Total: {points}", points=number(score.total))
        return Preview(summary, [*moving, reasons.ledger(scored.game, score.lines)])

    def _answer(self, village: Player) -> Outcome:
        if {} in village.contracts:
            empty = village.contracts.index({}) + 1
            raise Refusal(_("Contract {n} asks for nothing. Give its items.", n=empty))
        lines = self.change(village).lines
        before = figures.given_on(self.value.tiles)
        read = {
            figure: seen
            for figure, seen in figures.given_on(village.tiles).items()
            if seen != before.get(figure) and str(seen) != self._memory.get(figure.key)
        }
        lines = ties.without_stale_answer(self.scored, lines)
        save = partial(_if_likely, read, lambda memory: Change(lines, remember=memory))
        if not (taken := self._taken(village)):
            return save()
        pieces = all_of(taken)
        refusal = _(
            "That would take {pieces}, and the box has only one. Check who won it: whoever did "
            "not must take it out of their village.",
            pieces=pieces,
        )
        question = confirm(_("Move {pieces} to {name}?", pieces=pieces, name=self._name), save)
        return question._replace(refusal_on_own_device=refusal)


def figure_question(fault: Fault, memory: Memory, then: Callable[[Memory], Outcome]) -> Question:
    """One figure that a typed line, or advice, lacks. `then` gets it as a setting to remember."""
    figure = figures.lacking(fault)
    field = Number(_("Printed on the tile"), blank=None, is_required=True)
    view = [
        Text(_("Look at the tile: {what}?", what=figure.name)),
        Text(_("It is remembered for later plays."), Tone.QUIET),
    ]

    def answer(seen: int | None) -> Outcome:
        return _if_likely({figure: seen or 0}, then)

    return ask_for(tile_name(figure.tile), field, None, answer, view)


def _if_likely(read: Mapping[Figure, int], then: Callable[[Memory], Outcome]) -> Outcome:
    """Goes on with the figures as settings, once any that looks too large is confirmed."""
    go_on = partial(then, {figure.key: str(seen) for figure, seen in read.items()})
    doubts = [
        Text(_("You gave {number} for {what}, which is a lot.", number=seen, what=figure.name))
        for figure, seen in read.items()
        if seen > _LARGEST_LIKELY[figure.kind]
    ]
    return confirm(_("Is that what the tile shows?"), go_on, view=doubts) if doubts else go_on()


def _unique_pieces(village: Player) -> dict[str, str]:
    """The ids of what only one player can hold, by the piece of card that bears each."""
    pieces = {cardboard(tile.id): tile.id for tile in village.tiles if tile.id != HOME.id}
    return pieces | ({Item.PURPLE: Item.PURPLE} if village.items.get(Item.PURPLE) else {})


def _path_of(id: str) -> str:
    return f"items/{id}" if id == Item.PURPLE else f"tiles/{id}"


def _piece_name(id: str) -> str:
    return _("the purple marker") if id == Item.PURPLE else tile_name(id)


def _with_nothing_missing(village: Player) -> Player:
    """Each count or figure that is still blank earns nothing meanwhile."""
    printed = [figure for tile in village.tiles for figure in figures.printed_on(tile.id)]
    return figures.filled_in(village, printed, {figure.key: "0" for figure in printed})._replace(
        river_boats=village.river_boats or 0,
        round_trip=village.round_trip or (None if village.roads else 0),
        hillside_tiles=village.hillside_tiles or 1,
        upgrade_icons=village.upgrade_icons or 0,
    )
