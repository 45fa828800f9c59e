"""The form for one village, and the questions that can follow its Done."""

from collections.abc import Callable
from functools import partial

from companion.core.figures import confirmed
from companion.core.forms import Preview
from companion.core.questions import Change, Outcome, Question, confirm
from companion.core.scoring import Scored
from companion.core.slots import Slot, ruling_preview, total_preview
from companion.core.views import Text, Tone
from companion.games.keyflower import figures, ties
from companion.games.keyflower.fields import VILLAGE
from companion.games.keyflower.items import with_every_item
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.rulings import undecided_for
from companion.games.keyflower.tiles import HOME, Surroundings
from companion.language import _, all_of
from companion.notation.words import words_in
from scorers import PlayerScore
from scorers.keyflower import RULEBOOK, Item, Player, Table
from scorers.keyflower.limits import faults_under
from scorers.keyflower.scoring import score_checked_seat, score_seat
from scorers.keyflower.tiles import cardboard


class VillageSlot(Slot[Table, Player]):
    """A tile or the purple marker that is given to this village leaves the rival who had it."""

    def __init__(self, scored: Scored[Table], seat: int) -> None:
        super().__init__(scored, VILLAGE, seat)
        self._rules, self._memory = RULEBOOK.rules(scored.readings), scored.conditions.memory
        self._owners = {
            piece: rival.name
            for rival in scored.table.players
            if rival.name != self.name
            for piece in _unique_pieces(rival)
        }

    def village_question(self, asks_every_item: bool) -> Question:
        """Advice `asks_every_item`, since a tile that is still to be won may use any."""
        title = _("{name}'s village", name=self.name)
        question = self.question(title, preview=self._preview, answer=self._answer)
        table = Surroundings(self.scored.table.expansions, self._owners, self._rules, self._memory)
        items = with_every_item(self.value.items) if asks_every_item else self.value.items
        preview = partial(self._quick_preview, question.preview)
        return question._replace(
            table=table, value=self.value._replace(items=items), preview=preview
        )

    def lines_for(self, value: Player) -> list[str]:
        scored, pieces = self.scored, _unique_pieces(value)
        for seat, rival in enumerate(scored.table.players):
            lost = [id for piece, id in _unique_pieces(rival).items() if piece in pieces]
            if lost and seat != self.seat:
                unticked = dict.fromkeys(map(_path_of, lost), False)
                scored = Slot(scored, VILLAGE, seat).tried(VILLAGE.edited(rival, unticked, ""))
        return Slot(scored, VILLAGE, self.seat).lines_for(self._with_figures(value))

    def _with_figures(self, village: Player) -> Player:
        return figures.filled_in(village, figures.asked_of(village, self._rules), self._memory)

    def _taken(self, village: Player) -> list[str]:
        """What the village takes from rivals, in words."""
        return [
            _("{piece} from {owner}", piece=_piece_name(id), owner=self._owners[piece])
            for piece, id in _unique_pieces(village).items()
            if piece in self._owners
        ]

    def _quick_preview(self, in_full: Callable[[Player], Preview], village: Player) -> Preview:
        """After most taps nothing is wrong or odd, and the rivals need not be read or scored."""
        scored, players = self.scored, list(self.scored.table.players)
        # A saved line leaves out a basic home, and Flipper's choice between equals depends on it.
        tiles = tuple(tile for tile in village.tiles if tile != HOME)
        players[self.seat] = self._with_figures(village._replace(name=self.name, tiles=tiles))
        table = scored.table._replace(players=tuple(players))
        saved = words_in(scored.transcript.by_seat()[self.seat])
        has_other_words = any(word.name not in self._names for word in saved)
        if has_other_words or None in village.turn_order or faults_under(table, self._rules):
            return in_full(village)
        if any(undecided_for(scored._replace(table=table), self.seat)):
            return ruling_preview()
        return _score_preview(scored, score_checked_seat(table, self.seat, self._rules))

    def _preview(self, scored: Scored[Table]) -> Preview:
        if scored.pending:
            players = tuple(map(_with_nothing_missing, scored.table.players))
            whole = scored._replace(table=scored.table._replace(players=players))
            score = score_seat(whole.table, self.seat, scored.readings)
        else:
            whole, score = scored, scored.sheet.players[self.seat]
        if any(undecided_for(whole, self.seat)):
            return ruling_preview()
        taken = self._taken(scored.table.players[self.seat])
        moving = Text(_("This takes {pieces}.", pieces=all_of(taken)), Tone.WARNING)
        return _score_preview(scored, score, *([moving] if taken else []))

    def _answer(self, village: Player) -> Outcome:
        lines = ties.without_stale_answer(self.scored, self.change(village).lines)
        known = {*figures.given_on(self.value.tiles).items(), *self._memory.items()}
        new = dict(figures.given_on(village.tiles).items() - known)
        change = Change(lines, remember=new)
        save = partial(confirmed, self.scored.game, new, self._memory, lambda: change)
        if not (taken := self._taken(village)):
            return save()
        pieces = all_of(taken)
        refusal = _(
            "That would take {pieces}, and the box has only one. Check who won it: whoever did "
            "not must take it out of their village.",
            pieces=pieces,
        )
        question = confirm(_("Move {pieces} to {name}?", pieces=pieces, name=self.name), save)
        return question._replace(refusal_on_own_device=refusal)


def _score_preview(scored: Scored[Table], score: PlayerScore, *above: Text) -> Preview:
    """A small screen shows the end of the list, so the lines that score go there."""
    lines = sorted(score.lines, key=lambda line: bool(line.points))
    return total_preview(scored, score.total, lines, *above)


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
