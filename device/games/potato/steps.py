"""Every question that hot potato asks, and every event that it has."""

from collections.abc import Generator, Sequence
from typing import Any, TypeVar

from device.engine.items import Item
from device.engine.steps import Drank, Facts, Happening, Question
from device.engine.stock import Drawing
from device.games.potato.state import Catcher


class Ready(Question[None]):
    """A notice: whoever starts the round draws its category."""

    id, always = "turn", True
    player: Catcher


class WhoHeldIt(Question[Catcher]):
    """Who was left holding the potato? It went round in the order of the options."""

    id = "holder"
    options: Sequence[Catcher]
    category: str | Item

    def facts(self) -> Facts:
        category = self.category
        return {"category": category.text if isinstance(category, Item) else category}


class Flipped(Happening):
    """A category was taken from the pile."""

    player: Catcher


class Burnt(Happening):
    """A player was left holding it, and the one before them in the circle wins a star."""

    kind = "burnt"
    player: Catcher
    passer: Catcher | None
    loses_a_star: bool


class Reversed(Happening):
    """Half of the rounds are over, and the potato now goes the other way."""

    kind = "reverse"


class PlayOff(Happening):
    """The rounds are over and these share the lead, so everybody plays on."""

    kind = "play-off"
    leaders: Sequence[Catcher]


class HeadStart(Happening):
    """A latecomer has as few stars as anyone."""

    kind = "head start"
    player: Catcher
    stars: int


PotatoQuestion = Ready | WhoHeldIt
PotatoEvent = Flipped | Burnt | Drank[str] | Reversed | PlayOff | HeadStart
T = TypeVar("T")
Steps = Generator[PotatoQuestion | PotatoEvent | Drawing, Any, T]
