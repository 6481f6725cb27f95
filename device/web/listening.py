"""The sockets that the simulator's server listens on, and the address to give to the players."""

import errno
import socket
from contextlib import suppress

from device.errors import Refused
from device.network import THIS_COMPUTER

EVERYWHERE = "0.0.0.0"
EXAMPLE_ADDRESS = ("192.0.2.1", 9)
"""An address that is kept for examples, so the way to it is the default route."""
SIOCGIFADDR = 0x8915


def listen(host: str, port: int) -> list[socket.socket]:
    """On `host`, and always on this computer too, at one port. Port 0 is any free port."""
    first = _bound(host, port)
    if host in (EVERYWHERE, THIS_COMPUTER):
        return [first]
    try:
        return [first, _bound(THIS_COMPUTER, first.getsockname()[1])]
    except Refused:
        first.close()
        raise


def _bound(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise Refused(
                f"{host} is not an address of this computer: --host {EVERYWHERE} finds one"
            ) from None
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise Refused(f"port {port} {cause}: pick another with --port") from None


def players_address(host: str) -> str:
    """Loopback if this computer is on no network."""
    if host != EVERYWHERE:
        return host
    return _on_the_default_route() or _on_the_first_interface() or THIS_COMPUTER


def _on_the_default_route() -> str | None:
    """Connecting a UDP socket only picks its route. Nothing is sent."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(EXAMPLE_ADDRESS)
        return str(probe.getsockname()[0])
    return None


def _on_the_first_interface() -> str | None:
    """A laptop that is itself the hotspot has no default route. Only Linux answers this."""
    from fcntl import ioctl

    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        for _, name in socket.if_nameindex():
            with suppress(OSError):
                answer = ioctl(probe, SIOCGIFADDR, name.encode().ljust(40, b"\0"))
                if not (address := socket.inet_ntoa(answer[20:24])).startswith("127."):
                    return address
    return None
