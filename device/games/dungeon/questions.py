"""Every question that Dungeons & Drinking asks."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Literal

from device.engine.dealer import WhichCard
from device.engine.items import Item
from device.engine.record import Record
from device.engine.steps import NO_FACTS, Facts, Question
from device.games.dungeon.moves import Move
from device.games.dungeon.state import Adventurer

Fighter = Literal["warrior", "mage", "archer"]


class Throwing(Enum):
    """How two people throw. Only the box answers with these, spelt as numbers, unlike any name."""

    ON_PHONES = 1
    BY_HAND = 2

    @property
    def key(self) -> int:
        return self.value


class Meeting(Record):
    """A meeting with a crone."""

    square: str
    crone: Adventurer
    spare_question: int | Item | None
    """What the box holds ready: one of its own by number, or a pack's. A bot needs none."""
    second: Adventurer | None
    """Who tries next after a wrong answer, if a person can."""

    def facts(self) -> Facts:
        ready = self.spare_question
        spare = (
            {} if ready is None else {"question": ready.text if isinstance(ready, Item) else ready}
        )
        return {"square": self.square, "crone": self.crone.name, **spare}


class WhoStarts(Question[Adventurer]):
    """Whose adventurer name did the table vote for?"""

    id = "first"
    options: Sequence[Adventurer]


class Turn(Question[Move]):
    """Which move does the player make?"""

    id, always = "turn", True
    player: Adventurer
    options: Sequence[Move]
    explain: Callable[[str], str]

    def facts(self) -> Facts:
        return NO_FACTS

    def why_not(self, text: str) -> str:
        return self.explain(text)


class Dig(Question[bool]):
    """Does the player dig into the wall that they have just found?"""

    id = "dig"
    player: Adventurer
    square: str


class Befriend(Question[bool]):
    """Does the player befriend the thief?"""

    id = "befriend"
    player: Adventurer
    square: str


class WhomToRob(Question[Adventurer | None]):
    """Whom does the new friend rob? None keeps the favour for later."""

    id, nothing = "favour", "later"
    player: Adventurer


class RightOrWrong(Question[Literal["right", "wrong"]]):
    """Did the player know the answer to the crone's question?"""

    id = "crone"
    player: Adventurer
    meeting: Meeting

    def facts(self) -> Facts:
        return self.meeting.facts()


class WhomToBattle(Question[Adventurer | None]):
    """Whom does the player attack on arriving? None keeps the peace."""

    id, nothing = "battle", "no"
    player: Adventurer


class WhoWon(Question[Adventurer | Throwing]):
    """Who won the battle that two people threw by hand?"""

    id = "winner"
    options: Sequence[Adventurer]
    may_use_phones: bool

    def facts(self) -> Facts:
        return NO_FACTS

    def possible(self) -> Sequence[Adventurer | Throwing]:
        return [*self.options, Throwing.ON_PHONES] if self.may_use_phones else self.options


class WhichThrow(Question[Fighter | Throwing]):
    """What does a person throw: against a bot, or on a phone against another person?"""

    id = "throw"
    player: Adventurer
    options: Sequence[Fighter]
    rival: Adventurer
    after_a_tie: bool

    def facts(self) -> Facts:
        return {"rival": self.rival.name}

    def possible(self) -> Sequence[Fighter | Throwing]:
        return self.options if self.rival.bot else [*self.options, Throwing.BY_HAND]


class Loot(Question[bool]):
    """Does the winner of a battle take a treasure?"""

    id = "loot"
    player: Adventurer
    loser: Adventurer
    won_with: Fighter | None
    """The winning throw, if the box saw it."""

    def facts(self) -> Facts:
        return {"loser": self.loser.name}


DungeonQuestion = (
    WhoStarts
    | Turn
    | Dig
    | Befriend
    | WhomToRob
    | RightOrWrong
    | WhomToBattle
    | WhoWon
    | WhichThrow
    | Loot
)
RealCard = WhichCard[str]
"""Asked by the dealer, about the card on this square."""
