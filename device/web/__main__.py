"""The server's process: python -m device.web LINK FD [FD ...]

It binds nothing itself. Whoever starts it hands it the sockets to listen on, and keeps them, so
the port is the same after a crash and connections wait there meanwhile.
"""

import argparse
import asyncio
import logging
import os
import resource
import socket
import sys
from functools import partial
from pathlib import Path
from typing import Any

from websockets.asyncio.server import serve

from device.network.messages import HOTSPOT_ADDRESS
from device.web import limits
from device.web.admission import Admission
from device.web.client import PARTING_SECONDS, Client
from device.web.game import Game
from device.web.routes import Routes

OPEN_FILES = 1024
"""Enough for every connection that is allowed. A Mac starts a process with 256."""


async def run(link: Path, descriptors: list[int], simulator: bool, hotspot: str) -> None:
    game, admission = Game(link), Admission()
    # The library's types do not say that it hands back what `create_connection` made.
    ours: dict[str, Any] = {
        "create_connection": partial(Client, admission),
        "process_request": Routes(game, admission, simulator, hotspot).answer,
        "handler": game.relay,
    }
    for descriptor in descriptors:
        await serve(
            sock=socket.socket(fileno=descriptor),
            server_header=None,
            compression=None,  # it would cost each socket more memory than all the rest
            max_size=limits.MESSAGE_BYTES,
            write_limit=0,
            open_timeout=limits.REQUEST_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=PARTING_SECONDS,
            **ours,
        )
    if simulator:
        # Nothing is ever written there: it ends when the simulator does, even a killed one.
        # It has nothing to save, and to unwind would print a traceback for each open socket.
        asyncio.get_running_loop().add_reader(sys.stdin, os._exit, 0)
    await game.stay_linked()


def main() -> None:
    parser = argparse.ArgumentParser("python -m device.web", description="Tavernbox's web server")
    parser.add_argument("link", type=Path, metavar="LINK", help="the game's Unix socket")
    parser.add_argument("descriptors", type=int, nargs="+", metavar="FD", help="a bound socket")
    parser.add_argument(
        "--simulator", action="store_true", help="serve its page too, until standard input ends"
    )
    parser.add_argument(
        "--hotspot", default=HOTSPOT_ADDRESS, metavar="ADDRESS", help="the box's, on its own Wi-Fi"
    )
    args = parser.parse_args()
    logging.basicConfig(level=logging.ERROR, format="The web server: %(message)s")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    asyncio.run(run(args.link, args.descriptors, args.simulator, args.hotspot))


if __name__ == "__main__":
    main()
