"""The real server's process, with a stand-in for the game, and clients that are no browser."""

import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from websockets.sync.client import connect

from device.web.link import Link
from device.web.process import ServerProcess
from hal.sim.browser import BrowserBox
from tests.support.command import TAVERNBOX


def until(condition, timeout=15):
    """The first true result of `condition()`."""
    end = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < end, f"still not so after {timeout} s"
        time.sleep(0.01)
    return result


@contextmanager
def simulator(data, *more):
    command = [*TAVERNBOX, "sim", "--port", "0", "--no-open", "--data", data, *more]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    environment = os.environ | {"SOME_PASSWORD": "of the user's"}
    with subprocess.Popen(command, text=True, env=environment, **pipes) as process:
        try:
            process.url = re.search(r"http\S+", process.stdout.readline())[0]
            process.port = int(process.url.split(":")[2].strip("/"))
            yield process
        finally:
            process.terminate()


class EchoingPhones:
    """Notes what the game would be told, and sends each message back as {"echo": ...}."""

    def __init__(self):
        self.send = self.address = None
        self.heard, self.dropped, self.asked_for = [], [], []
        self.pictures = {}

    def serve(self, send, address):
        self.send, self.address = send, address

    def stop_serving(self):
        self.send = None

    def receive(self, client, address, message):
        self.heard.append((client, address, message))
        self.send(client, {"echo": message})

    def drop(self, client):
        self.dropped.append(client)

    def picture(self, name, seat):
        self.asked_for.append((name, seat))
        return self.pictures.get((name, seat))


class ServedBox(BrowserBox):
    """Simulated hardware behind the server. There is no loop: a posted job runs at once."""

    def __init__(self, port=0, host=None):
        super().__init__()
        self.server = ServerProcess(port, host)
        self.url = self.server.url
        self.start_the_game()

    def start_the_game(self, post=lambda job: job()):
        self.phones, server = EchoingPhones(), self.server
        self.link = Link(server.link, post, self.phones, server.players_address, self.open_tab)

    def close(self):
        self.link.close()
        self.server.close()

    @contextmanager
    def server_stopped(self):
        os.kill(self.server.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.server.pid, signal.SIGCONT)


class Visitor:
    """Somebody at the address `source`. To the server, all but 127.0.0.1 are other computers."""

    def __init__(self, port, source="127.0.0.1", host="127.0.0.1"):
        self._place, self._source = (host, port), (source, 0)

    def line(self):
        return socket.create_connection(self._place, 10, self._source)

    def ask(self, path, headers=None, method="GET"):
        """The status, the headers and the body."""
        with closing(HTTPConnection(*self._place, 10, self._source)) as connection:
            connection.request(method, path, headers=headers or {})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()

    def socket(self, path="/ws", **options):
        host, port = self._place
        return connect(f"ws://{host}:{port}{path}", sock=self.line(), **options)


def echoes(phone, message="hello"):
    phone.send(json.dumps(message))
    return json.loads(phone.recv(10)) == {"echo": message}
