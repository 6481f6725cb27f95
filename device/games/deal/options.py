"""What a table or an owner can set in Deal or No Drink."""

from collections.abc import Sequence
from typing import NamedTuple

from device.engine.items import NONE_USED, Item, Used
from device.engine.options import ON_OFF, Option, flag, mix, texts, whole
from device.games.deal import text
from device.games.deal.lists import ACTIVITIES, CATEGORIES
from device.games.deal.tiles import STANDARD_MIX
from device.language import phrase

_LIMITS = {limit: str(limit) for limit in (*range(1, 11), 15, 20)}

OPTIONS = (
    Option(
        "max_shots",
        5,
        whole(0, 99),
        "A player whose count reaches this is out. 0 is no limit.",
        label=text.OUT_AT,
        choices={**_LIMITS, 0: text.NEVER},
        note=phrase(
            "Hits add to your count. At this count you are out. Lower makes a shorter game."
        ),
    ),
    Option(
        "alts",
        1,
        whole(0, 99),
        "How many times each player may do an activity instead.",
        label=text.ALTS,
        choices={count: str(count) for count in range(10)},
        note=phrase("How often each player may do an activity instead of taking a hit."),
    ),
    Option(
        "highest_limit",
        0,
        whole(0, 99),
        "The highest limit that a table can dial. 0 lets them dial any.",
        label=text.HIGHEST_LIMIT,
        choices={0: text.ANY_LIMIT, **_LIMITS},
        owner=True,
        note=phrase("The highest count that a table can set for going out."),
        caps="max_shots",
    ),
    Option(
        "allow_unlimited",
        True,
        flag,
        "Whether a table may play with no limit.",
        label=text.ALLOW_UNLIMITED,
        choices=ON_OFF,
        owner=True,
        note=phrase("Whether a table may play with nobody ever going out."),
        allows=("max_shots", 0),
    ),
    Option(
        "allow_waterfall",
        True,
        flag,
        "When false, each Waterfall tile is a Safe tile.",
        label=text.ALLOW_WATERFALL,
        choices=ON_OFF,
        owner=True,
        note=phrase("Off: each Waterfall tile is a Safe tile."),
    ),
    Option(
        "tiles", STANDARD_MIX, mix(STANDARD_MIX, 8, 25), "How many of each tile: 8 to 25 in all."
    ),
    Option("activities", ACTIVITIES, texts(120), "What an Alt can bring."),
    Option("categories", CATEGORIES, texts(21), "What the Categories tile suggests."),
)


class Variant(NamedTuple):
    """The options of one match."""

    max_shots: int
    alts: int
    highest_limit: int
    allow_unlimited: bool
    allow_waterfall: bool
    tiles: dict[str, int]
    activities: list[str]
    categories: list[str]
    used: Used = NONE_USED
    items: Sequence[Item] = ()
