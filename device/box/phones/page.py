"""What a phone or the TV is sent, as JSON data. All of it is worded already, and all is text.

A page holds no rule and no answer. A browser draws what is there and leaves out what is not.
"""

from typing import Literal, NotRequired, TypedDict

Kind = Literal["door", "lobby", "asked", "watching", "news", "result", "menu", "attract"]


class Picture(TypedDict):
    """Fetched from /pictures/NAME, with ?seat=N if it has a seat's colour. Black is see-through.

    /pictures/still/NAME is the frame that it rests on.
    """

    name: str
    seat: NotRequired[int]
    turns: NotRequired[int]


class Button(TypedDict):
    """A tap sends its `id`, with the page's `number`."""

    id: int
    label: str
    note: NotRequired[str]
    value: NotRequired[str]
    """Of a setting, which a tap steps on."""
    picture: NotRequired[Picture]
    seat: NotRequired[int]
    """It stands for this seat's player."""
    share: NotRequired[float]
    """A chance from 0 to 1, drawn as a bar."""
    arrow: NotRequired[str]
    """The box's button for the same answer: left, right, up or down."""
    square: NotRequired[tuple[int, int]]
    """It is tapped on the board, at this column and row. Several may share a square."""
    cost: NotRequired[str]
    """It says so, and takes a second tap."""
    ticked: NotRequired[bool]
    """A tap ticks it, or unticks it."""
    order: NotRequired[int]
    """Its place among the choices when drawn, since the box's suggestion is listed first."""


class Answer(TypedDict):
    """One of a quiz's answers, for somebody who only watches."""

    label: str
    arrow: str


class Field(TypedDict):
    """It sends its `id` with a text. A number is sent as text too."""

    id: int
    label: str
    start: str
    longest: NotRequired[int]
    figures: NotRequired[bool]
    """It wants a number pad."""
    lowest: NotRequired[int]
    highest: NotRequired[int]
    added_to: NotRequired[int]
    """The number is a change to this total."""


class Token(TypedDict):
    """A player on a square."""

    seat: int
    letter: str
    name: str


class Square(TypedDict):
    """As `engine.touch.Square`."""

    column: int
    row: int
    name: str
    face: str
    picture: NotRequired[Picture]
    label: NotRequired[str]
    doors: NotRequired[str]
    tokens: NotRequired[list[Token]]


class Revealed(TypedDict):
    """As `engine.messages.Revealed`."""

    label: str
    players: list[Token]
    wins: bool
    faces: list[int]
    faded: NotRequired[list[int]]
    more: NotRequired[str]
    """How many teams gave it, beside any that are named."""


class Card(TypedDict):
    """As `engine.touch.Held`."""

    picture: Picture
    name: str
    detail: str
    missing: bool


class Score(TypedDict):
    """One seat. `seat` gives its colour, and its number less one."""

    name: str
    seat: int
    letter: str
    """As on its token."""
    figure: str
    status: NotRequired[str]
    gauge: NotRequired[tuple[int, int]]
    """So many out of so many."""
    active: bool
    out: bool
    bot: bool
    answered: NotRequired[bool]
    """In a round."""
    place: NotRequired[int]
    """A team's, in the standings."""
    hand: NotRequired[list[Card]]
    """On the TV."""


class Dice(TypedDict):
    """One side's throw. Real dice have no faces."""

    label: str
    faces: list[int]
    total: int


class Clock(TypedDict):
    """The page runs it on from `gone`. One with no `seconds` ends at a secret moment."""

    gone: float
    seconds: NotRequired[int]
    word: NotRequired[str]
    """It first counts to three, a number each 0.7 s, and then shows this while the seconds run."""


class Request(TypedDict):
    """Somebody asks the table, for an undo or to end the game."""

    text: str
    buttons: list[Button]


class Invitation(TypedDict):
    """How to join. `modules` are the rows of a QR code, with no margin: "1" is dark."""

    address: str
    code: str
    modules: list[str]
    wifi: NotRequired[str]


class Door(TypedDict):
    """The form for joining."""

    needs_code: bool
    asks_drinking: bool
    name_label: NotRequired[str]
    longest_name: int
    seats: list[str]
    """Players with no phone, whose names can be tapped instead of typed."""


class Page(TypedDict, total=False):
    """Only `number`, `kind`, `language` and `title` are always there."""

    number: str
    """A tap that names an earlier one is refused. While it stays the same, so do the buttons."""
    kind: Kind
    language: str
    title: str
    caption: str
    """A small line above the title."""
    text: list[str]
    picture: Picture
    photo: str
    """In its place, the name of a picture that is shown large and as it is."""
    me: Score
    standing: str
    """This player's count, or this team's place, in words."""
    alert: bool
    """It is for this player to act, which is worth a buzz."""
    dice: list[Dice]
    big: int
    clock: Clock
    board: list[Square]
    legend: list[Card]
    """What the pictures on the board mean."""
    facing: list[Card]
    hand: list[Card]
    secret: list[Card]
    """For this phone alone."""
    sealed: str
    """So is this: what it has answered in the open round."""
    reveal: list[Revealed]
    sides: dict[str, str]
    """The headings of those two, if the hand is somebody else's."""
    choices: list[Button]
    """What moves the game on."""
    answers: list[Answer]
    field: Field
    rows: list[Button]
    """Settings and topics, in the lobby or a menu."""
    shortcuts: list[Button]
    """Always in reach during a game, such as calling the dragon."""
    menu: Button
    back: Button
    request: Request
    banner: str
    scores: list[Score]
    has_teams: bool
    """The scores are a hosted game's: on a phone only the leaders' and its own."""
    standings: list[Score]
    """In place of the scores, when they are what the page is about."""
    recent: list[str]
    """The last few things that happened, the latest last."""
    notice: str
    """Why the latest message was refused."""
    door: Door
    invitation: Invitation
    show: list[Picture]
    """For the TV to show off, one after another."""
