"""Fields and the Sheep shelter, with and without the purple marker as an animal."""

from collections.abc import Iterator, Sequence

from scorers.keyflower.designs import Fields, Shelter
from scorers.keyflower.rules import Rules
from scorers.keyflower.table import Animal, Player, Tile
from scorers.keyflower.tiles import FIELD_POINTS, PURPLE, SHEEP, TILES
from scorers.sheet import ScoreLine, line, total_of


def fields_holding(animal: Animal, player: Player) -> int:
    """How many fields hold this animal, the shelter's included."""
    is_sheltered = animal is SHEEP and any(tile.sheep for tile in player.tiles)
    return player.fields.get(animal, 0) + (1 if is_sheltered else 0)


class Farm:
    """One player's fields, as their tiles pay for them."""

    def __init__(self, tiles: Sequence[Tile], player: Player, rules: Rules) -> None:
        self._player, self._rules = player, rules
        self._shelter = next(
            (tile for tile in tiles if isinstance(TILES[tile.id].pays, Shelter)), None
        )
        self._sheep = self._shelter.sheep if self._shelter else 0
        self._rate = (self._shelter and self._shelter.rate[self._shelter.upgraded]) or 0
        self._each = dict(FIELD_POINTS)
        self._paid_by: dict[Animal, str] = {}
        for tile in tiles:
            if isinstance(pays := TILES[tile.id].pays, Fields):
                self._each[pays.animal], self._paid_by[pays.animal] = pays.points, tile.id

    def lines_with_purple(self) -> list[ScoreLine]:
        """The lines with the purple marker as the animal that adds most, if any adds something."""
        return max(self._ways_with_purple(), key=total_of)

    def _ways_with_purple(self) -> Iterator[list[ScoreLine]]:
        yield self.lines()
        known = self._player.all_fields
        for animal in Animal:
            if known is None or fields_holding(animal, self._player) < known:
                yield self.lines(purple_as=animal)
        if self._shelter and self._rules.purple_may_be_sheltered:
            yield self.lines(is_purple_sheltered=True)
        if self._sheep:  # it scores the shelter's field, so that no real sheep has to
            yield self.lines(purple_as=SHEEP, may_score_shelters_field=False)

    def lines(
        self,
        purple_as: Animal | None = None,
        is_purple_sheltered: bool = False,
        may_score_shelters_field: bool = True,
    ) -> list[ScoreLine]:
        """What the animals score. One sheltered sheep scores its field if that pays more."""
        one_leaves = may_score_shelters_field and self._sheep > 0 and self._each[SHEEP] > self._rate
        lines = []
        for animal, each in self._each.items():
            from_shelter = one_leaves and animal is SHEEP
            if count := self._player.fields.get(animal, 0) + from_shelter + (animal is purple_as):
                facts = {"animal": animal, "from_shelter": from_shelter}
                if animal in self._paid_by:
                    facts["tile"] = self._paid_by[animal]
                lines.append(_herd("keyflower.fields", count, each, animal is purple_as, facts))
        if self._shelter and (count := self._sheep - one_leaves + is_purple_sheltered):
            facts = {"tile": self._shelter.id, "upgraded": self._shelter.upgraded}
            rule = "keyflower.sheep-shelter"
            lines.append(_herd(rule, count, self._rate, is_purple_sheltered, facts))
        return lines


def _herd(
    rule: str, count: int, each: int, has_purple: bool, facts: dict[str, object]
) -> ScoreLine:
    if has_purple:
        facts["items"] = {(PURPLE, None): 1}
    return line(rule, count * each, count=count, each=each, **facts)
