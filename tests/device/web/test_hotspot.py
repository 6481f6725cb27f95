"""The server as a Pi runs it: under other names, on its own Wi-Fi, and with no game."""

import socket
from contextlib import closing
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from device.web import limits, routes
from device.web.files import PAGES
from device.web.link import Link
from tests.support.box import SimBox
from tests.support.browser import chromium
from tests.support.needs import font
from tests.support.phone_pages import Room
from tests.support.pis_server import HOTSPOT, VENUE, PisServer
from tests.support.served import EchoingPhones, Visitor, echoes
from tools.translations import CODES

APPLE = b"<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>\n"
FIREFOX = (
    b'<meta http-equiv="refresh" content="0;url=https://support.mozilla.org/kb/captive-portal"/>'
)
PROBES = {
    "captive.apple.com/hotspot-detect.html": (200, APPLE),
    "captive.apple.com/": (200, APPLE),
    "www.apple.com/library/test/success.html": (200, APPLE),
    "connectivitycheck.gstatic.com/generate_204": (204, b""),
    "www.google.com/gen_204": (204, b""),
    "connect.rom.miui.com/generate_204": (204, b""),
    "connectivitycheck.platform.hicloud.com/generate_204_0a1b-2c3d": (204, b""),
    "conn1.oppomobile.com/generate204": (204, b""),
    "www.msftconnecttest.com/connecttest.txt": (200, b"Microsoft Connect Test"),
    "www.msftncsi.com/ncsi.txt": (200, b"Microsoft NCSI"),
    "detectportal.firefox.com/canonical.html": (200, FIREFOX),
    "detectportal.firefox.com/success.txt?ipv4": (200, b"success\n"),
}


@pytest.fixture
def server(capfd):
    with closing(PisServer()) as server:
        yield server
    assert not capfd.readouterr().err


@pytest.fixture
def game(server):
    phones = EchoingPhones()
    with closing(Link(server.link, lambda job: job(), phones, "")):
        yield phones


def guest(server, number=1, at=HOTSPOT):
    return Visitor(server.port, f"127.0.2.{number}", at)


def fetch(visitor, url, method="GET", **headers):
    host, slash, path = url.partition("/")
    return visitor.ask(slash + path, {"Host": host, **headers}, method)


def leads_to(visitor, url, **headers):
    status, answered, _ = fetch(visitor, url, **headers)
    assert (status, answered["Cache-Control"]) == (302, "no-store")
    return answered["Location"]


def is_welcomed(visitor):
    return fetch(visitor, "connectivitycheck.gstatic.com/generate_204")[0] == 204


@pytest.mark.parametrize("at", [HOTSPOT, VENUE])
def test_a_page_under_another_name_moves_to_the_address_and_all_else_to_the_join_page(server, at):
    phone, home = guest(server, at=at), f"http://{at}:{server.port}"
    for path in "/", "/p?as=2", "/J/BCDFG", "/tv/BCDFG", "/owner":
        assert leads_to(phone, f"tavern.lan{path}") == home + path
    for path in "/news/today?id=7", "/web/2020/news", "/pictures/cats", "/sim/index.html":
        assert leads_to(phone, f"news.example{path}", Accept="text/html,*/*") == f"{home}/"
    assert phone.ask("/")[2] == (PAGES / "phone.html").read_bytes()


def test_a_redirect_at_port_80_names_no_port():
    client = SimpleNamespace(local_address=("10.9.8.7", 80))
    client.peer = SimpleNamespace(arrived_at="10.9.8.7")
    client.respond = lambda status, body: SimpleNamespace(headers={})
    assert routes._redirect(client, "/p").headers["Location"] == "http://10.9.8.7/p"


def test_nothing_in_a_request_adds_a_header_to_a_redirect_or_leads_it_elsewhere(server):
    for path, ends_at in [
        (b"//other.example/", b"/"),
        (b"/\\other.example", b"/"),
        (b"@other.example", b"/"),
        (b"http://other.example/p", b"/"),
        (b"/p\rSet-Cookie:a=b", b"/"),
        (b"/p?a=\rSet-Cookie:a=b", b"/p"),
        (b"/p?%0d%0aSet-Cookie:a=b", b"/p"),
    ]:
        with guest(server).line() as line:
            line.sendall(b"GET %b HTTP/1.1\r\nHost: other.example:81\r\n\r\n" % path)
            reply = line.makefile("rb").read()
        assert f"\r\nLocation: http://{HOTSPOT}:{server.port}".encode() + ends_at + b"\r\n" in reply
        assert b"Cookie" not in reply and b"other" not in reply


def test_sockets_files_and_pictures_under_another_name_are_refused(server, game):
    phone = guest(server)
    for path in "/web/phone.js", "/pictures/common/logo", "/ws", "/owner/ws", "/welcome/ws":
        assert fetch(phone, f"tavern.lan{path}")[0] == 403
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://tavern.lan{path}", sock=phone.line())
    assert fetch(phone, "tavern.lan/p", Origin="http://tavern.lan")[0] == 403
    assert game.asked_for == []
    assert not is_welcomed(phone)


def test_probes_lead_to_the_welcome_page_until_that_phone_has_seen_it(server):
    phone, welcome = guest(server), f"http://{HOTSPOT}:{server.port}/welcome"
    for probe in PROBES:
        assert leads_to(phone, probe) == welcome
        assert phone.ask("/welcome")[2] == (PAGES / "welcome.html").read_bytes()
    assert phone.ask("/welcome/seen")[1]["Cache-Control"] == "no-store"
    for probe, (status, body) in PROBES.items():
        assert fetch(phone, probe)[::2] == (status, body)
        assert fetch(phone, probe, "HEAD")[0] == status
        assert fetch(phone, probe)[1]["Cache-Control"] == "no-store"
    assert not is_welcomed(guest(server, 2))


def test_a_browser_on_the_real_page_needs_no_welcome_but_an_app_that_fetched_it_does(server, game):
    phone = guest(server)
    assert phone.ask("/")[0] == 200
    with phone.socket("/welcome/ws") as window:
        assert echoes(window)
    assert not is_welcomed(phone)
    with phone.socket() as page:
        assert echoes(page)
    assert is_welcomed(phone)


def test_on_the_venues_network_there_is_no_welcome_and_no_probe_succeeds(server):
    phone = guest(server, at=VENUE)
    assert phone.ask("/welcome/seen")[0] == 404
    assert leads_to(phone, "tavern.lan/generate_204") == f"http://{VENUE}:{server.port}/"


def test_an_address_is_forgotten_after_a_long_silence_or_too_many_others(monkeypatch):
    now, welcomed = 0, limits.Recent(limits.WELCOME_SECONDS)
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    for address in "first", "second", "first", *range(limits.REMEMBERED_ADDRESSES - 1):
        welcomed.add(address)
    assert ("first" in welcomed, "second" in welcomed) == (True, False)
    now = limits.WELCOME_SECONDS
    assert "first" not in welcomed


def test_a_game_that_keeps_hanging_up_is_tried_ever_less_often_until_a_phone_needs_it(server):
    with socket.socket(socket.AF_UNIX) as game:
        game.bind(str(server.link))
        game.listen()
        game.settimeout(0.6)
        with pytest.raises(TimeoutError):
            for _ in range(60):
                game.accept()[0].close()
    link = Link(server.link, lambda job: job(), EchoingPhones(), "")
    with closing(link), guest(server).socket() as phone:
        assert echoes(phone)


def test_the_welcome_page_fits_in_every_language_and_leads_only_to_itself(server, tmp_path):
    font("Roboto")
    with (
        chromium() as browser,
        closing(SimBox(tmp_path)) as box,
        closing(Room(browser, box, server)) as room,
    ):
        headlines = set()
        for language in "en", *CODES:
            # The pretend clock below would run as fast as a hurried tab's, and ring too soon.
            tab = room.tab((320, 480), language, hurried=False)
            tab.page.goto(f"{server.url}welcome")
            room.until(tab.page.locator("h1").count)
            tab.wait_for_pictures()
            headlines.add(tab.page.inner_text("h1"))
            assert f"{HOTSPOT}:{server.port}" in tab.text and room.code not in tab.text
            assert tab.page.evaluate("[...document.links].map(a => a.pathname)") == [
                "/welcome/seen"
            ]
            assert tab.page.eval_on_selector("main", "m => m.scrollHeight <= m.clientHeight")
            if language != CODES[-1]:
                tab.page.goto("about:blank")
        assert len(headlines) == 9
        assert tab.faults() == []
        tab.page.click("a")
        room.until(tab.page.locator(".done").count)
        assert is_welcomed(Visitor(server.port, host=HOTSPOT))
        tab.page.clock.install()
        tab.page.goto(f"{server.url}welcome")
        room.until(tab.page.locator("a").count)
        with tab.page.expect_request("**/welcome/seen"):
            tab.page.clock.fast_forward(8000)
