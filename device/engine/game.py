"""Everything that a game hands to the box."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from device.engine.items import Item, Kind
from device.engine.luck import Luck
from device.engine.measure import Measure
from device.engine.messages import Message
from device.engine.options import Option
from device.engine.results import Results
from device.engine.scenes import Chart, KeyEntry, Lesson, Scene, Score
from device.engine.state import Player, State
from device.engine.steps import Steps
from device.engine.touch import Held, Touch
from device.lights import Layer

S = TypeVar("S", bound=State[Any])


class Cover(NamedTuple):
    """What the box must know of a game before anyone picks it, so that starting loads no rules."""

    title: str
    picture: str = ""
    options: Sequence[Option] = ()
    is_hosted: bool = False
    """The list of games needs it too. Pass it on to the `Game`, as with the options."""


class Act(NamedTuple, Generic[S]):
    """Something that happens to one player out of turn.

    For `join` and `leave` the engine seats or unseats the player first.
    """

    run: Callable[[S, Any], Steps[None]]
    label: str = ""
    """Its row in the table's menu."""
    question: str = ""
    """Asks whom it happens to. A second line explains."""
    at_once: bool = False
    """Applied in mid-turn, so it may only yield events. Other acts wait for the turn's end."""
    refusal: Callable[[S, Any], str | None] | None = None
    """Why it cannot happen to this player now."""
    shortcut: str = ""
    """Its button on a phone, if the label alone would not tell a stranger what it is for."""


class Screens(NamedTuple, Generic[S]):
    """A game in words and pictures."""

    title: str
    blurb: str
    """The aim of the game, in a sentence or two."""
    scene: Callable[[S, Any, Measure], Scene]
    """How one of the game's questions is put."""
    what_now: Callable[[Any], str]
    """Help for one of its questions. {1} and {2} work as in a lesson."""
    message: Callable[[S, Any, Measure], Message | None]
    """How one of its events is told. The state is as the whole step left it."""
    scores: Callable[[S], Sequence[Score]]
    lights: Callable[[S], Sequence[Layer]]
    """The board. The box draws the ring of seats under it, and the cursor over it."""
    story: Callable[[S, Measure], str]
    """How the game went, for the end screen."""
    lessons: Mapping[str, Lesson]
    """Taught as they come up, and the whole of the rules reference and the table card."""
    chart: Callable[[S], Chart] | None = None
    """The board for a box with no matrix: up to 10 squares by 5, or 7 by 7."""
    key: Sequence[KeyEntry] = ()
    """Up to eight things that the map shows. The box shows it first, and under "What now?"."""
    banner: Callable[[S], str] | None = None
    """One line that stays on the resting screen."""
    touch: Touch[S] | None = None
    """The board to tap and the hands, for phones and the TV."""
    secret: Callable[[S, Any], Sequence[Held]] | None = None
    """Words the things that a player was given with `Hide`. Only that player is shown them."""
    crib: Callable[[S], str] | None = None
    """The answer to what the teams are asked. Only the host is shown it, on asking for it."""


class Game(NamedTuple, Generic[S]):
    """A game's rules, screens, bot and options, in the one shape that the box knows."""

    id: str
    seats: range
    state: type[S]
    player: type[Player]
    setup: Callable[[S], Steps[None]]
    turn: Callable[[S], Steps[None]]
    """Plays one turn and leaves `current` on whoever is next."""
    acts: Mapping[str, Act[S]]
    show: Screens[S]
    view: Callable[[S], dict[str, Any]] = lambda state: {}
    """The game's own fields of the referee's `state`."""
    player_view: Callable[[S, Any], dict[str, Any]] = lambda state, player: {}
    bot: Callable[[S, Any, Luck], object] | None = None
    """Answers any question but chance's. In a playtest it stands in for people too."""
    options: Sequence[Option] = ()
    props: tuple[str, ...] = ("cards",)
    """Which of cards and dice the table may own."""
    drinking: bool = True
    reserved_names: tuple[str, ...] = ()
    """Answers that stand beside players' names in some question."""
    version: int = 1
    """Raise it with each change of state that `upgrade` has to bridge."""
    upgrade: Callable[[dict[str, Any], int], dict[str, Any]] | None = None
    """Given a snapshot's state and its older version, returns today's."""
    rejoin: Callable[[S, Any, bool], Steps[None]] | None = None
    """Runs in place of `join` for a leaver who is back, with whether they missed any turn.

    They are the same `Player` as before, and must gain nothing by having been away.
    """
    is_out: Callable[[S, Any], bool] = lambda state, player: False
    """Whether a player is out for good. On the box they cannot leave and join again."""
    used: Callable[[S], dict[str, list[int]]] | None = None
    """Which entries of its lists have come up. The table's next match gets it as option `used`."""
    takes: Mapping[Kind, int] = {}
    """How many items of each kind one match can use from the venue's packs: see `items_of`."""
    used_items: Callable[[S], Sequence[Item]] | None = None
    """Which of those have come up. The table's next matches are dealt others first."""
    of_one_pack: bool = False
    """It is played with one pack alone, and goes by that pack's name. No other is dealt cards."""
    box_options: Mapping[str, Any] = {}
    """The box adds these to a new match's options. The referee does not, and no one sets them."""
    is_hosted: bool = False
    """Its players are teams, and a host sets the pace: no phone moves the game on or undoes it."""
    results: Callable[[S], Results] | None = None
    """What the box keeps of a match, for the owner and the season's table."""


AnyGame = Game[Any]
