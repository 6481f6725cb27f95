"""The server as systemd starts it on a Pi, with two addresses of loopback for its networks."""

import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HOTSPOT, VENUE = "127.0.0.7", "127.0.0.8"


class PisServer:
    def __init__(self):
        self._folder = TemporaryDirectory()
        self.link = Path(self._folder.name) / "link"
        with socket.create_server((HOTSPOT, 0)) as hotspot:
            self.port = hotspot.getsockname()[1]
            with socket.create_server((VENUE, self.port)) as venue:
                handed = hotspot.fileno(), venue.fileno()
                arguments = ["--hotspot", HOTSPOT, self.link, *map(str, handed)]
                self._process = subprocess.Popen(
                    [sys.executable, "-m", "device.web", *arguments],
                    stdin=subprocess.DEVNULL,
                    pass_fds=handed,
                    cwd=Path(__file__).parents[2],
                )
        self.players_address = f"{HOTSPOT}:{self.port}"
        self.url = f"http://{self.players_address}/"

    def close(self):
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()
