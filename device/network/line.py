"""The game's end of the line to the keeper."""

import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

import msgspec

from device.network.messages import State, Status, Wish

SOCKET = Path("/run/tavernbox-network.socket")
KEEPERS_FOLDER = Path("/run/tavernbox-network")
"""It is there once the keeper has run."""
LONGEST_STATUS = 1024
GLANCE = 0.5
TRIES_EVERY = 2.0
SILENT_TRIES = 3

Told = Callable[[Status], None]


class KeeperLine:
    """A thread for each wish. `before_the_first` runs in one, when a network is first wanted."""

    def __init__(
        self,
        before_the_first: Callable[[], None],
        path: Path = SOCKET,
        keepers_folder: Path = KEEPERS_FOLDER,
    ) -> None:
        self._before_the_first: Callable[[], None] | None = before_the_first
        self._path, self._keepers_folder = path, keepers_folder
        self._thread: Thread | None = None
        self._outdated = Event()

    def ask(self, wish: Wish, told: Told) -> None:
        if wish.mode == "off" and not (self._thread or self._keepers_folder.exists()):
            return  # a box that has no network starts no keeper
        self._outdated.set()
        self._outdated = Event()
        arguments = wish, told, self._outdated, self._thread
        self._thread = Thread(target=self._follow, args=arguments, name="network", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """The network stays as it is."""
        self._outdated.set()

    def _follow(self, wish: Wish, told: Told, outdated: Event, earlier: Thread | None) -> None:
        if earlier:
            earlier.join()  # or its wish could reach the keeper after this one
        if wish.mode != "off" and (prepare := self._before_the_first):
            self._before_the_first = None
            prepare()
        silent = 0
        while not outdated.is_set():
            last = self._converse(wish, told, outdated)
            if last and last.state is State.OFF:
                return
            silent = 0 if last else silent + 1
            if silent == SILENT_TRIES and not outdated.is_set():
                told(Status(State.FAILED))
            outdated.wait(TRIES_EVERY)

    def _converse(self, wish: Wish, told: Told, outdated: Event) -> Status | None:
        """Until the keeper hangs up. Returns what it said last."""
        last = None
        with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as line:
            line.settimeout(GLANCE)
            with suppress(OSError, msgspec.MsgspecError):  # an empty message is the hanging up
                line.connect(str(self._path))
                line.send(msgspec.json.encode(wish))
                while not outdated.is_set():
                    with suppress(TimeoutError):
                        last = msgspec.json.decode(line.recv(LONGEST_STATUS), type=Status)
                        told(last)
        return last
