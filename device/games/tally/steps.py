"""Every question that Tally asks, and every event that it has."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from device.engine.dealer import Rolled
from device.engine.state import Player
from device.engine.steps import Drank, Question, Roll

Move = Literal["next", "drink", "roll", "finish"]


@dataclass(frozen=True)
class Turn(Question[Move]):
    """What does the player do next?"""

    id = "turn"
    options: Sequence[Move]


@dataclass(frozen=True)
class Who(Question[Player]):
    """Whose count goes up?"""

    id = "who"
    options: Sequence[Player]


@dataclass(frozen=True)
class HowMany(Question[int]):
    """By how much?"""

    id = "count"
    player: Player
    options: Sequence[int]


@dataclass(frozen=True)
class HowManyDice(Question[int]):
    """How many dice are rolled?"""

    id = "dice"
    options: Sequence[int]


TallyQuestion = Turn | Who | HowMany | HowManyDice
TallyEvent = Drank[str] | Rolled[None]
T = TypeVar("T")
Steps = Generator[TallyQuestion | TallyEvent | Roll, Any, T]
