"""The owner's routes and limits, against `tavernbox sim` itself."""

import json
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from device.web import limits
from device.web.files import PAGES
from device.web.frames import CHUNK_MARK
from tests.support.owners_files import CARDS, QUESTIONS, png
from tests.support.owners_socket import OwnersSocket
from tests.support.packs import as_csv, put, question_rows
from tests.support.served import Visitor, simulator, until

SECRET = "Zanzibar"
LARGE = as_csv(question_rows(3000)).encode()


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    folder = tmp_path_factory.mktemp("box")
    put(folder, "settings.toml", f'[venue]\nname = "{SECRET}"\n')
    put(folder / "packs", "Friday.csv", CARDS.replace("Sing", SECRET))
    put(folder / "packs", "mic.png", png("red"))
    with simulator(folder) as process:
        yield process.port


def code_of_the_end(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(10)
    return closed.value.rcvd.code


def test_no_route_gives_anything_of_the_owners_even_while_the_page_is_open(port):
    """Of what is asked for here, only the page's own file is there."""
    folders = ["/", "/owner/", "/web/", "/web/owner/", "/sim/", "/p/", "/j/", "/tv/", "/pictures/"]
    folders += [f"/pictures/{kind}/" for kind in ("own", "still/own", "photo")]
    files = ["settings.toml", "tavernbox.db", "packs/Friday.csv", "Friday.csv", "mic.png"]
    files += ["../packs/mic.png", quote("../../packs/mic.png", safe=""), "owners-page.txt"]
    with Visitor(port).socket("/owner/ws") as socket:
        owner = OwnersSocket(socket, port)
        for visitor in (Visitor(port), Visitor(port, "127.0.0.2")):
            paths = [f"{folder}{file}?token={owner.token}" for folder in folders for file in files]
            assert {path for path in paths if visitor.ask(path)[0] != 404} == set()
            for path in ("/owner", "/OWNER/BCDFGHJK", "/owner/files/"):
                assert visitor.ask(path)[2] == (PAGES / "owner.html").read_bytes()
            assert visitor.ask("/owner", method="POST")[0] == 405


def test_the_page_has_a_strict_policy_and_no_site_may_frame_it_or_open_its_socket(port):
    policy = Visitor(port).ask("/owner")[1]["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    assert policy.endswith("frame-ancestors 'none'") and "unsafe" not in policy
    with pytest.raises(InvalidStatus, match="403"):
        Visitor(port).socket("/owner/ws", origin="http://elsewhere.example")


@pytest.mark.parametrize(
    ("message", "code"),
    [(CHUNK_MARK + bytes(limits.MESSAGE_BYTES), 1009), (CHUNK_MARK + b"short", 1008)],
    ids=["large", "a chunk"],
)
def test_until_it_is_let_in_a_socket_has_a_phones_limits(port, message, code):
    with Visitor(port, "127.0.0.2").socket("/owner/ws") as socket:
        socket.send('{"hello": {"code": "BBBBBBBB", "let_in": true}}')
        assert json.loads(socket.recv(10))["page"].keys() == {"language", "door"}
        socket.send(message)
        assert code_of_the_end(socket) == code


def test_once_let_in_it_may_send_a_file_and_its_limits_end_with_the_page(port):
    with Visitor(port, "127.0.0.2").socket("/owner/ws") as socket:
        owner = OwnersSocket(socket, port)
        assert len(LARGE) > 2 * limits.BYTES.burst
        assert "3,000 questions" in owner.upload("Many.csv", LARGE)["said"]
        owner.send(leave=True)
        assert code_of_the_end(socket) == 1008


def test_even_the_owner_has_a_largest_message(port):
    with Visitor(port).socket("/owner/ws") as socket:
        OwnersSocket(socket, port).send(go=[])
        socket.send(CHUNK_MARK + bytes(limits.OWNERS_MESSAGE_BYTES))
        assert code_of_the_end(socket) == 1009


def test_a_box_that_is_killed_in_mid_upload_has_its_old_file_and_no_trace_of_the_new(tmp_path):
    old = put(tmp_path / "packs", "Many.csv", QUESTIONS)
    with simulator(tmp_path) as process, Visitor(process.port).socket("/owner/ws") as socket:
        owner = OwnersSocket(socket, process.port)
        owner.upload("Many.csv", LARGE, stop_at=1)
        process.kill()
    assert [*tmp_path.glob("uploads/*/*")]
    with simulator(tmp_path) as process, Visitor(process.port).socket("/owner/ws") as socket:
        socket.send(json.dumps({"hello": {"token": owner.token}}))
        assert "enter the owner's arrows" in json.loads(socket.recv(10))["page"]["door"]
        until(lambda: not (tmp_path / "uploads").exists())
    assert [(path, path.read_text()) for path in old.parent.iterdir()] == [(old, QUESTIONS)]
