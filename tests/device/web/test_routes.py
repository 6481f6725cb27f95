"""What the real server gives to whom."""

import gzip
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Timer

import pytest
from websockets.exceptions import InvalidStatus

from device.web.files import PAGES, SIMULATOR
from device.web.limits import PICTURE_CACHE_BYTES
from tests.support.served import ServedBox, Visitor, echoes, until

GZIP = {"Accept-Encoding": "gzip, deflate"}


def refusal(visitor, path, **options):
    with pytest.raises(InvalidStatus) as refused:
        visitor.socket(path, **options)
    return refused.value.response.status_code


def test_each_address_leads_to_its_page(owner, stranger):
    phone, tv = ((PAGES / name).read_bytes() for name in ("phone.html", "tv.html"))
    assert owner.ask("/?from=readme")[2] == (SIMULATOR / "index.html").read_bytes()
    assert stranger.ask("/")[2] == phone
    for visitor in owner, stranger:
        for path in "/p", "/p?as=2", "/p/bcdfg", "/j/bcdfg", "/J/BCDFG", "/web/phone.html":
            assert visitor.ask(path)[2] == phone
        for path in "/tv", "/TV/", "/tv/BCDFG":
            assert visitor.ask(path)[2] == tv


def test_the_box_itself_is_for_this_computer_whatever_the_headers_say(box, stranger):
    claims = {"Host": "localhost", "X-Forwarded-For": "127.0.0.1", "Forwarded": "for=127.0.0.1"}
    for path in "/sim/index.html", "/sim/main.js", "/sim/ws":
        assert stranger.ask(path, claims)[0] == 404
    assert refusal(stranger, "/sim/ws") == 404
    with stranger.socket() as phone:
        assert echoes(phone, {"button": "a", "down": True})
    assert box.hardware.buttons.wait(0) is None
    assert box.phones.heard[0][1] == "127.0.0.2"


def test_without_a_host_nothing_listens_on_another_address(box):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.9", box.server.port))


def test_the_players_address_has_their_pages_and_not_the_box():
    with closing(ServedBox(host="127.0.0.9")) as box:
        port = box.server.port
        player = Visitor(port, host="127.0.0.9")
        with player.socket() as phone:
            assert echoes(phone)
        assert box.phones.address == f"127.0.0.9:{port}"
        assert refusal(player, "/sim/ws") == 404
        with Visitor(port).socket("/sim/ws") as tab:
            assert "oled" in tab.recv(10)


@pytest.mark.parametrize("path", ["/", "/p", "/ws", "/sim/ws", "/pictures/common/logo"])
def test_a_foreign_host_or_origin_is_refused(box, owner, path):
    for header, value in [
        ("Host", "foreign.example"),
        ("Host", "localhost.foreign.example"),
        ("Host", "127.0.0.1; script-src *"),
        ("Host", "127.0.0.9"),
        ("Host", ""),
        ("Origin", "http://foreign.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
    ]:
        status, _, why = owner.ask(path, {header: value})
        assert (status, header in why.decode()) == (403, True)
    assert refusal(owner, path, origin="http://foreign.example") == 403
    assert box.phones.asked_for == []


def test_the_near_end_of_a_tunnel_is_not_foreign(owner):
    headers = {"Host": "localhost:9000", "Origin": "http://localhost:9000"}
    assert owner.ask("/sim/main.js", headers)[0] == 200


def test_a_page_may_load_only_our_own_files_and_only_ours_may_frame_it(owner):
    for path, framed_by in ("/", "'none'"), ("/p", "'self'"), ("/tv", "'self'"):
        headers = owner.ask(path)[1]
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
        assert (policy["default-src"], policy["frame-ancestors"]) == ("'none'", framed_by)
        sources = {source for rule in policy.values() for source in rule.split()}
        assert {source for source in sources if not source.startswith("ws://127.0.0.1:")} == {
            "'none'",
            "'self'",
        }
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_nothing_outside_the_pages_folders_is_served(owner):
    for folder in "/web", "/sim", "":
        for name in (
            "../routes.py",
            "%2e%2e/routes.py",
            "../simulator/main.js",
            f"{SIMULATOR}/main.js",
            "routes.py",
            "a" * 300 + ".js",
            "%00.js",
        ):
            assert owner.ask(f"{folder}/{name}")[0] == 404


def test_only_get_is_served(owner):
    assert owner.ask("/", method="DELETE")[0] == 405


def test_a_file_is_compressed_if_the_browser_likes_and_is_not_sent_twice(owner):
    plain = (SIMULATOR / "box.css").read_bytes()
    _, headers, body = owner.ask("/sim/box.css", GZIP)
    assert (headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", plain)
    assert owner.ask("/sim/box.css")[2] == plain
    known = {"If-None-Match": headers["ETag"]}
    assert owner.ask("/sim/box.css", known)[::2] == (304, b"")
    assert owner.ask("/sim/main.js", known)[0] == 200


def test_all_that_a_phone_could_load_before_joining_is_under_60_kb(stranger):
    files = [path for path in PAGES.glob("*.*") if path.name != "owner.html"]
    assert not [path for path in files if "owner/" in path.read_text("utf-8")]
    replies = [stranger.ask(f"/web/{path.name}", GZIP) for path in files]
    assert {status for status, _, _ in replies} == {200}
    assert sum(len(bytes(headers)) + len(body) for _, headers, body in replies) < 60_000


def test_the_game_is_asked_for_a_picture_once_in_each_colour(box, stranger):
    box.phones.pictures = {("deal/ace", None): b"plain", ("deal/ace", 2): b"red"}
    for _ in range(2):
        _, headers, body = stranger.ask("/pictures/deal/ace")
        assert (headers["Content-Type"], body) == ("image/gif", b"plain")
        assert stranger.ask("/pictures/deal%2Face?seat=2")[2] == b"red"
    assert box.phones.asked_for == list(box.phones.pictures)


def test_a_picture_that_was_missing_is_served_once_it_is_there(box, stranger):
    assert stranger.ask("/pictures/b%C3%A4r")[0] == 404
    box.phones.pictures["bär", None] = b"GIF" * 100_000
    assert stranger.ask("/pictures/b%C3%A4r")[2] == b"GIF" * 100_000


def test_a_bad_name_for_a_picture_never_reaches_the_game(box, stranger):
    for name in "", "../x", "%2e%2e%2Fx", "/x", "a%00", "a" * 201, "a?seat=-1", "a?seat=x":
        assert stranger.ask(f"/pictures/{name}")[0] == 404
    assert box.phones.asked_for == []


def test_the_picture_that_has_gone_unused_longest_makes_room(box, stranger):
    box.phones.pictures = {(name, None): bytes(PICTURE_CACHE_BYTES * 2 // 5) for name in "abc"}
    for name in "abacab":
        assert stranger.ask(f"/pictures/{name}")[0] == 200
    assert [name for name, _ in box.phones.asked_for] == [*"abcb"]


def test_the_next_game_is_asked_for_its_own_pictures(box, stranger):
    box.phones.pictures["logo", None] = b"old"
    assert stranger.ask("/pictures/logo")[2] == b"old"
    box.link.close()
    box.start_the_game()
    box.phones.pictures["logo", None] = b"new"
    until(lambda: box.phones.send)
    assert stranger.ask("/pictures/logo")[2] == b"new"


def test_a_picture_that_a_whole_room_asks_for_at_once_is_drawn_once(box, stranger):
    box.link.close()
    box.start_the_game(post=lambda job: Timer(0.3, job).start())
    box.phones.pictures["photo/1", None] = b"\xff\xd8 a photo"
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(stranger.ask, ["/pictures/photo/1"] * 16))
    assert {(status, headers["Content-Type"]) for status, headers, _ in replies} == {
        (200, "image/jpeg")
    }
    assert box.phones.asked_for == [("photo/1", None)]
