"""Each limit, against the real server. Past it one client is dropped, and the others play on."""

import json
import socket
import struct
import time
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from device.web import limits
from tests.support.served import Visitor, echoes, until

OPENING = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.fixture(autouse=True)
def bystander(box):
    with Visitor(box.server.port, "127.0.0.3").socket() as phone:
        assert echoes(phone)
        box.phones.heard.clear()
        yield phone
        assert echoes(phone)


def why_dropped(phone):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            phone.recv(10)
    return closed.value.rcvd


def is_cut_off(line):
    with suppress(ConnectionError):
        while line.recv(65536):
            pass
    return True


def is_served(visitor):
    with suppress(ConnectionError):
        return visitor.ask("/nothing")[0] == 404
    return False


def hold(stack, visitor, count):
    """The last of them has surely been accepted, and so have those before it."""
    for _ in range(count - 1):
        stack.enter_context(visitor.line())
    assert echoes(stack.enter_context(visitor.socket()))


def test_a_message_may_have_4096_bytes_and_no_more(box, stranger):
    with stranger.socket() as phone:
        assert echoes(phone, "a" * (limits.MESSAGE_BYTES - 2))
        phone.send(json.dumps("a" * (limits.MESSAGE_BYTES - 1)))
        assert why_dropped(phone).code == 1009
    assert len(box.phones.heard) == 1


@pytest.mark.parametrize(
    "message", [" ", "{", "NaN", "[" * 4000, '"\\ud800"', b'"\xff"', "1e999"], ids=ascii
)
def test_what_is_not_json_drops_its_sender_and_never_reaches_the_game(box, stranger, message):
    with stranger.socket() as phone:
        with box.server_stopped():
            phone.send(message)
            phone.send("1")
        assert why_dropped(phone).reason == "That is not JSON."
    assert box.phones.heard == []
    assert len(until(lambda: box.phones.dropped)) == 1


def test_an_empty_message_keeps_the_line_alive_and_never_reaches_the_game(box, stranger):
    with stranger.socket() as phone:
        phone.send("")
        assert echoes(phone)
    assert len(box.phones.heard) == 1


def test_a_flood_is_cut_off_before_much_reaches_the_game(box, stranger):
    with stranger.socket() as phone:
        with box.server_stopped():
            for number in range(1000):
                phone.send(str(number))
        assert why_dropped(phone).reason == "Too many messages a second."
    until(lambda: box.phones.dropped)
    assert len(box.phones.heard) < 2 * limits.MESSAGES.burst


def test_after_a_flood_its_neighbours_still_get_in_and_connecting_again_gains_little(box, stranger):
    for messages in 1000, limits.MESSAGES.burst:
        with stranger.socket() as phone:
            with box.server_stopped():
                for number in range(messages):
                    phone.send(str(number))
            assert why_dropped(phone).reason == "Too many messages a second."
        with stranger.socket() as neighbour:
            assert all(echoes(neighbour) for _ in range(limits.MESSAGES_AFTER_A_FLOOD))


@pytest.mark.parametrize(
    "flood",
    [
        pytest.param(lambda phone: [phone.ping(str(n)) for n in range(500)], id="pings"),
        pytest.param(lambda phone: phone.send([""] * 500), id="empty parts"),
    ],
)
def test_a_flood_that_holds_no_message_is_cut_off_too(box, stranger, flood):
    with stranger.socket() as phone:
        with box.server_stopped():
            flood(phone)
        assert why_dropped(phone).reason == "Too many messages a second."


def test_a_client_that_keeps_to_the_rate_is_never_dropped(stranger):
    with stranger.socket() as phone:
        assert all(echoes(phone) for _ in range(limits.MESSAGES.burst))
        for _ in range(10):
            time.sleep(1 / limits.MESSAGES.each_second)
            assert echoes(phone)


def test_a_request_that_never_ends_is_cut_off_by_its_size(stranger):
    with stranger.line() as line, pytest.raises(ConnectionError):
        line.sendall(b"GET /p HTTP/1.1\r\n")
        for _ in range(100):
            line.sendall(b"Filler: " + b"a" * 4000 + b"\r\n")
        line.sendall(b"Host: 127.0.0.1\r\n\r\n")
        if not line.recv(1):
            raise ConnectionError


def test_silence_not_reading_and_not_answering_a_ping_each_end_a_connection(box, stranger):
    """In one test, so that the three waits overlap."""
    with stranger.line() as silent, stranger.line() as asleep, stranger.socket() as deaf:
        asleep.sendall(OPENING)
        stop_reading(box, deaf)
        client = box.phones.heard[0][0]
        box.phones.send(client, {"filler": "a" * (limits.UNREAD_BYTES - 100)})
        silent.settimeout(3 * limits.REQUEST_SECONDS)
        assert is_cut_off(silent)
        until(lambda: client in box.phones.dropped, limits.UNREAD_SECONDS)
        until(lambda: len(box.phones.dropped) == 2, limits.PING_SECONDS + 2 * limits.PONG_SECONDS)


def stop_reading(box, phone):
    """The phone was made with the default queue, and stops reading once that is full."""
    phone.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    phone.close_timeout = 0
    assert echoes(phone)
    for number in range(20):
        box.phones.send(box.phones.heard[0][0], {"filler": number})
    until(lambda: phone.recv_messages.paused)


def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(box, stranger, bystander):
    with stranger.socket() as deaf:
        stop_reading(box, deaf)
        client = box.phones.heard[0][0]
        for _ in range(8):
            box.phones.send(client, {"filler": "a" * (limits.UNREAD_BYTES // 2)})
            assert echoes(bystander)
        until(lambda: client in box.phones.dropped, limits.UNREAD_SECONDS / 2)


def test_one_address_has_only_so_many_connections(box, stranger):
    with ExitStack() as held:
        hold(held, stranger, limits.CONNECTIONS_FROM_ONE_ADDRESS)
        assert not is_served(stranger)
        assert is_served(Visitor(box.server.port, "127.0.0.4"))
    until(lambda: is_served(stranger))


def test_a_full_room_takes_nobody_else_but_this_computer(box, owner, stranger):
    with ExitStack() as held:
        places, each = limits.CONNECTIONS_IN_ALL - 1, limits.CONNECTIONS_FROM_ONE_ADDRESS
        for n, taken in enumerate(range(0, places, each), 1):
            hold(held, Visitor(box.server.port, f"127.0.1.{n}"), min(each, places - taken))
        assert not is_served(stranger)
        assert is_served(owner)
    until(lambda: is_served(stranger))


def test_this_computer_has_a_limit_of_its_own(owner, stranger):
    with ExitStack() as held:
        for _ in range(4):
            hold(held, owner, limits.CONNECTIONS_FROM_THIS_COMPUTER // 4)
        assert not is_served(owner)
        assert is_served(stranger)


def test_one_address_cannot_ask_for_files_without_end(box, stranger):
    served = next(n for n in range(20 * limits.NEW_CONNECTIONS.burst) if not is_served(stranger))
    assert served >= limits.NEW_CONNECTIONS.burst
    assert is_served(Visitor(box.server.port, "127.0.0.4"))
    until(lambda: is_served(stranger))


def test_one_address_cannot_open_sockets_without_end(stranger):
    def connect_many_times():
        for _ in range(limits.NEW_SOCKETS.burst):
            with stranger.socket():
                pass

    connect_many_times()
    with pytest.raises(InvalidStatus, match="429"):
        connect_many_times()


def test_connections_that_break_off_anywhere_leave_nothing_behind(box, stranger):
    for request in (
        b"",
        b"GET /p",
        b"\x16\x03\x01\x02\x00\x01\r\n\r\n",
        b"GET /p HTTP/1.0\r\n\r\n",
        b"GET /pictures/x HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET /ws HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"POST /p HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nabc",
        b"GET /p HTTP/1.1\r\nHost: localhost\r\n\r\n" * 2,
        OPENING,
        OPENING + b"\xff" * 20,
    ):
        for reset in 0, 1:
            with stranger.line() as line:
                line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))
                line.sendall(request)
    assert box.phones.heard == []

    def has_all_its_places():
        with ExitStack() as held:
            for _ in range(limits.CONNECTIONS_FROM_ONE_ADDRESS - 1):
                held.enter_context(stranger.line())
            return is_served(stranger)

    until(has_all_its_places)


def test_a_bad_message_from_the_simulators_page_is_answered_and_presses_nothing(box, owner):
    with owner.socket("/sim/ws") as tab:
        tab.send('{"button": "start", "down": true}')
        assert "A press looks like" in why_dropped(tab).reason
    assert box.hardware.buttons.wait(0) is None


def test_the_simulators_page_may_send_ten_times_as_much_and_no_more(box, owner):
    with owner.socket("/sim/ws") as tab:
        for _ in range(limits.SIMULATORS_MESSAGES.burst - 1):
            tab.send("")
        assert tab.ping().wait(10)
        with box.server_stopped():
            for _ in range(2 * limits.SIMULATORS_MESSAGES.burst):
                tab.send("")
        assert why_dropped(tab).reason == "Too many messages a second."


def test_an_allowance_refills_at_its_rate_up_to_its_burst(monkeypatch):
    now = 0
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    allowance = limits.Allowance(limits.Rate(4, 2), at_first=0)
    now = 1
    assert [allowance.take() for _ in range(3)] == [True, True, False]
    now = 100
    assert [allowance.take() for _ in range(5)] == [True] * 4 + [False]


def test_32_phones_behind_one_address_load_their_files_and_come_back_together(stranger):
    with ExitStack() as stack:
        for _ in range(32 * 3):
            stack.enter_context(stranger.line())
        for _ in "joining", "waking":
            with ExitStack() as room:
                phones = [room.enter_context(stranger.socket()) for _ in range(32)]
                assert all(map(echoes, phones))
                assert stranger.ask("/web/phone.js")[0] == 200
            time.sleep(0.1)  # for the server to see that they have gone
