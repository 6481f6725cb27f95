"""Which request gets which page, file, picture or socket, and which is refused."""

import re
from http import HTTPStatus
from urllib.parse import parse_qs, unquote

from websockets.http11 import Request, Response

from device.web import files, limits
from device.web.admission import Admission
from device.web.client import Client
from device.web.files import PAGES, SIMULATOR, File
from device.web.frames import Kind
from device.web.game import Game

# Any port, so that a page also works at the near end of an SSH tunnel.
HOST = re.compile(r"(.+?)(:[0-9]{1,5})?")
LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
PHONE = re.compile(r"/(p/?|j/\w{1,16}/?)?", re.ASCII | re.IGNORECASE)
TV = re.compile(r"/tv(/\w{1,16})?/?", re.ASCII | re.IGNORECASE)
OWNER = re.compile(r"/owner(/\w{1,16})?/?", re.ASCII | re.IGNORECASE)
SOCKETS = {"/ws": Kind.OPEN_PAGE, "/owner/ws": Kind.OPEN_OWNER}
PICTURE_NAME = re.compile(r"[^\x00-\x1f]{1,200}")
SEAT = re.compile(r"[0-9]{0,3}")
PICTURE_CACHING = "max-age=600"
# Older Safari does not count a socket as 'self'.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; {own}"
)
BOX_POLICY = "img-src 'self'; frame-src 'self'; frame-ancestors 'none'"
PAGE_POLICY = "img-src 'self'; frame-ancestors 'self'"
# The owner's pictures come over the socket, since no address may give them away.
OWNER_POLICY = "img-src 'self' data:; frame-ancestors 'none'"
HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Routes:
    """Only a server that was started for the simulator has the simulator's routes."""

    def __init__(self, game: Game, admission: Admission, simulator: bool) -> None:
        self._game, self._admission, self._simulator = game, admission, simulator

    async def answer(self, client: Client, request: Request) -> Response | None:
        """None lets the request become a socket."""
        if why := _why_foreign(client, request):
            return client.respond(HTTPStatus.FORBIDDEN, f"{why}\n")
        if request.method != "GET":
            refusal = client.respond(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET is served.\n")
            refusal.headers["Allow"] = "GET"
            return refusal
        path, _, query = request.path.partition("?")
        has_the_box = self._simulator and client.peer.is_this_computer
        if has_the_box and path == "/":
            path = "/sim/index.html"
        for_the_box = has_the_box and path.startswith("/sim/")
        try:
            if path in SOCKETS or (for_the_box and path == "/sim/ws"):
                return await self._open_socket(client, SOCKETS.get(path, Kind.OPEN_BOX))
            if for_the_box:
                file = files.find(SIMULATOR, path.removeprefix("/sim/"))
            else:
                file = await self._players_file(path, query)
        except TimeoutError:
            return client.respond(HTTPStatus.SERVICE_UNAVAILABLE, "The game is not answering.\n")
        if file is None:
            return client.respond(HTTPStatus.NOT_FOUND, "No such page. Phones join at /p.\n")
        response = files.reply(request, file)
        response.headers.update(HEADERS)
        own = BOX_POLICY if for_the_box else OWNER_POLICY if OWNER.fullmatch(path) else PAGE_POLICY
        response.headers["Content-Security-Policy"] = POLICY.format(
            host=request.headers["Host"], own=own
        )
        return response

    async def _open_socket(self, client: Client, opens_as: Kind) -> Response | None:
        # A room that keeps trying while the game starts must not use up its allowance.
        await self._game.wait_until_linked()
        if not self._admission.may_open_socket(client.peer):
            return client.respond(HTTPStatus.TOO_MANY_REQUESTS, "Too many sockets a second.\n")
        client.opens_as = opens_as
        if opens_as is Kind.OPEN_BOX:
            client.messages = limits.Allowance(limits.BOX_MESSAGES)
        return None

    async def _players_file(self, path: str, query: str) -> File | None:
        if PHONE.fullmatch(path):
            return files.find(PAGES, "phone.html")
        if TV.fullmatch(path):
            return files.find(PAGES, "tv.html")
        if OWNER.fullmatch(path):
            return files.find(PAGES, "owner.html")
        if path.startswith("/web/"):
            return files.find(PAGES, path.removeprefix("/web/"))
        if path.startswith("/pictures/"):
            return await self._picture(unquote(path.removeprefix("/pictures/")), query)
        return None

    async def _picture(self, name: str, query: str) -> File | None:
        seat = parse_qs(query).get("seat", [""])[0]
        leaves_its_folder = {"", ".."} & set(name.split("/"))
        if leaves_its_folder or not (PICTURE_NAME.fullmatch(name) and SEAT.fullmatch(seat)):
            return None
        data = await self._game.picture(name, int(seat) if seat else None)
        kind = "image/jpeg" if data.startswith(b"\xff\xd8") else files.TYPES[".gif"]
        return File(kind, data, caching=PICTURE_CACHING) if data else None


def _why_foreign(client: Client, request: Request) -> str:
    """Host stops a site whose name was pointed at us. Origin stops one that opens our socket."""
    hosts, ours = request.headers.get_all("Host"), client.peer.arrived_at
    host = HOST.fullmatch(hosts[0]) if len(hosts) == 1 else None
    if not host or host[1].lower() not in (ours, *LOOPBACK_NAMES):
        return f"The Host must be {ours}."
    if any(origin != f"http://{hosts[0]}" for origin in request.headers.get_all("Origin")):
        return "The Origin must be one of the box's own pages."
    return ""
