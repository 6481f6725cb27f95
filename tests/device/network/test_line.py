"""The game's line and the keeper's loop, over a real socket."""

import socket
from queue import Queue
from threading import Thread

import pytest

from device.network import line
from device.network.__main__ import serve
from device.network.line import KeeperLine
from device.network.messages import State, Status, Wish

HOTSPOT = Wish("hotspot", "Tavern", "last orders", "GB")
PATIENCE = 30


class Granting:
    def __init__(self):
        self.wishes = []

    def wish_for(self, wish):
        self.wishes.append(wish)

    def step(self):
        wish = self.wishes[-1]
        return Status(State.OFF) if wish.mode == "off" else Status(State.UP, wish.name)


@pytest.fixture
def prepared():
    return []


@pytest.fixture
def keeper(tmp_path, monkeypatch, prepared):
    monkeypatch.setattr(line, "TRIES_EVERY", 0.01)
    monkeypatch.setattr(line, "GLANCE", 0.01)
    keeper = KeeperLine(lambda: prepared.append(True), tmp_path / "s", tmp_path / "folder")
    yield keeper
    keeper.close()


@pytest.fixture
def listener(tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
        listener.bind(str(tmp_path / "s"))
        listener.listen()
        yield listener


def serving(listener):
    keeping = Granting()
    (thread := Thread(target=serve, args=(listener, keeping), daemon=True)).start()
    return keeping, thread


def answer(keeper, wish):
    keeper.ask(wish, (told := Queue()).put)
    return told.get(timeout=PATIENCE)


def test_the_last_of_many_wishes_holds_and_off_ends_the_keeper(keeper, listener, prepared):
    keeping, thread = serving(listener)
    for number in range(20):
        keeper.ask(Wish("venue", str(number)), lambda status: None)
    assert answer(keeper, HOTSPOT) == Status(State.UP, "Tavern")
    assert answer(keeper, Wish()) == Status(State.OFF)
    thread.join(PATIENCE)
    assert (thread.is_alive(), keeping.wishes[-2:], prepared) == (False, [HOTSPOT, Wish()], [True])


def test_off_starts_no_keeper_but_reaches_one_that_has_run(keeper, listener, prepared, tmp_path):
    keeping, _ = serving(listener)
    keeper.ask(Wish(), pytest.fail)
    (tmp_path / "folder").mkdir()
    assert answer(keeper, Wish()) == Status(State.OFF)
    assert (keeping.wishes, prepared) == ([Wish()], [])


def test_a_keeper_that_cannot_be_reached_is_a_fault(keeper):
    assert answer(keeper, HOTSPOT) == Status(State.FAILED)


def test_a_keeper_that_has_died_is_told_the_wish_again(keeper, listener):
    keeper.ask(HOTSPOT, (told := Queue()).put)
    listener.accept()[0].close()
    serving(listener)
    assert told.get(timeout=PATIENCE) == Status(State.UP, "Tavern")
    answer(keeper, Wish())


@pytest.mark.parametrize("nonsense", [b"", b"\xff", b'{"mode": "on"}', b"[" * 2000])
def test_nonsense_changes_nothing(keeper, listener, nonsense):
    keeping, _ = serving(listener)
    answer(keeper, HOTSPOT)
    keeper.close()
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as stranger:
        stranger.connect(listener.getsockname())
        stranger.send(nonsense)
        assert stranger.recv(100) == b""
    answer(keeper, Wish())
    assert {*keeping.wishes} == {HOTSPOT, Wish()}
