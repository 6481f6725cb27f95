"""What a rule may yield: a question, an event, or a request to chance.

A game declares its questions and events as small frozen types, from `Question` and `Happening`.
Those two are dataclasses in name, so that a subclass which is one too inherits their fields.
`Ask` and `Event` are the same things spelt as strings and JSON data, for the log and the referee.
"""

import json
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from itertools import combinations
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from device.engine.record import Record, fields_of
from device.engine.state import Player

Value = str | int
Facts = Mapping[str, Any]
NO_FACTS: Facts = MappingProxyType({})
OK = "ok"
T = TypeVar("T")


class Ask(NamedTuple):
    """A question as the referee puts it."""

    id: str
    player: Player | None
    """None asks the table."""
    options: Sequence[Value] | None
    """None leaves the answer free, for `check` to judge."""
    facts: Facts = NO_FACTS
    """Public JSON data that is needed to put the question."""
    check: Callable[[str], str] | None = None
    """Returns a free answer tidied, or raises Refused."""
    why_not: Callable[[str], str | None] | None = None
    """Names the rule that an answer outside `options` breaks."""
    chance: bool = False
    """Set by the dealer, when real cards or dice decide."""

    @property
    def for_bot(self) -> bool:
        return self.player is not None and self.player.bot and not self.chance


class Event(NamedTuple):
    """Something that happened, as the referee reports it."""

    kind: str
    player: Player | None = None
    facts: Facts = NO_FACTS


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Question(Record, Generic[T]):
    """What the rules need to know, with an answer of type T. One option is answered unasked."""

    id: ClassVar[str]
    """Its name in the log and for the referee."""
    always: ClassVar[bool] = False
    """Ask even when there is only one option."""
    chance: ClassVar[bool] = False
    for_the_host: ClassVar[bool] = False
    """Only the box and the owner's page may answer it, and no phone. Its `player` is None."""
    nothing: ClassVar[str] = OK
    """How the answer None is spelt."""

    player: Player | None
    """None asks the table."""
    options: Sequence[T] | None
    """None leaves the answer free, for `check` to judge."""

    def ask(self) -> Generator[Self, Any, T]:
        """A rule writes `answer = yield from question.ask()`."""
        answer: T = yield self
        return answer

    @property
    def is_needless(self) -> bool:
        return len(self.options or ()) == 1 and not (self.always or self.chance)

    def facts(self) -> Facts:
        """What the referee is told beside the options: by default, every further field."""
        return spelt_fields(self, "player", "options")

    def check(self, text: str) -> str:
        """Returns a free answer tidied, or raises Refused."""
        return text

    def why_not(self, text: str) -> str | None:
        """Names the rule that an answer outside the options breaks."""
        return None

    def possible(self) -> Sequence[T]:
        """What the box takes for an answer, which can be more than the referee does.

        Beside a free answer, these must be spelt as numbers, so that nobody can type one.
        """
        return self.options or ()

    def spell(self, answer: object) -> Value:
        if isinstance(answer, bool):
            return "yes" if answer else "no"
        value: Value = self.nothing if answer is None else spelt(answer)
        return value

    def as_ask(self) -> Ask:
        options = None if self.options is None else [self.spell(each) for each in self.options]
        facts, checks = self.facts(), (self.check, self.why_not)
        return Ask(self.id, self.player, options, facts, *checks, self.chance)


class WhichPlayers(Question[tuple[Any, ...]]):
    """Its answer is any number of players, and its options are their `groups`."""

    nothing = "nobody"

    def spell(self, answer: Any) -> Value:
        if isinstance(answer, str):
            return answer
        names = (player.name for player in sorted(answer, key=lambda player: player.seat))
        return ", ".join(map(self._unmistakable, names)) or self.nothing

    def _unmistakable(self, name: str) -> str:
        """In quotes, if it could be read as two names or as none."""
        is_plain = name != self.nothing and ", " not in name and not name.startswith('"')
        return name if is_plain else json.dumps(name, ensure_ascii=False)


def groups(players: Sequence[T], least: int = 0) -> list[tuple[T, ...]]:
    """Every way to pick at least so many of them, the smallest first."""
    sizes = range(least, len(players) + 1)
    return [group for size in sizes for group in combinations(players, size)]


class Together(Record, Generic[T]):
    """A round: one question for each of several players, who answer in secret and in any order."""

    questions: Sequence[Question[T]]

    def ask(self) -> Generator[Self, Any, dict[Any, T]]:
        """The rule goes on after the last answer. It receives them by player, in seat order."""
        answers: dict[Any, T] = yield self
        return answers


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Happening(Record):
    """Something that the rules did, for the screens to tell."""

    kind: ClassVar[str] = ""
    """Its name for the referee. Without one, only the box hears of it."""

    player: Player | None

    def facts(self) -> Facts:
        """What the referee is told: by default, every further field."""
        return spelt_fields(self, "player")

    def as_event(self) -> Event:
        return Event(self.kind, self.player, self.facts())


class Drank(Happening, Generic[T]):
    """A player's count went up. `why` is one of the game's own reasons."""

    kind = "drink"
    player: Player
    count: int
    why: T


YES_OR_NO = (True, False)
"""The options of a `Question[bool]`."""
GO_ON = (None,)
"""The one option of a notice, which is a `Question[None]` that is always asked."""


def spelt(value: Any) -> Any:
    """As JSON data: a player by name, and anything with a `key` by that."""
    if isinstance(value, Player):
        return value.name
    if hasattr(value, "key"):
        return value.key
    if isinstance(value, list | tuple):
        return [spelt(item) for item in value]
    if isinstance(value, Mapping):
        return {key: spelt(item) for key, item in value.items()}
    return spelt_fields(value) if isinstance(value, Record) or is_dataclass(value) else value


def spelt_fields(record: Any, *without: str) -> dict[str, Any]:
    return {name: spelt(value) for name, value in fields_of(record).items() if name not in without}


class Roll(NamedTuple):
    """The rule receives the total. A `dice` event follows, with `for`, `faces` and `total`."""

    purpose: str
    dice: int
    player: Player | None = None
    facts: Facts = NO_FACTS
    about: Any = None
    """Handed on to the screens, in the `Rolled` event and in the question for real dice."""


class Pick(NamedTuple):
    """The rule receives one of `among`. Always the box's choice, even beside real cards."""

    purpose: str
    among: Sequence[Value]
    unseen: bool = False
    """The table is not shown what was picked, so undoing it is no peek."""


class Shuffle(NamedTuple):
    """Start `deck` afresh: one card face down on each place, the rest as its pile."""

    deck: str
    cards: Sequence[str]
    onto: Sequence[str] = ()
    including: Sequence[str] = ()
    """Cards that must be among those laid out, as far as the deck has them."""


class Reshuffle(NamedTuple):
    """Shuffle `cards` into the pile. What is laid out stays."""

    deck: str
    cards: Sequence[str] = ()


class Lay(NamedTuple):
    """Move the top of the pile face down to a place. The rule receives whether there was one."""

    deck: str
    place: str


class Flip(NamedTuple):
    """Turn the card on a place, or the top of the pile. The rule receives it, or None."""

    id: str
    deck: str
    place: str | None = None
    player: Player | None = None
    only: Callable[[str], bool] | None = None
    """Take the first card in the pile that passes."""
    check: Callable[[str], str] | None = None
    """For real cards that the box cannot know: any answer that passes is taken."""
    facts: Facts = NO_FACTS
    kinds: Sequence[str] = ()
    """What a real card can be. The box takes any of these, since real decks differ from ours."""
    about: Any = None
    """Handed on to the screens, in the question for a real card."""


class Hide(NamedTuple):
    """These become the player's secret, in place of any other. The dealer keeps it.

    A question with the field `secret` has it filled in for its player's bot, and for the referee.
    """

    player: Player
    things: Sequence[Value]


class Reveal(NamedTuple):
    """The rule receives the player's secret, which then is one no more."""

    player: Player


Chance = Roll | Pick | Shuffle | Reshuffle | Lay | Flip | Hide | Reveal
Steps = Generator[Question[Any] | Together[Any] | Happening | Chance, Any, T]
"""A rule that returns T. A typed game narrows this to its own questions and events."""


def drink(player: Player, count: int, why: T) -> Drank[T]:
    player.drinks += count
    return Drank(player, count, why)
