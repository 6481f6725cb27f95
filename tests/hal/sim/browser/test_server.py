import json
import socket
import struct
import threading
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from hal.config import SoundConfig
from hal.sim.browser import BrowserBox
from hal.sim.browser.feed import MAX_TONES, Feed
from hal.sim.browser.keyboard import MAX_WAITING


def port(box):
    return urlsplit(box.url).port


def ask(box, method, path, body=None, headers=None):
    with closing(HTTPConnection("127.0.0.1", port(box), timeout=5)) as connection:
        connection.request(method, path, body, headers or {})
        reply = connection.getresponse()
        return reply.status, reply.headers, reply.read()


def test_the_page_is_served_on_loopback_and_may_load_only_its_own_files(box):
    assert urlsplit(box.url).hostname == box._server.socket.getsockname()[0] == "127.0.0.1"
    status, headers, body = ask(box, "GET", "/?from=readme")
    assert status == 200
    assert b"<title>Tavernbox</title>" in body
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]


def test_a_taken_port_raises_and_a_closed_box_frees_it(box):
    with pytest.raises(OSError, match="in use"):
        BrowserBox(port(box))
    ask(box, "GET", "/")
    box.close()
    with closing(BrowserBox(port(box))) as again:
        assert ask(again, "GET", "/")[0] == 200


def test_a_foreign_host_or_origin_is_refused_and_presses_nothing(box):
    box.keyboard.want_text(True)
    requests = [("GET", "/", None), ("GET", "/events", None)]
    requests += [("POST", "/buttons", "p 0 +a"), ("POST", "/text", "Ann")]
    for header, value in [
        ("Host", "foreign.example"),
        ("Host", "localhost.foreign.example"),
        ("Host", ""),
        ("Origin", "http://foreign.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
    ]:
        for request in requests:
            status, _, why = ask(box, *request, {header: value})
            assert (status, header in why.decode()) == (403, True)
    assert box.keyboard.take_text() == ""
    assert box.hardware.buttons.wait(0) is None


def test_the_near_end_of_a_tunnel_is_not_foreign(box):
    headers = {"Host": "localhost:9000", "Origin": "http://localhost:9000"}
    assert ask(box, "POST", "/buttons", "p 0 +a -a", headers)[0] == 200
    assert box.hardware.buttons.wait(0).button == "a"


def test_nothing_outside_the_page_folder_is_served(box):
    for path in "/../server.py", "/%2e%2e/server.py", "/server.py", "/page/index.html":
        assert ask(box, "GET", path)[0] == 404


def test_a_bad_report_presses_nothing_not_even_its_good_part(box):
    for body in b"", b"p 0 +a +start", b"p x +a", b"p 0 a", b"p 0 +a \xff", b"[" * 1000:
        assert ask(box, "POST", "/buttons", body)[0] == 400
    assert box.hardware.buttons.wait(0) is None


def test_an_oversized_or_unsized_body_is_refused_without_waiting_for_it(box):
    for length, status in ("1025", 413), ("-1", 411), ("many", 411), ("9" * 5000, 411):
        for path in "/buttons", "/text":
            assert ask(box, "POST", path, None, {"Content-Length": length})[0] == status


def test_typing_ends_a_wait_and_is_taken_once(box):
    box.keyboard.want_text(True)
    for text in "Zoë\b", "e\u200d花\n":
        assert ask(box, "POST", "/text", text.encode())[0] == 200
    start = time.monotonic()
    assert box.hardware.buttons.wait(20) is None
    assert time.monotonic() < start + 20
    box.keyboard.want_text(True)
    assert [box.keyboard.take_text() for _ in range(2)] == ["Zoë\be\u200d花\n", ""]


def test_text_never_reaches_a_later_screen(box):
    ask(box, "POST", "/text", "early")
    assert box.keyboard.take_text() == ""
    box.keyboard.want_text(True)
    ask(box, "POST", "/text", "late")
    box.keyboard.want_text(False)
    box.keyboard.want_text(True)
    assert box.keyboard.take_text() == ""


def test_bad_text_types_nothing_not_even_its_good_part(box):
    box.keyboard.want_text(True)
    for body in b"", b"a\xff", b"a\0", b"a\r", b"a\x1b[2J", b"a\xc2\x85", b"a\xed\xa0\x80":
        assert ask(box, "POST", "/text", body)[0] == 400
    assert box.keyboard.take_text() == ""


def test_text_that_the_box_does_not_take_is_bounded_and_kept(box):
    box.keyboard.want_text(True)
    assert [ask(box, "POST", "/text", text)[0] for text in ("a" * MAX_WAITING, "b")] == [200, 429]
    assert box.keyboard.take_text() == "a" * MAX_WAITING


def test_dropped_connections_print_nothing_and_leave_no_thread(box, capfd):
    before = set(threading.enumerate())
    for request in (
        b"",
        b"GET /ev",
        b"GET /events HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"POST /buttons HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\np 0 +a",
    ):
        for reset in (0, 1):
            with socket.create_connection(("127.0.0.1", port(box))) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))
                client.sendall(request)
    assert ask(box, "GET", "/")[0] == 200
    end = time.monotonic() + 10
    while set(threading.enumerate()) - before:
        assert time.monotonic() < end
        box.hardware.oled.sleep(False)
        time.sleep(0.01)
    assert capfd.readouterr() == ("", "")
    assert box.hardware.buttons.wait(0) is None


def test_tones_that_nobody_could_hear_are_not_kept(box):
    buzzer = box.hardware.buzzer
    buzzer.play([(111, 50)])
    with closing(HTTPConnection("127.0.0.1", port(box), timeout=5)) as connection:
        connection.request("GET", "/events")
        with connection.getresponse() as stream:
            messages = (json.loads(line[5:]) for line in stream if line.strip())
            assert next(messages)["tones"] == []
            buzzer.configure(SoundConfig(volume=0))
            buzzer.play([(222, 50)])
            buzzer.configure(SoundConfig(volume=1))
            buzzer.play([(333, 50)])
            assert next(filter(None, (message["tones"] for message in messages))) == [[333, 50]]
    assert buzzer.take_played() == []


def test_a_slow_page_gets_one_picture_and_a_bounded_run_of_tones():
    view = {"frame": 0}
    feed = Feed(view.copy)
    with closing(feed.follow()) as messages:
        next(messages)
        for number in range(1, 3001):
            view["frame"] = number
            feed.play([(number, 1)])
        message = next(messages)
        assert message["view"] == {"frame": 3000}
        assert message["tones"] == [(number, 1) for number in range(3001 - MAX_TONES, 3001)]
        feed.play([(1, 1)])
        feed.hush()
        feed.play([(2, 1)])
        assert next(messages) == {"view": view, "hush": True, "tones": [(2, 1)]}
