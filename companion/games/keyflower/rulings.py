"""Why a Keyflower reading cannot act on a table."""

from companion.language import _
from scorers.keyflower import RULEBOOK, Table


def why_idle(table: Table, ruling: str, reading: str) -> str:
    """A round trip can be held to the home only on roads that show where the home is."""
    label = RULEBOOK.rules({ruling: reading}).trip_must_visit
    sailors = (player for player in table.players if "sea-bastion" in player.tile_ids)
    if label and any(all(label not in road for road in player.roads) for player in sailors):
        return _("It needs the roads, with the home tile labelled home, as in roads:home-a-b-home.")
    return ""
