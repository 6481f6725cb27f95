"""The higher limits of a socket that the game has let in. The server's clock stands still."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from device.web import limits
from device.web.__main__ import run
from device.web.frames import Frame, FrameReader, Kind

CHUNK = bytes(limits.OWNERS_MESSAGE_BYTES)


def apart(coroutine):
    """Playwright may have a loop running on this thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, asyncio.wait_for(coroutine, 60)).result()


@asynccontextmanager
async def let_in(path, game_reads=True):
    """The owner's socket and a phone's. The game answers each message with an empty one."""

    async def game(reader, writer):
        frames = FrameReader(len(CHUNK))
        while data := await reader.read(len(CHUNK)):
            for kind, number, body in frames.feed(data):
                if kind is Kind.OPEN_OWNER:
                    writer.write(Frame(Kind.LET_IN, number).packed())
                if body == CHUNK and not game_reads:
                    await asyncio.Future()
                writer.write(Frame(Kind.MESSAGE, number).packed())

    listener = socket.create_server(("127.0.0.1", 0))
    url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
    linked = await asyncio.start_unix_server(game, path)
    server = asyncio.create_task(run(path, [listener.detach()], False, ""))
    async with connect(f"{url}/ws") as phone, connect(f"{url}/owner/ws") as owner:
        await owner.recv()
        await owner.send("hello")
        await owner.recv()
        yield owner, phone
    server.cancel()
    linked.close()


@pytest.mark.parametrize(
    ("message", "allowed"),
    [
        (b"1", limits.OWNERS_MESSAGES.burst - 1),
        (CHUNK, limits.OWNERS_BYTES.burst // len(CHUNK) - 1),
    ],
    ids=["messages", "bytes"],
)
def test_the_owner_may_send_a_whole_burst_and_no_more(monkeypatch, tmp_path, message, allowed):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)

    async def count_the_answers():
        answers = 0
        async with let_in(tmp_path / "link") as (owner, _):
            with suppress(ConnectionClosed):
                while answers <= allowed:
                    await owner.send(message)
                    await owner.recv()
                    answers += 1
        return answers

    assert apart(count_the_answers()) == allowed


def test_an_upload_to_a_busy_game_is_dropped_while_a_phone_may_still_send(tmp_path):
    async def upload():
        async with let_in(tmp_path / "link", game_reads=False) as (owner, phone):
            with pytest.raises(ConnectionClosed, match="The game is busy"):
                while True:
                    await owner.send(CHUNK)
                    await (await owner.ping())
            await phone.send("1")
            for _ in "before it is relayed", "and after":
                await (await phone.ping())

    apart(upload())
