"""How a game tells what happened: a message for each event. The narrator does the rest."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, Literal, NamedTuple

from device.engine.measure import POINT, WATER
from device.engine.state import Player, State
from device.language import lines, listed
from device.lights import Colour, Layer, Light, dimmed

Sound = Literal[
    "",
    "turn",
    "drink",
    "safe",
    "good",
    "bad",
    "out",
    "roar",
    "win",
    "magic",
    "clash",
    "sneak",
    "rattle",
    "shout",
    "drum roll",
    "rimshot",
    "crickets",
]
"""The tunes that a game can ask for."""


_ALCOHOL = ("common/drink", "common/two-drinks", "deal/social")


def picture_for(word: str, picture: str = "common/drink") -> str:
    """The picture, unless it shows a drink to someone who is handed water or points."""
    return f"common/{word}" if word in (WATER, POINT) and picture in _ALCOHOL else picture


class Throw(NamedTuple):
    """One side's dice."""

    faces: Sequence[int]
    """Empty when the dice were real, and only the total is known."""
    total: int
    colour: Colour = (48, 40, 0)
    label: str = ""
    """Whose dice they are."""


class Countdown(NamedTuple):
    """After a press, the box counts to three on the buzzer and shows `word`."""

    word: str
    seconds: int = 0
    """It then times this many seconds."""
    afterwards: str = ""
    """Shown when that time is up."""


class Glimpse(NamedTuple):
    """One frame of a build-up, with a click. It takes the board's place."""

    seconds: float
    layers: Sequence[Layer]
    sound: Sound = ""
    """Plays in place of the click."""


class Suspense(NamedTuple):
    """A build-up of a game's own, which must look the same until the result is out."""

    headline: str
    picture: str
    """Plays beside the headline, and on the matrix too unless there are `frames`."""
    frames: Sequence[Glimpse] = ()


class Revealed(NamedTuple):
    """One line of what was secret until now: an answer and who gave it, or somebody's dice."""

    label: str
    players: Sequence[Player] = ()
    wins: bool = False
    faces: Sequence[int] = ()
    faded: Sequence[int] = ()
    """A page greys the dice that show one of these."""
    in_public: str = ""
    """In a hosted game, all but the host and these players read this in place of the label."""


class Joins(Enum):
    """Whether a message shares a screen with a neighbour."""

    NOTHING = "stands alone"
    PREVIOUS = "is an outcome of the message before it"
    NEXT = "leads up to the message after it"


class Message(NamedTuple):
    """One thought for the table. As a question's scene, it is a notice that waits for A.

    A message for a `Drank` event needs no words for the drink: the narrator says who gets what.
    """

    headline: str = ""
    """A few words, in the largest letters that fit. When messages join, the last one's shows."""
    text: str = ""
    picture: str = ""
    """Played on the matrix, and shown beside the headline."""
    sound: Sound = ""
    about: Player | None = None
    """Whom it concerns. Their seat glows, and the picture turns to face them."""
    hold: bool = False
    """It stays until A is pressed. A person's drink does so anyway, unless it is `agreed`."""
    agreed: bool = False
    """Its drinker has just chosen it, on a screen that said what it was."""
    lesson: str = ""
    """A key of the game's lessons, added to the text until this table has read it once."""
    joins: Joins = Joins.NOTHING
    turn_over: Sequence[int] = ()
    """First, a card grows from these cells of the board and turns over."""
    throws: Sequence[Throw] = ()
    """First, these dice tumble."""
    walk: Sequence[Sequence[Layer]] = ()
    """First, these frames play over the board. With no words, that is all of the message."""
    taken_from: Player | None = None
    """Afterwards, something travels from this seat to the one that the message is about."""
    figure: int | None = None
    """Afterwards, this number fills the matrix, facing the player."""
    lights: Sequence[Layer] = ()
    """Shown over the board, in place of a picture."""
    countdown: Countdown | None = None
    suspense: Suspense | None = None
    """First, this plays."""
    big: int | None = None
    """This number stays in big digits on both displays. The matrix has it over `lights` alone."""
    arrows: Sequence[str] = ()
    """Up to four answers, for people to point at. They lie as in a `Quickfire`."""
    reveal: Sequence[Revealed] = ()
    """Listed under the text. With an `unveiling`, only pages list it."""
    keeps_headline: bool = False
    """Drinks that join it are listed in its text, where they would take the headline's place."""
    unveiling: Sequence[Suspense] = ()
    """After the `suspense`, these show the result bit by bit, and the words come last."""
    covers_the_board: bool = False
    """A page leaves out its board, which is already as the step left it, and would tell."""
    standings: bool = False
    """Under the headline comes every team, by the `place` of its score. It needs `hold`."""


def names_of(players: Iterable[Player]) -> str:
    return listed(player.name for player in players)


def with_chore(state: State[Any], told: Message, chore: str) -> Message:
    """With real cards, the message also says what to do with them, and waits until that is done."""
    return told._replace(text=lines(told.text, chore), hold=True) if state.real_cards else told


def walk_along(stops: Sequence[Sequence[int]], colour: Colour) -> list[list[Light]]:
    """For `Message.walk`: a token visits the cells of each stop, and leaves a dim trail."""
    trail = [Light(cells, [dimmed(colour, 6)]) for cells in stops]
    return [[*trail[:n], Light(cells, [colour])] for n, cells in enumerate(stops)]
