"""The rows of a pack as a game receives them, and what else the box deals to a match."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from device.engine import codec
from device.engine.state import Player
from device.engine.steps import Pick
from device.language import Verbatim, fill

Kind = Literal["activity", "category", "rule", "question", "tile", "card", "prompt"]
Who = Literal["me", "left", "right", "choose", "everyone", "others", "loser", "nobody"]
OWN_PICTURE = "own/"
"""Before a file's name, this makes the name of one of the owner's pictures."""

ITEMS, PACK, USED = "items", "pack", "used"
"""What the box saves among a match's options: its items, its one pack's name, and a `Used`."""
GAPS = "gaps"
"""Under this key, a quiz night's options also hold a list of `Gap`."""
TIE_BREAK = "tiebreak"
"""The round that a quiz night asks only for a tie."""
MOST_POINTS, MOST_IN_A_NIGHT = 100, 200
"""For one question; and the most questions, tie-breaks included."""
TOPIC = "topic"
"""The key of a game's option by which a table picks a topic. The box adds the venue's topics."""
LONGEST_TOPIC = 40
Used = Mapping[str, Sequence[int]]
"""For each of a game's lists, the entries that came up in other matches, from the longest ago."""
NONE_USED: Used = MappingProxyType({})


@dataclass(frozen=True)
class Item:
    """One row of a pack. Its words are the owner's own, and are never translated."""

    kind: Kind
    text: str = ""
    answer: str = ""
    wrong: tuple[str, ...] = ()
    """Up to three wrong answers to a question."""
    title: str = ""
    who: Who = "me"
    drinks: int = 1
    copies: int = 1
    picture: str = ""
    """A name that the box can draw, or nothing."""
    turns: int = 0
    """Makes a card a rule that lasts so many turns. `drinks` is then what breaking it costs."""
    last: tuple[str, ...] = ()
    """Its answers that are shown after the others, such as "All of the above" or "False"."""
    topic: str = ""
    closest: bool = False
    """The nearest guess wins. `answer` is then a plain number, such as "1969" or "-2.5"."""
    round: str = ""
    """This and the two fields after it count only in a quiz night."""
    points: int = 1
    seconds: int = 0
    """With 0, the host closes the question."""

    @property
    def key(self) -> str:
        """What tells it from other items, so that the box need not repeat it."""
        return f"{self.kind}|{self.title}|{self.text}"


class Gap(NamedTuple):
    """A place where a quiz night is not as its file has it."""

    line: int
    """0 for the whole sheet."""
    sheet: str = ""
    is_a_picture: bool = False
    """The question is asked, but without its picture."""


ItemFilter = Callable[[Item], bool]


def items_of(options: Mapping[str, Any], kind: Kind) -> list[Item]:
    """What the match was dealt from the venue's packs. It keeps them if the files are deleted."""
    dealt: list[Item] = codec.load(list[Item], options.get(ITEMS, []))
    return [item for item in dealt if item.kind == kind]


def with_names(text: str, me: Player, others: Sequence[Player]) -> Generator[Pick, Any, str]:
    """An owner's text with {me} and {someone} filled in. A rule calls it with `yield from`."""
    someone = me.name
    if others and "{someone}" in text:
        someone = yield Pick("someone", [player.name for player in others])
    return Verbatim(fill(text, {"me": me.name, "someone": someone}))
