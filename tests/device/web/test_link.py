"""The game and the server outlive each other, and the game never waits."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue

import pytest
from websockets.exceptions import ConnectionClosed

from device.box import text
from device.web.frames import HEADER, Frame, FrameReader, Kind
from device.web.link import MOST_CLIENTS, WAITING_JOBS, Link
from device.web.sender import BACKLOG_BYTES
from tests.support.command import TAVERNBOX
from tests.support.served import EchoingPhones, ServedBox, Visitor, echoes, until


def joined(box, phone):
    """The name by which the game knows it."""
    assert echoes(phone)
    return box.phones.heard[-1][0]


def test_the_game_hears_who_said_what_and_who_has_gone(box, stranger):
    with stranger.socket() as phone, stranger.socket() as other:
        first, second = joined(box, phone), joined(box, other)
        box.phones.send(second, {"page": {"title": text.START(), "square": (1, 2)}})
        assert json.loads(other.recv(10)) == {"page": {"title": "Start", "square": [1, 2]}}
        assert echoes(phone, "Зоя 🍺")
        assert box.phones.heard[-1] == (first, "127.0.0.2", "Зоя 🍺")
    until(lambda: sorted(box.phones.dropped) == sorted([first, second]))


def test_the_game_can_drop_a_client_after_a_last_word(box, stranger):
    with stranger.socket() as phone:
        client = joined(box, phone)
        box.phones.send(client, {"token": None, "close": True})
        assert json.loads(phone.recv(10)) == {"token": None}
        with pytest.raises(ConnectionClosed):
            phone.recv(10)
    until(lambda: box.phones.dropped == [client])


def test_a_killed_server_is_started_again_on_the_same_port(box, stranger):
    with stranger.socket() as phone:
        client, send, first = joined(box, phone), box.phones.send, box.server.pid
        os.kill(first, signal.SIGKILL)
        send(client, {"page": "for nobody"})
        with pytest.raises(ConnectionClosed):
            phone.recv(10)
    with stranger.socket() as phone:
        assert echoes(phone)
        send(client, {"page": "for a client of the dead server"})
        assert echoes(phone)
    assert box.server.pid != first


def test_the_server_finds_a_game_that_starts_again(box, stranger):
    first = box.server.pid
    with stranger.socket() as phone:
        assert echoes(phone)
        box.link.close()
        with pytest.raises(ConnectionClosed, match="starting again"):
            phone.recv(10)
    assert stranger.ask("/pictures/logo")[0] == 503
    box.start_the_game()
    with stranger.socket() as phone:
        assert echoes(phone)
    assert box.server.pid == first


def test_a_slow_server_gets_the_latest_page_and_everything_that_is_not_a_page(box, stranger):
    with stranger.socket(max_queue=None) as phone:
        client, filler = joined(box, phone), "a" * 2000
        with box.server_stopped():
            for number in range(5000):
                extra = {"tapped": number} if number % 1000 == 500 else {}
                box.phones.send(client, {"page": [number, filler], **extra})
        got = [json.loads(phone.recv(10))]
        while got[-1]["page"][0] < 4999:
            got.append(json.loads(phone.recv(10)))
    numbers = [message["page"][0] for message in got]
    assert numbers == sorted(numbers)
    assert len(numbers) < 500
    assert [each["tapped"] for each in got if "tapped" in each] == list(range(500, 5000, 1000))


def test_a_server_that_has_hung_is_hung_up_on_and_not_queued_for(box, stranger):
    with stranger.socket(max_queue=None) as phone:
        client, send = joined(box, phone), box.phones.send
        with box.server_stopped():
            for _ in range(2 * BACKLOG_BYTES // 10_000):
                send(client, {"token": "a" * 10_000})
            until(lambda: box.phones.send is None)
    until(lambda: box.phones.send)
    with stranger.socket() as phone:
        assert echoes(phone)


def test_a_busy_loop_is_posted_only_a_few_jobs_and_loses_none(box, stranger):
    jobs = SimpleQueue()
    box.link.close()
    box.start_the_game(jobs.put)
    jobs.get(timeout=10)()
    with stranger.socket(max_queue=None) as phone:
        for number in range(30):
            phone.send(str(number))
        until(lambda: jobs.qsize() == WAITING_JOBS)
        time.sleep(0.2)
        assert jobs.qsize() == WAITING_JOBS
        for _ in range(30):
            jobs.get(timeout=10)()
        assert [message for _, _, message in box.phones.heard] == list(range(30))


def test_clients_of_a_game_that_has_hung_are_dropped_and_not_queued_for(box, owner):
    box.link.close()
    box.start_the_game(lambda job: None)
    with pytest.raises(ConnectionClosed, match="The game is busy"):
        for _ in range(100):
            with owner.socket() as phone:
                for _ in range(10):
                    phone.send(json.dumps("a" * 4000))
                with suppress(TimeoutError):
                    phone.recv(0.05)


@pytest.mark.parametrize(
    "nonsense",
    [
        pytest.param(HEADER.pack(Kind.MESSAGE, 1, 2**31), id="a huge frame"),
        pytest.param(HEADER.pack(99, 1, 0), id="an unknown kind"),
        pytest.param(Frame(Kind.PICTURE, 1, b'[1, "x"]').packed(), id="a bad picture"),
        pytest.param(Frame(Kind.OPEN_SIMULATOR, 1).packed(), id="the buttons of a real box"),
        pytest.param(
            b"".join(Frame(Kind.OPEN_PAGE, n, b"::1").packed() for n in range(MOST_CLIENTS + 1)),
            id="clients without end",
        ),
    ],
)
def test_a_server_that_talks_nonsense_is_hung_up_on_and_the_next_is_heard(tmp_path, nonsense):
    path, phones = tmp_path / "link", EchoingPhones()
    hello = Frame(Kind.OPEN_PAGE, 1, b"127.0.0.2").packed() + Frame(Kind.MESSAGE, 1, b"7").packed()
    with closing(Link(path, lambda job: job(), phones, "")):
        for said, answers in (nonsense, []), (hello, [Frame(Kind.MESSAGE, 1, b'{"echo":7}')]):
            with socket.socket(socket.AF_UNIX) as server:
                server.settimeout(10)
                server.connect(str(path))
                server.sendall(said)
                assert FrameReader(100).feed(server.recv(100)) == answers


def test_frames_may_arrive_a_byte_at_a_time():
    frames, reader = [Frame(Kind.MESSAGE, 2**40, b"{}"), Frame(Kind.CLOSE, 1)], FrameReader(2)
    stream = b"".join(frame.packed() for frame in frames)
    assert [frame for byte in stream for frame in reader.feed(bytes([byte]))] == frames


def test_closing_leaves_no_process_thread_or_socket():
    before = set(threading.enumerate())
    with closing(ServedBox()) as box, Visitor(box.server.port).socket("/sim/ws") as tab:
        assert tab.recv(10)
        assert box.server.link.parent.stat().st_mode & 0o077 == 0
    assert not Path(f"/proc/{box.server.pid}").exists()
    assert not box.server.link.parent.exists()
    until(lambda: not set(threading.enumerate()) - before)
    ServedBox(box.server.port).close()


def test_at_rest_the_server_does_not_wake(box, owner, stranger):
    def wakes():
        status = Path(f"/proc/{box.server.pid}/status").read_text()
        return int(status.partition("\nvoluntary_ctxt_switches:")[2].split()[0])

    with stranger.socket() as phone, owner.socket("/sim/ws") as tab:
        assert echoes(phone)
        assert tab.recv(10)

        def sleeps_for_a_while():
            before = wakes()
            time.sleep(1.5)
            return wakes() == before

        until(sleeps_for_a_while)


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", *map(str, arguments)]
    done = subprocess.run(command, input="a\n", capture_output=True, text=True, check=True)
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_the_server_loads_nothing_of_the_game():
    modules = imported_by("-m", "device.web", "--help")
    assert "websockets.asyncio.server" in modules
    ours = {name for name in modules if name.startswith(("device.", "hal", "PIL", "sqlite3"))}
    assert {name for name in ours if not name.startswith(("device.web", "device.network"))} == set()


def test_a_box_with_no_server_loads_none_of_it(tmp_path):
    modules = imported_by(*TAVERNBOX[1:], "sim", "--script", "-", "--data", tmp_path)
    modules |= imported_by("-c", "import device.cli.pi")
    assert "device.box.loop" in modules
    assert not {name for name in modules if name.startswith(("device.web", "websockets"))}
