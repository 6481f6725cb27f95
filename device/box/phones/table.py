"""What phones can do to the box beyond answering: change its game, and ask the table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from device.box.dialogues import apologise_for
from device.box.idle import Idle
from device.box.navigator import Navigator
from device.box.owner.preferences import Preferences
from device.box.phones import text
from device.box.phones.door import Door
from device.box.phones.photos import Photos
from device.box.play.lobby import Lobby
from device.box.play.seats import NAME_LENGTH, TEAM_NAME_LENGTH
from device.box.screens import text as screen_text
from device.box.screens.countdown import count_in
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.box.screens.screen import Flow, Visit, current_viewer, show
from device.engine.messages import Countdown
from device.errors import Refused
from device.files.packs.dealing import LoadedPack
from device.language import lines
from device.session.saves import Saves

Place = tuple[str | int, ...]


@dataclass
class Browsing:
    """Where one phone is among its pages. None of it is saved."""

    menu: Place = ()
    """The menu's page, if that is open."""
    path: Place = ()
    """The picks that led to a further scene."""
    notices_read: int = 0
    ticked: int = 0
    """One bit for each player."""
    question: tuple[int, int] | None = None
    """The session and its number, to which those three belong."""
    carried_over: bool = False
    """It brought a limit from an earlier table."""


@dataclass(eq=False)
class Request:
    """Something that one phone may not decide alone."""

    asker: str
    question: str
    yes: str
    no: str
    grant: Callable[[], object]
    deny: Callable[[], object] = lambda: None
    is_open: Callable[[], bool] = lambda: True
    for_phones_too: bool = True
    detail: str = ""
    """What it is about. The lid leaves that out if it has no room."""

    @property
    def in_full(self) -> str:
        return lines(self.question, self.detail)


@dataclass
class Table:
    """The parts of the box that pages act on, and what all phones share."""

    saves: Saves
    preferences: Preferences
    lobby: Lobby
    navigator: Navigator
    idle: Idle
    now: Callable[[], float]
    door: Door
    photos: Photos
    chosen: str | LoadedPack | None = None
    """The game that the phones are setting up."""
    opened: dict[str, str] = field(default_factory=dict)
    """By a phone's name, the key of that game's option whose values it is looking at."""
    adding: dict[str, bool] = field(default_factory=dict)
    """By the name of a phone that is seating somebody who has none, whether they drink."""
    changes: int = 0
    """Rises with each change here that a page could show."""
    _request: Request | None = None
    _counting: tuple[Countdown, float] | None = None
    _lid_must_follow: bool = False
    _to_host: str | LoadedPack | None = None

    @property
    def counting(self) -> tuple[Countdown, float] | None:
        """A count to three that is under way, and when it began, on a phone or on the box."""
        showing = self.navigator.showing
        on_the_box = showing.screen.countdown
        return self._counting or (on_the_box and (on_the_box, showing.since))

    @property
    def has_counted(self) -> bool:
        return self.navigator.showing.screen.follows_a_count

    @property
    def is_hosted(self) -> bool:
        """A hosted game is on, or a host is setting one up."""
        session = self.saves.session
        return session.game.is_hosted if session else bool(self.lobby.hosting)

    @property
    def longest_name(self) -> int:
        """The box's own games are laid out for people's names, which are shorter than teams'."""
        may_be_a_team = self.is_hosted or (not self.saves.session and self.lobby.hosted_offers())
        return TEAM_NAME_LENGTH if may_be_a_team else NAME_LENGTH

    def wake_the_box(self) -> None:
        was_asleep = self.idle.showing is not None
        self.idle.stir(self.now())
        if was_asleep:
            self.navigator.wake()

    def lead_the_lid(self, to_host: str | LoadedPack | None = None) -> None:
        """A phone has begun, resumed or closed a game, or settled who is at the table."""
        self._lid_must_follow, self.chosen, self._request = True, None, None
        self.lobby.is_opening, self._to_host = False, to_host
        self.changes += 1

    def let_the_lid_follow(self) -> None:
        """Not while the owner is in their menu, or friends are still scanning the code."""
        is_inviting = self.door.is_shown and not self.saves.session
        if self._lid_must_follow and not (self.navigator.is_private or is_inviting):
            self._lid_must_follow = False
            self.navigator.start(self.lobby.follow())
            # Closing the screens that the box has just left clears `hosting`, so it is set last.
            self.lobby.hosting = self._to_host or self.lobby.hosting

    def carry_on(self) -> None:
        if self.saves.has_open_match and not self.saves.session:
            self.saves.resume()
            self.lead_the_lid()

    def close_the_game(self) -> None:
        self.saves.close()
        self.lead_the_lid()

    @property
    def request(self) -> Request | None:
        return self._request if self._request and self._request.is_open() else None

    def ask(self, request: Request) -> None:
        """One at a time, so that no phone can bury the box in questions."""
        if self.request:
            raise Refused(text.ONE_AT_A_TIME)
        self._request = request
        self.changes += 1
        if not self.navigator.is_private:
            self.navigator.interrupt(self._ask_on_the_lid(request))

    def decide(self, request: Request, is_granted: bool) -> None:
        if request is self.request:
            self._request = None
            self.changes += 1
            (request.grant if is_granted else request.deny)()

    def _ask_on_the_lid(self, request: Request) -> Flow[None]:
        rows = [Row(request.yes, True), Row(request.no, False)]
        menu = Menu("request", Heading(request.question, request.detail), rows)
        if not (request.detail and menu.has_room((yield from current_viewer()))):
            menu = Menu("request", Heading(request.question, picture="common/question"), rows)
        answer = yield Visit(
            show(menu), screen_text.BACK, is_outdated=lambda: request is not self.request
        )
        try:
            self.decide(request, answer is True)
        except Refused as refusal:
            yield from apologise_for(refusal)

    def count_then(self, countdown: Countdown | None, go_on: Callable[[], object]) -> None:
        """The box counts for the whole table, whoever started it."""
        if countdown is None or self.navigator.is_private:
            go_on()
        else:
            self._counting = countdown, self.now()
            self.navigator.interrupt(self._count(countdown, go_on))

    def _count(self, countdown: Countdown, go_on: Callable[[], object]) -> Flow[None]:
        """`countdown` is in the language of the phone that started it."""
        try:
            viewer, session = (yield from current_viewer()), self.saves.session
            own = session.view(viewer).countdown if session else None
            yield Visit(count_in(own or countdown, (), waits=False), back="")
        finally:
            self._counting = None
            self.changes += 1
        with suppress(Refused):
            go_on()
