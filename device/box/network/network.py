"""Asks the keeper for the owner's network, follows what becomes of it, and tries out others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Final, Literal

from msgspec.structs import replace

from device.box.drawing.qr_code import load_the_encoder
from device.box.inbox import Inbox
from device.box.network.choice import NetworkChoice
from device.box.owner.preferences import Preferences
from device.network.messages import HOTSPOT_PLACES, Keeper, State, Status, Wish

TRIAL_SECONDS = 60
SCANNING_SECONDS = 5 * 60
OFF = Wish()
NO_COUNTRY: Final = "no country"
TOO_SLOW: Final = "too slow"
Fault = State | Literal["no country", "too slow"]
"""The keeper's, or one of the box's own. Only a trial can end in the last."""


@dataclass(eq=False)
class Trial:
    """A venue's network that is asked for, and stored only once it has worked."""

    wish: Wish
    begins: float
    former_address: str
    is_over: bool = False
    fault: Fault | None = None
    """The latest. A trial that is over without one has worked."""
    is_told: bool = False


class Network:
    """All of it runs on the loop's thread. Nothing is asked for before `start`."""

    def __init__(
        self,
        keeper: Keeper,
        choice: NetworkChoice,
        preferences: Preferences,
        inbox: Inbox,
        now: Callable[[], float],
    ) -> None:
        self._keeper, self.choice, self._preferences = keeper, choice, preferences
        self._inbox, self.now = inbox, now
        self.wish, self.status = OFF, Status()
        """What is wanted at present, which may be on trial, and how that is going."""
        self.trial: Trial | None = None
        """The latest, until the owner chooses something else."""
        self.is_served = False
        """The web server is linked to the box."""
        self.moved: Callable[[], None] = lambda: None
        """Called once the owner's choice has taken the box from its address for good."""
        self._stored: Wish | None = None
        self._settings: object = None
        self._asks = 0
        self._told: set[Fault] = set()
        self._alarms: list[float] = []
        self._scanning_ends = -inf

    @property
    def is_off(self) -> bool:
        return self.wish.mode == "off" and self.choice.mode == "off"

    @property
    def is_up(self) -> bool:
        return self.status.state is State.UP

    @property
    def is_trying(self) -> bool:
        return bool(self.trial and not self.trial.is_over)

    @property
    def is_full(self) -> bool:
        return self.wish.mode == "hotspot" and self.guests >= HOTSPOT_PLACES

    @property
    def guests(self) -> int:
        return self.status.guests if self.is_up else 0

    @property
    def address(self) -> str:
        """Of the page. Empty while nobody could reach it."""
        return self.status.address if self.is_up and self.is_served else ""

    @property
    def fault(self) -> Fault | None:
        if self._stored == self.wish == OFF and self.choice.mode != "off":
            return NO_COUNTRY
        is_well = self.status.state in (State.OFF, State.STARTING, State.UP)
        return None if is_well else self.status.state

    @property
    def has_news(self) -> bool:
        """Each fault of a network is news once, however often it comes and goes."""
        if self.trial and not self.trial.is_told:
            return self.trial.is_over
        return not self.is_trying and self.fault is not None and self.fault not in self._told

    def note_as_told(self) -> None:
        if self.fault:
            self._told.add(self.fault)

    def has_changed(self) -> Callable[[], bool]:
        """For a screen that shows the network as it is now."""

        def look() -> object:
            return self.wish, self.status, self.is_served, self.is_trying

        before = look()
        return lambda: look() != before

    def alarm(self, seconds: float) -> Callable[[], bool]:
        """Says whether so many have passed, and has the loop turn when they have."""
        self._alarms.append(rings := self.now() + seconds)
        return lambda: self.now() >= rings

    @contextmanager
    def showing_codes(self) -> Iterator[None]:
        """Whoever is scanning presses nothing, and yet the box is not left alone."""
        self._scanning_ends = self.now() + SCANNING_SECONDS
        try:
            yield
        finally:
            self._scanning_ends = -inf

    @property
    def is_being_scanned(self) -> bool:
        return self.now() < self._scanning_ends

    def start(self) -> None:
        """Even off is asked for, since the keeper may have outlived an earlier game."""
        self._follow_the_choice()

    def choose(self, change: Callable[[], object]) -> None:
        """Make a change to the stored choice, which also ends a trial."""
        change()
        self.trial = None
        self._follow_the_choice()
        self._want(self._stored or OFF)

    def try_out(self, wish: Wish, after: float = 0) -> None:
        """A Wi-Fi needs the country to have been set."""
        wish = replace(wish, country=self.choice.country)
        self.trial = Trial(wish, self.now() + after, self.status.address)
        self.keep_time()

    def give_up_the_trial(self) -> None:
        self.choose(lambda: None)

    def keep_time(self) -> None:
        if self._stored is None:
            return
        if self._preferences.settings is not self._settings:
            self._follow_the_choice()
        if self.trial and not self.trial.is_over and self.now() >= self.trial.begins:
            self._want(self.trial.wish)
            self._judge(self.trial)
        self._alarms = [rings for rings in self._alarms if rings > self.now()]

    @property
    def due(self) -> float:
        """When `keep_time` next has something to do."""
        times = [*self._alarms]
        if self.trial and not self.trial.is_over:
            has_begun = self.wish == self.trial.wish
            times.append(self.trial.begins + (TRIAL_SECONDS if has_begun else 0))
        return min(times, default=inf)

    def _follow_the_choice(self) -> None:
        before, self._stored = self._stored, self.choice.wish()
        self._settings = self._preferences.settings
        if self._stored != before:
            self.trial = None
            self._want(self._stored)
            if before and before.mode != self._stored.mode:
                self.moved()

    def _want(self, wish: Wish) -> None:
        if wish == self.wish and self._asks:
            return
        self.wish, self._told = wish, set()
        self.status = Status(State.OFF if wish.mode == "off" else State.STARTING)
        self._asks += 1
        hear = partial(self._hear, self._asks)
        self._keeper.ask(wish, lambda status: self._inbox.post(partial(hear, status)))
        if wish.mode != "off":
            load_the_encoder()

    def _hear(self, ask: int, status: Status) -> None:
        if ask == self._asks:
            self.status = status
            self.keep_time()

    def _judge(self, trial: Trial) -> None:
        trial.fault = self.fault or trial.fault
        if self.is_up:
            trial.fault = None
            self.choice.join(trial.wish)
        elif self.now() >= trial.begins + TRIAL_SECONDS:
            trial.fault = trial.fault or TOO_SLOW
        elif trial.fault is not State.WRONG_PASSWORD:
            return
        trial.is_over, has_moved = True, self.status.address != trial.former_address
        self._stored, self._settings = self.choice.wish(), self._preferences.settings
        self._want(self._stored)
        if has_moved and not trial.fault:
            self.moved()
