"""The keeper's process: python -m device.network [--card-image]

systemd starts it when the game connects, and hands it the socket. The game sends one wish on each
connection, and is sent each status from then on. It ends once the network is off.
"""

import argparse
import socket
from contextlib import suppress
from select import select
from time import monotonic

import msgspec

from device.network.computer import Computer
from device.network.keeping import Keeping
from device.network.messages import State, Status, Wish
from device.network.systems import CardImage, RaspberryPiOS

FROM_SYSTEMD = 3
LONGEST_WISH = 1024
SECONDS_BETWEEN_LOOKS = {State.STARTING: 0.5, State.RADIO_IN_USE: 5.0}
USUAL_SECONDS = 2.0


def serve(listener: socket.socket, keeping: Keeping) -> None:
    """The network stays as it is while the game starts again."""
    game = _take_a_wish(listener, keeping)
    told: Status | None = None
    while True:
        status = keeping.step()
        if status != told:
            with suppress(OSError):
                game.send(msgspec.json.encode(told := status))
        if status.state is State.OFF:
            game.close()
            return
        if select([listener], [], [], SECONDS_BETWEEN_LOOKS.get(status.state, USUAL_SECONDS))[0]:
            game.close()
            game, told = _take_a_wish(listener, keeping), None


def _take_a_wish(listener: socket.socket, keeping: Keeping) -> socket.socket:
    game = listener.accept()[0]
    game.settimeout(USUAL_SECONDS)
    try:
        keeping.wish_for(msgspec.json.decode(game.recv(LONGEST_WISH), type=Wish))
    except (OSError, ValueError, msgspec.MsgspecError):
        game.close()
    return game


def main() -> None:
    parser = argparse.ArgumentParser("python -m device.network")
    parser.add_argument("--card-image", action="store_true", help="there is no NetworkManager")
    computer = Computer()
    system = CardImage(computer) if parser.parse_args().card_image else RaspberryPiOS(computer)
    serve(socket.socket(fileno=FROM_SYSTEMD), Keeping(computer, system, monotonic))


if __name__ == "__main__":
    main()
