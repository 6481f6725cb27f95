"""What one viewer is shown, as plain data. `copying` makes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from device.engine.measure import Serving
from device.engine.messages import Countdown, Message
from device.engine.scenes import KeyEntry, Lesson, Scene
from device.engine.state import Player
from device.engine.touch import Held, Square
from device.session.backdrop import Backdrop

WATCHING = -1
"""The seat of a viewer who has none, such as a TV."""


class Words(NamedTuple):
    """What a page says."""

    headline: str
    text: str = ""
    picture: str = ""
    caption: str = ""
    """A small line above the headline."""


class News(NamedTuple):
    """Messages that share a page, with the match as it stood before and after their step."""

    words: Words
    messages: Sequence[Message]
    servings: Sequence[Serving]
    before: Backdrop
    after: Backdrop
    waits: bool
    """It stays until somebody goes on."""
    question: "Asked | None" = None
    """The one that follows, if answering that may stand for going on."""
    only_move: int | None = None
    """That question's spot, if it has only one thing to do."""

    @property
    def about(self) -> Player | None:
        return next((m.about for m in reversed(self.messages) if m.about), None)

    @property
    def big(self) -> int | None:
        return next((m.big for m in reversed(self.messages) if m.big is not None), None)

    @property
    def arrows(self) -> Sequence[str]:
        return next((m.arrows for m in self.messages if m.arrows), ())

    @property
    def countdown(self) -> Countdown | None:
        return next((m.countdown for m in self.messages if m.countdown), None)

    @property
    def shows_standings(self) -> bool:
        return any(m.standings for m in self.messages)


class MapKey(NamedTuple):
    """What the things on the board mean."""

    entries: Sequence[KeyEntry]


class Clock(NamedTuple):
    """A clock that is running. When a relay will stop is a secret, so this only looks back."""

    gone: float
    """Seconds since it started."""
    holder: Player | None = None
    thrower: Player | None = None
    held_for: float = 0.0
    may_go_back: bool = False


class RoundSoFar(NamedTuple):
    """All that is public about a round until its last answer."""

    shown: News
    waiting: Sequence[Player]
    answered: Sequence[Player]
    seconds: int
    """0 if no clock runs."""
    gone: float


class Asked(NamedTuple):
    """The open question. Its first scene is on the box for all to see, and so in every view.

    In a round, `player` and `scene` are the viewer's own, if they have yet to answer.
    """

    id: str
    player: Player | None
    scene: Scene | None = None
    """Without its answers: a client sends the index of a choice."""
    notices: Sequence[News] = ()
    """In place of a scene: pages that only need reading."""
    awaits_a_press: bool = False
    """Whether reading those answers the question. If not, they are an aside."""
    has_close_ups: bool = False
    clock: Clock | None = None
    """None until the clock of a Quickfire or a Relay has been started."""
    holder: Player | None = None
    """Who still has a relay's token, after a restart."""
    open_for: float = 0.0
    """Seconds since the table came to it."""
    reminder: str = ""
    """The latest news, if it was a drink that needed no press."""
    round: RoundSoFar | None = None
    has_looked: bool = False
    """As in a `Peek`."""
    offers_a_peek: bool = False
    """Its player has a secret, and no phone to see it on."""
    is_for_the_host: bool = False


class BotMoving(NamedTuple):
    """The pause before a bot's move."""

    player: Player


class Result(NamedTuple):
    """How the match ended, and how the evening stands."""

    winners: Sequence[Player]
    story: str | None
    """None if everybody left."""
    picture: str
    champions: Sequence[str]
    """Empty after an evening's first game, whose champion is just its winner."""
    wins: int
    suggests_water: bool


class Tabletop(NamedTuple):
    """What lies on the table. It changes only with a step."""

    board: Sequence[Square]
    hands: Sequence[Sequence[Held]]
    """One for each score, if the game has hands."""
    facing: Sequence[Held]


class Undone(NamedTuple):
    """What an undo takes back."""

    headline: str
    """Empty if it had led to no news."""
    player: str


class View(NamedTuple):
    """All that one viewer sees of a match, in their language."""

    number: int
    """An answer names this, so that one which was meant for an earlier page changes nothing."""
    backdrop: Backdrop
    page: News | Lesson | MapKey | Asked | BotMoving | Result
    turn: int = 0
    can_undo: bool = False
    undone: Undone | None = None
    may_act: bool = False
    """It is for this viewer to answer, or to go on."""
    since: int = 0
    """The earliest number that an answer may name. In a round, other answers outdate nobody's."""
    secret: Sequence[Held] = ()
    """This seat's own."""
    sealed: str = ""
    """What this seat has answered in the open round."""
    tabletop: Tabletop | None = None
    """This and the rest are for a viewer who has a page."""
    costs: Sequence[str] = ()
    """One for each choice of the scene, if the game names costs."""
    recent: Sequence[str] = ()
    """The headlines of the latest news."""
    addressee: Player | None = None
    """Whom the page means, if it says "you"."""

    @property
    def countdown(self) -> Countdown | None:
        """The one that its page leads to."""
        pages = self.page.notices if isinstance(self.page, Asked) else [self.page]
        return next((page.countdown for page in pages if isinstance(page, News)), None)


@dataclass(unsafe_hash=True)
class PlayerInView(Player):
    """Who a player is and where they sit, without all that a game keeps about them."""
