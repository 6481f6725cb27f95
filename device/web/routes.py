"""Which request gets which page, file, picture or socket, and which is refused."""

import re
from http import HTTPStatus
from urllib.parse import parse_qs, unquote

from websockets.http11 import Request, Response

from device.web import files, hotspot, limits
from device.web.admission import Admission
from device.web.client import Client
from device.web.files import NEVER_KEPT, PAGES, SIMULATOR, File
from device.web.frames import Kind
from device.web.game import Game

# Any port, so that a page also works at the near end of an SSH tunnel.
HOST = re.compile(r"(.+?)(:[0-9]{1,5})?")
LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
PHONE = re.compile(r"/(p/?|[jp]/\w{1,16}/?)?", re.ASCII | re.IGNORECASE)
TV = re.compile(r"/tv(/\w{1,16})?/?", re.ASCII | re.IGNORECASE)
OWNER = re.compile(r"/owner(/\w{1,16})?/?", re.ASCII | re.IGNORECASE)
PAGE_FILES = {PHONE: "phone.html", TV: "tv.html", OWNER: "owner.html"}
WELCOME, WELCOME_SEEN, WELCOME_SOCKET = "/welcome", "/welcome/seen", "/welcome/ws"
SOCKETS = {"/ws": Kind.OPEN_PAGE, WELCOME_SOCKET: Kind.OPEN_PAGE, "/owner/ws": Kind.OPEN_OWNER}
FILES, PICTURES = "/web/", "/pictures/"
PLAIN_QUERY = re.compile(r"[\w=&-]{1,64}", re.ASCII)
PICTURE_NAME = re.compile(r"[^\x00-\x1f]{1,200}")
SEAT = re.compile(r"[0-9]{0,3}")
PICTURE_CACHING = "max-age=600"
# Older Safari does not count a socket as 'self'.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; {own}"
)
SIMULATOR_POLICY = "img-src 'self'; frame-src 'self'; frame-ancestors 'none'"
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

    def __init__(self, game: Game, admission: Admission, simulator: bool, hotspot_at: str) -> None:
        self._game, self._admission, self._simulator = game, admission, simulator
        self._hotspot_at, self._welcomed = hotspot_at, limits.Recent(limits.WELCOME_SECONDS)

    async def answer(self, client: Client, request: Request) -> Response | None:
        """None lets the request become a socket."""
        path, _, query = request.path.partition("?")
        # Host stops a site whose name was pointed at us. Origin stops one that opens our socket.
        if _host_of(request) not in (client.peer.arrived_at, *LOOPBACK_NAMES):
            return self._under_another_name(client, request, path, query)
        own_origin = f"http://{request.headers['Host']}"
        if any(origin != own_origin for origin in request.headers.get_all("Origin")):
            why = "The Origin must be one of the box's own pages.\n"
            return client.respond(HTTPStatus.FORBIDDEN, why)
        if request.method != "GET":
            refusal = client.respond(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET is served.\n")
            refusal.headers["Allow"] = "GET"
            return refusal
        has_the_simulator = self._simulator and client.peer.is_this_computer
        if has_the_simulator and path == "/":
            path = "/sim/index.html"
        for_the_simulator = has_the_simulator and path.startswith("/sim/")
        try:
            if path in SOCKETS or (for_the_simulator and path == "/sim/ws"):
                return await self._open_socket(client, path)
            if for_the_simulator:
                file = files.find(SIMULATOR, path.removeprefix("/sim/"))
            elif path in (WELCOME, WELCOME_SEEN):
                file = self._welcome_page(client, path)
            else:
                file = await self._players_file(path, query)
        except TimeoutError:
            return client.respond(HTTPStatus.SERVICE_UNAVAILABLE, "The game is not answering.\n")
        if file is None:
            return client.respond(HTTPStatus.NOT_FOUND, "No such page. Phones join at /p.\n")
        response = files.reply(request, file)
        response.headers.update(HEADERS)
        own = OWNER_POLICY if OWNER.fullmatch(path) else PAGE_POLICY
        response.headers["Content-Security-Policy"] = POLICY.format(
            host=request.headers["Host"], own=SIMULATOR_POLICY if for_the_simulator else own
        )
        return response

    def _under_another_name(
        self, client: Client, request: Request, path: str, query: str
    ) -> Response:
        """A seat's token belongs to one origin, so no page is ever served under a second name."""
        if self._simulator or request.method not in ("GET", "HEAD") or _is_for_a_script(request):
            why = f"The Host must be {client.peer.arrived_at}.\n"
            return client.respond(HTTPStatus.FORBIDDEN, why)
        success = hotspot.answer_to_a_probe(_host_of(request), path)
        if success is not None and self._is_on_the_hotspot(client):
            if client.peer.address not in self._welcomed:
                return _redirect(client, WELCOME)
            self._welcomed.add(client.peer.address)
            return hotspot.succeed(request, success)
        if not any(page.fullmatch(path) for page in PAGE_FILES):
            return _redirect(client, "/")
        return _redirect(client, f"{path}?{query}" if PLAIN_QUERY.fullmatch(query) else path)

    def _is_on_the_hotspot(self, client: Client) -> bool:
        return not self._simulator and client.peer.arrived_at == self._hotspot_at

    def _welcome_page(self, client: Client, path: str) -> File | None:
        """A probe may follow its redirect with nobody looking, so only the page says it is seen."""
        if not self._is_on_the_hotspot(client):
            return None
        if path == WELCOME_SEEN:
            self._welcomed.add(client.peer.address)
        file = files.find(PAGES, "welcome.html")
        return file and file._replace(caching=NEVER_KEPT)

    async def _open_socket(self, client: Client, path: str) -> Response | None:
        # Apps follow redirects to the join page too, but only a browser opens its socket.
        if path != WELCOME_SOCKET and self._is_on_the_hotspot(client):
            self._welcomed.add(client.peer.address)
        # A room that keeps trying while the game starts must not use up its allowance.
        await self._game.wait_until_linked()
        if not self._admission.may_open_socket(client.peer):
            return client.respond(HTTPStatus.TOO_MANY_REQUESTS, "Too many sockets a second.\n")
        client.opens_as = SOCKETS.get(path, Kind.OPEN_SIMULATOR)
        if client.opens_as is Kind.OPEN_SIMULATOR:
            client.messages = limits.Allowance(limits.SIMULATORS_MESSAGES)
        else:
            client.messages = self._admission.messages_for(client.peer)
        return None

    async def _players_file(self, path: str, query: str) -> File | None:
        for page, name in PAGE_FILES.items():
            if page.fullmatch(path):
                return files.find(PAGES, name)
        if path.startswith(FILES):
            return files.find(PAGES, path.removeprefix(FILES))
        if path.startswith(PICTURES):
            return await self._picture(unquote(path.removeprefix(PICTURES)), query)
        return None

    async def _picture(self, name: str, query: str) -> File | None:
        seat = parse_qs(query).get("seat", [""])[0]
        leaves_its_folder = {"", ".."} & set(name.split("/"))
        if leaves_its_folder or not (PICTURE_NAME.fullmatch(name) and SEAT.fullmatch(seat)):
            return None
        data = await self._game.picture(name, int(seat) if seat else None)
        kind = "image/jpeg" if data.startswith(b"\xff\xd8") else files.TYPES[".gif"]
        return File(kind, data, caching=PICTURE_CACHING) if data else None


def _host_of(request: Request) -> str:
    """Without its port. Empty unless there is exactly one."""
    hosts = request.headers.get_all("Host")
    host = HOST.fullmatch(hosts[0]) if len(hosts) == 1 else None
    return host[1].lower() if host else ""


def _is_for_a_script(request: Request) -> bool:
    """A socket, a file or a picture, unless somebody has opened such an address of another site."""
    if "Upgrade" in request.headers or "Origin" in request.headers:
        return True
    path = request.path.partition("?")[0]
    is_opened = "text/html" in "".join(request.headers.get_all("Accept"))
    return not is_opened and (path in SOCKETS or path.startswith((FILES, PICTURES)))


def _redirect(client: Client, path: str) -> Response:
    """To the address that the connection arrived at, which no request can choose."""
    port = client.local_address[1]
    host = client.peer.arrived_at if port == 80 else f"{client.peer.arrived_at}:{port}"
    response = client.respond(HTTPStatus.FOUND, "")
    response.headers.update({"Location": f"http://{host}{path}", "Cache-Control": NEVER_KEPT})
    return response
