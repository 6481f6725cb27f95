"""How a game puts a question, and how it stands. The pixels are the UI's business."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from device.engine.measure import Serving
from device.engine.messages import Message
from device.engine.state import Player
from device.lights import Layer

Outcome = object
"""What a choice leads to: an answer, an `Aside`, or a function that gives a further scene."""


class Choice(NamedTuple):
    """One row of a list."""

    label: str
    then: Outcome
    note: str = ""
    """Replaces the question's text while the cursor is here."""
    lights: Sequence[Layer] = ()
    """Shown over the board while the cursor is here."""
    picture: str = ""
    """Replaces the question's picture while the cursor is here."""
    turns: int = 0
    """How far that picture is turned, in quarters clockwise."""
    share: float | None = None
    """A chance from 0 to 1, drawn as a bar beside the label."""
    about: Player | None = None
    """Whose seat glows while the cursor is here."""


class Choose(NamedTuple):
    """One of a list: options, players, yes or no, orientations, the table's verdict."""

    title: str
    choices: Sequence[Choice]
    text: str = ""
    lesson: str = ""
    """A key of the game's lessons, taught before the choice until this table has read it once."""
    start: int = 0
    """Where the cursor starts. Pressing only A must move the game on."""
    picture: str = ""
    """Fills the matrix, and stands beside the words where there is room."""
    seconds: int = 0
    """A timer that the table can see and hear. It never chooses."""
    offer: Serving | None = None
    """The drinks that the question is about. The matrix shows them, facing whoever is asked."""
    turntable: bool = False
    """The choices are one picture at different turns, so it is shown large, a choice at a time."""
    judge: Player | None = None
    """A person whose phone answers, in place of that of the player who is being judged."""
    counts_in: bool = False
    """As it comes up, the matrix and the buzzer count to three. It can be answered meanwhile."""
    retells: bool = False
    """Its words include the last page of news before it, and any drink. That page is dropped."""


class Spot(NamedTuple):
    """One place that the cursor can go on the board."""

    label: str
    """Names the square and its cost."""
    verb: str
    """What A does here, in a word."""
    then: Outcome
    cells: Sequence[int]
    """Where the cursor blinks. The arrows steer by the first one."""
    mark: tuple[int, int] | None = None
    """Column and row in the game's chart."""
    board: Sequence[Layer] = ()
    """Shown in place of the board while the cursor is here."""
    note: str = ""
    """A cost that the label has no room for. It takes the banner's line on the box."""


class Squares(NamedTuple):
    """The resting screen: whose turn it is, every count, and a cursor on the board."""

    spots: Sequence[Spot]
    start: int = 0
    close_up: Callable[[Spot], Sequence[Layer]] | None = None
    """The board enlarged around a spot, cursor included. The matrix zooms in to it."""
    stands_alone: bool = False
    """No news takes its place, for a game in which it is the only sight of the counts."""
    title: str = ""
    """Takes the place of "Ivy's turn", where that would mislead. A game with a chart has none."""


class Number(NamedTuple):
    """A number, dialled with the arrows."""

    title: str
    values: Sequence[int]
    start: int
    text: str = ""
    then: Callable[[int], Outcome] | None = None
    """None answers with the number itself."""
    added_to: int | None = None
    """The number is a change to this total. Left and right leap by fives, and the sum shows."""
    board: Sequence[Layer] = ()
    """Shown in place of the board."""


class Spell(NamedTuple):
    """Free text, entered on the keyboard grid."""

    title: str
    longest: int
    start: str = ""
    text: str = ""
    figures: bool = False
    """A phone offers its number pad."""
    instead: Sequence[Choice] = ()
    """Buttons beside the field on a phone, such as one to pass."""


class Ticks(NamedTuple):
    """Any of these players, ticked on one screen. It puts a `WhichPlayers`."""

    title: str
    players: Sequence[Player]
    text: str = ""
    picture: str = ""
    least: int = 0
    notes: Sequence[str] = ()
    """One for each player, as a `Choice` has."""

    def note_of(self, n: int) -> str:
        return self.notes[n] if self.notes else ""


ON_THE_ARROWS = ("left", "right", "up", "down")
"""The arrows that the choices of a `Quickfire` lie on, in their order."""


class Quickfire(NamedTuple):
    """A question against the clock, which one press of an arrow answers.

    Its timeout chooses, so put a scene that waits for a press between any two of these.
    """

    title: str
    choices: Sequence[Choice]
    """Up to four: see ON_THE_ARROWS. Words that need more room are read before the clock starts."""
    seconds: int
    verb: str
    """What A does, in a word or two."""
    on_a: Outcome
    too_late: Outcome
    picture: str = ""
    """Fills the matrix if there are no choices."""
    if_seen: Outcome = None
    """The box's own answer if the table has seen this title before, as after an undo or a restart.

    The rules should then put another question. With None, the same one has a full clock.
    """


class Relay(NamedTuple):
    """Something goes round, one player at each press of A, until a hidden moment.

    It waits for a press before it starts. The answer is the player who is left holding it.
    """

    title: str
    """It stays on the screen throughout."""
    text: str
    """Read with the title, before the start."""
    holders: Sequence[Player]
    """In order, from whoever starts with it. A bot passes it on by itself."""
    shortest: int
    longest: int
    """The moment falls between these two numbers of seconds. The box draws it afresh each time."""
    verb: str
    """What the press that starts it does, in a word or two."""
    task: str
    """What its holder must do, in a line of about 18 letters."""
    picture: str
    token: str
    """A picture of 6 by 6 for the holder's seat, whose magenta glows hotter as time goes by.

    Of both pictures, the first frame and the last take turns at each tick.
    """


class Aside(NamedTuple):
    """Show these, then come back to the same question."""

    beats: Sequence[Message]


class Obvious(NamedTuple):
    """A question that nobody need be asked. The box answers it, and undo passes over it."""

    answer: object


class Sealed(NamedTuple):
    """One player's question in a round. A plain scene will do for a round with no clock.

    A timeout chooses, so put something that waits for a press between any two timed rounds.
    """

    own: Choose | Number | Spell
    """For that player's eyes."""
    shown: Message
    """What the box, the TV and those who have answered show meanwhile. It is the same for all."""
    seconds: int = 0
    too_late: Outcome = None
    """The box's answer for a phone that is silent when those have run out."""
    without_a_phone: Outcome = None
    """The box's answer for the rest, once the phones are done. The rules then find a quick way.

    With None the box is passed round, and each of them answers on it while the others look away.
    """
    if_seen: Outcome = None
    """As in a `Quickfire`, for everybody, if the table has seen the headline before."""


class IfPhones(NamedTuple):
    """The box gives this answer unasked if each of these people has a phone in hand."""

    players: Sequence[Player]
    answer: object
    otherwise: "Scene"
    one_will_do: bool = False


class Peek(NamedTuple):
    """A question that takes a look at one's secret. With no phone, the box offers that first."""

    then: Choose | Number | Squares
    has_looked: bool = False
    """They have seen this secret before, so the question comes first, and B offers the look."""


Plain = Choose | Squares | Number | Spell | Ticks | Quickfire | Relay | Message | Obvious
"""What is left once the session has seen who has a phone."""
Scene = Plain | Sealed | IfPhones | Peek
"""How a question is put. B leads back from a further scene to the one before."""


class Score(NamedTuple):
    """How one player stands: their column on the resting screen, and their seat's bar."""

    player: Player
    figure: str
    detail: str | Callable[[], str] = ""
    """Sentences for the scores page. A function words them only when that is opened."""
    mark: str = ""
    """One character beside the figure."""
    small: str = ""
    """A third row of up to 6 characters, for games of at most four."""
    out: bool = False
    icons: Sequence[str] = ()
    """Up to five small pictures, under the name and figure, for games of at most four."""
    gauge: tuple[int, int] | None = None
    """So many out of so many, which the seat's bar shows."""
    big: bool = False
    """The resting screen has the figure in big digits, while at most four play."""
    status: str = ""
    """One character beside the name, for what a `mark` would make the figure seem to count."""
    place: int = 0
    """In the standings of a hosted game, from 1. Teams that are level share one."""


class Lesson(NamedTuple):
    """One rule, as the box teaches it and the table card prints it."""

    title: str
    text: str
    """{1} and {2} stand for one and two drinks, as whoever it concerns would be handed them."""
    picture: str = ""


class KeyEntry(NamedTuple):
    """One line of the key to a map."""

    label: str
    sprite: str
    """Its picture in the matrix's close-up, 3 by 3."""
    symbol: str
    """What the chart has for it."""


Chart = Sequence[Sequence[str]]
"""A board for a box with no matrix: rows of squares, each a character or a small picture's name."""


def tokens(players: Sequence[Player]) -> dict[int, str]:
    """By id, what stands for each player on a chart: initials if they differ, or else seats."""
    if initials := _initials(*[player.name for player in players]):
        return {player.id: letter for player, letter in zip(players, initials, strict=True)}
    return {player.id: str(player.seat + 1) for player in players}


# Every phone's page asks for the same.
@lru_cache(maxsize=8)
def _initials(*names: str) -> str:
    """Empty unless each is one capital, and no two are the same."""
    # A square has no room for an accent.
    initials = [unicodedata.normalize("NFD", name)[0].upper() for name in names]
    narrow = all(len(letter) == 1 and letter.isupper() for letter in initials)
    return "".join(initials) if narrow and len(set(initials)) == len(initials) else ""


def percent(chance: float) -> str:
    """A `Choice.share` in figures. Rounding never promises what the dice cannot."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
