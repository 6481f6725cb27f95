"""Seeded nonsense for the link's frames, the game's end of the link, and the routes."""

import random
import socket
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from device.web.frames import HEADER, Frame, FrameReader, Kind
from device.web.link import Link
from tests.support.pis_server import HOTSPOT, PisServer
from tests.support.served import EchoingPhones, Visitor, echoes

FRAMES = some.builds(Frame, some.sampled_from(Kind), some.integers(0, 2**64 - 1), some.binary())
BODIES = (
    *(b"", b"127.0.0.2", b"{}", b"7", b'"let me in"', b'["logo",1]', b"\0chunk", b"\xff"),
    *(b'"\\ud800"', b"[" * 4000, b"[" * 300 + b"]" * 300, b"9" * 4000, b"9" * 5000, b"1e999"),
    *(b'["\\ud800",null]', b'["logo",' + b"9" * 30 + b"]"),
)
PATH_PARTS = (
    *("/", "/", "/p", "/j/", "/tv", "/owner", "/ws", "/web/", "/pictures/", "/welcome", "/seen"),
    *("/generate_204", "phone.js", "..", "%", "%ff", "%00", "%ed%a0%80", "?", "?seat=", "&", "="),
    *("9" * 5000, "%f0%9f%8d%ba" * 200, "\0", "\r", "\t", "\\", "#", "é", "{host}", "a"),
)
HEADER_NAMES = ("Host", "Origin", "Upgrade", "Connection", "Accept", "Accept-Encoding")
HEADER_NAMES += ("If-None-Match", "Sec-WebSocket-Key", "Sec-WebSocket-Version", "Content-Length")
HEADER_VALUES = ("", ":", "{host}", "é", "websocket", "Upgrade", "13", "0", "gzip", "text/html")
HEADER_VALUES += (HOTSPOT, f"{HOTSPOT}:99999", "captive.apple.com", "[::1]", "a" * 5000)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(some.lists(FRAMES), some.integers(1, 40))
def test_frames_come_out_as_they_went_in_however_the_stream_is_cut(frames, length):
    stream, reader = b"".join(frame.packed() for frame in frames), FrameReader(10_000)
    pieces = [stream[start : start + length] for start in range(0, len(stream), length)]
    assert [frame for piece in pieces for frame in reader.feed(piece)] == frames


class Anything:
    """An owner's page, or a tab, that lets in whoever asks."""

    def __init__(self):
        self.open = {}

    def connect(self, client, address, send):
        assert client not in self.open
        self.open[client] = send

    def receive(self, client, message=None):
        if message == "let me in":
            self.open[client]({"let_in": True})

    def drop(self, client):
        del self.open[client]

    def close(self):
        pass


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_no_stream_of_frames_ends_the_link_or_leaves_a_client_behind(tmp_path):
    rng, path, page = random.Random(0), tmp_path / "link", Anything()
    kinds = [*Kind, Kind.OPEN_PAGE, Kind.OPEN_OWNER, *[Kind.MESSAGE] * 6]
    ends = EchoingPhones(), "", lambda send: Anything(), lambda: page
    with closing(Link(path, lambda job: job(), *ends)):
        for _ in range(500):
            with socket.socket(socket.AF_UNIX) as server, suppress(ConnectionError):
                server.settimeout(10)
                server.connect(str(path))
                for _ in range(20):
                    kind, body = rng.choice(kinds), rng.choice(BODIES)
                    body = body if kind in (Kind.MESSAGE, Kind.PICTURE) else BODIES[1]
                    server.sendall(Frame(kind, rng.randrange(4), body).packed())
                server.sendall(rng.randbytes(HEADER.size))
                server.shutdown(socket.SHUT_WR)
                while server.recv(65536):
                    pass
    assert page.open == {}


def test_no_request_is_a_fault_of_the_server_or_disturbs_a_phone(capfd):
    rng, statuses = random.Random(0), set()
    with (
        closing(PisServer()) as server,
        closing(Link(server.link, lambda job: job(), EchoingPhones(), "")),
        Visitor(server.port, "127.0.0.2", HOTSPOT).socket() as phone,
    ):
        for _ in range(800):
            path = rng.choice(PATH_PARTS[:12]) + "".join(
                rng.choices(PATH_PARTS, k=rng.randrange(4))
            )
            lines = [f"{rng.choice(['GET'] * 8 + ['HEAD', 'PUT'])} {path} HTTP/1.1"]
            lines += [f"Host: {rng.choice([HOTSPOT, HOTSPOT, 'tavern.lan'])}"]
            for name in rng.choices(HEADER_NAMES, k=rng.randrange(3)):
                lines.append(f"{name}: {rng.choice(HEADER_VALUES)}")
            with Visitor(server.port, "127.0.0.2", HOTSPOT).line() as line:
                line.sendall("\r\n".join([*lines, "", ""]).encode("latin-1"))
                with suppress(ConnectionError):
                    statuses.add(line.recv(12)[9:])
        assert echoes(phone)
    assert {b"200", b"302", b"403", b"404"} <= statuses
    assert not [status for status in statuses if status.startswith(b"5")]
    assert not capfd.readouterr().err
