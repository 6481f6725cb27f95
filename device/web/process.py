"""The server as a child of `tavernbox sim`, started again whenever it dies."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock, Thread
from time import monotonic

from device.errors import Refused
from device.network import THIS_COMPUTER
from device.web.listening import listen, players_address
from hal.journal import log

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 10.0
"""The pause doubles for a server that keeps dying young."""
INHERITED = ("PYTHON", "LD_", "DYLD_")
"""Of the environment it gets only what Python may need to start."""


class ServerProcess:
    """It is told the link's path and handed its sockets, and knows nothing else of the box."""

    def __init__(self, port: int, host: str | None = None) -> None:
        if not hasattr(socket, "AF_UNIX"):
            raise Refused("the simulator's page needs Unix sockets: on Windows, run it in WSL")
        host = host or THIS_COMPUTER
        self._listeners = listen(host, port)
        self.port: int = self._listeners[0].getsockname()[1]
        self.url = f"http://{THIS_COMPUTER}:{self.port}/"
        self.players_address = f"{players_address(host)}:{self.port}"
        # Only this user can enter the folder, so nobody else can pose as the server.
        self._folder = TemporaryDirectory(prefix="tavernbox-")
        self.link = Path(self._folder.name) / "link"
        self._closing, self._starting = Event(), Lock()
        self._child = self._start()
        self._watcher = Thread(target=self._keep_alive, name="web server", daemon=True)
        self._watcher.start()

    @property
    def pid(self) -> int:
        return self._child.pid

    def close(self) -> None:
        """Frees the port. May be called twice."""
        with self._starting:
            self._closing.set()
            self._child.kill()  # it has nothing to save
        self._watcher.join()
        for listener in self._listeners:
            listener.close()
        self._folder.cleanup()

    def _start(self) -> subprocess.Popen[bytes]:
        descriptors = [listener.fileno() for listener in self._listeners]
        arguments = ["--simulator", str(self.link), *map(str, descriptors)]
        return subprocess.Popen(
            [sys.executable, "-m", "device.web", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=descriptors,
            cwd=Path(__file__).parents[2],  # so that it is this copy of the package
            env={name: value for name, value in os.environ.items() if name.startswith(INHERITED)},
            start_new_session=True,  # Ctrl-C is for the game, which then ends the server
        )

    def _keep_alive(self) -> None:
        pause = FIRST_PAUSE
        while True:
            began = monotonic()
            status = self._child.wait()
            assert self._child.stdin
            self._child.stdin.close()
            pause = FIRST_PAUSE if monotonic() - began > LONGEST_PAUSE else pause
            self._closing.wait(pause)
            with self._starting:
                if self._closing.is_set():
                    return
                log.warning("The web server ended with status %d, and is started again", status)
                self._child = self._start()
            pause = min(2 * pause, LONGEST_PAUSE)
