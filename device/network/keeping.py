"""Brings the network to what the game wishes, and keeps it there."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

import msgspec

from device.network import configuration
from device.network.computer import FOLDER, Computer, Fault
from device.network.hotspot import Hotspot
from device.network.messages import State, Status, Wish
from device.network.systems import System
from device.network.venue import Cable, Wifi
from hal.journal import log

SERVER = ("tavernbox-web.socket", "tavernbox-web.service")
RECORD = f"{FOLDER}/begun.json"
PATIENCE = {
    State.NO_RADIO: 10,
    State.NO_FIRMWARE: 15,
    State.RADIO_IN_USE: 0,
    State.NOT_FOUND: 20,
    State.WRONG_PASSWORD: 25,
    State.NO_CABLE: 10,
    State.NO_ADDRESS: 20,
    State.FAILED: 15,
}
"""Seconds for which each fault may be no more than a step on the way up."""
RESTARTS_AFTER = 10


class Connection(Protocol):
    """One way to be on a network. Each of these raises Fault."""

    def start(self) -> None: ...
    def look(self) -> Status: ...
    def stop(self) -> None: ...


class Begun(NamedTuple):
    """What the system's programs have been told. They outlive the keeper, and so does this."""

    wish: Wish
    radio: str
    is_started: bool


class Keeping:
    """An upgrade restarts the keeper, and no phone or SSH session is to notice."""

    def __init__(self, computer: Computer, system: System, now: Callable[[], float]) -> None:
        self._computer, self._system, self._now = computer, system, now
        self._begun: Begun | None = None
        with suppress(FileNotFoundError, msgspec.MsgspecError):
            self._begun = msgspec.json.decode((computer.root / RECORD).read_bytes(), type=Begun)
        self._connection = self._connection_for(self._begun) if self._begun else None
        self._wish = self._begun.wish if self._begun else Wish()
        self._serves: bool | None = None
        self._status = Status(State.STARTING)
        self._fault: State | None = None
        self._fault_since = self._started_at = now()

    def wish_for(self, wish: Wish) -> None:
        if wish != self._wish:
            self._wish, self._status, self._fault = wish, Status(State.STARTING), None
            log.info(f"The network is to be: {wish!r}")

    def step(self) -> Status:
        """Does what is due, and says how things stand."""
        before = self._status
        try:
            self._status, self._fault = self._follow_the_wish(), None
        except Fault as fault:
            self._bear(fault)
        if self._status.address not in ("", before.address):
            log.info(f"The network is up, at {self._status.address}")
        return self._status

    def _follow_the_wish(self) -> Status:
        wish = self._wish
        is_wanted = wish.mode != "off" and configuration.is_sound(wish)
        if not is_wanted:
            self._serve(False)
        if self._begun and (self._begun.wish != wish or self._needs_a_restart()):
            self._stop()
        if wish.mode == "off":
            return Status(State.OFF)
        if not is_wanted:
            raise Fault(State.FAILED, "the name, the password or the country cannot be used")
        connection = self._connection or self._start()
        status = connection.look()
        self._serve(True)
        return status

    def _needs_a_restart(self) -> bool:
        """The system's programs see to all other faults by themselves."""
        is_half_started = self._begun and not self._begun.is_started
        if is_half_started and self._fault is not State.FAILED:
            return True
        is_broken = self._fault in (State.FAILED, State.NO_RADIO)
        return is_broken and self._now() - self._started_at >= RESTARTS_AFTER

    def _start(self) -> Connection:
        radio = self._computer.radio() if self._wish.needs_the_radio else ""
        begun = Begun(self._wish, radio, is_started=False)
        self._connection, self._started_at = self._connection_for(begun), self._now()
        self._record(begun)
        self._connection.start()
        self._record(begun._replace(is_started=True))
        return self._connection

    def _stop(self) -> None:
        if self._connection:
            self._connection.stop()
        self._connection = self._begun = None
        (self._computer.root / RECORD).unlink(missing_ok=True)

    def _record(self, begun: Begun) -> None:
        self._begun = begun
        (self._computer.root / RECORD).write_bytes(msgspec.json.encode(begun))

    def _connection_for(self, begun: Begun) -> Connection:
        parts = begun.wish, begun.radio, self._computer, self._system
        if begun.wish.mode == "hotspot":
            return Hotspot(*parts)
        return Wifi(*parts, self._now) if begun.wish.name else Cable(self._system)

    def _serve(self, wanted: bool) -> None:
        if wanted != self._serves:
            self._computer.run("systemctl", "start" if wanted else "stop", *SERVER)
            self._serves = wanted

    def _bear(self, fault: Fault) -> None:
        if fault.state is not self._fault:
            self._fault, self._fault_since = fault.state, self._now()
        if self._now() - self._fault_since >= PATIENCE[fault.state]:
            if self._status.state is not fault.state:
                log.warning(f"The network is not up: {fault}")
            self._status = Status(fault.state)
        elif self._status.state in (State.UP, State.OFF, State.RADIO_IN_USE):
            self._status = Status(State.STARTING)
