"""The owner's page over a real socket to `tavernbox sim`, with no browser."""

import json
from itertools import count

from device.web.frames import CHUNK_MARK
from tests.support.owners_page import pieces_in
from tests.support.served import Visitor, until


def one_time_code(port):
    """As the simulator's own page gets it."""
    with Visitor(port).socket("/sim/ws") as tab:
        tab.send('{"owner": true}')
        return until(lambda: json.loads(tab.recv(10))["view"]["one_time"])


class OwnersSocket:
    """Let in, and at the Files section."""

    def __init__(self, socket, port):
        self.socket, self.page, self._tickets = socket, {}, count(1)
        self.send(hello={"code": one_time_code(port), "place": ["files"]})
        self.token = self.await_("token")["token"]

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def await_(self, *keys):
        while True:
            message = json.loads(self.socket.recv(60))
            self.page = message.get("page", self.page)
            if message.keys() & keys:
                return message

    def upload(self, name, data, stop_at=None):
        """Returns how it ended. With `stop_at`, it returns once so many bytes are written."""
        place = next(p for _, p in pieces_in(self.page["pieces"]) if p["kind"] == "upload")
        self.send(upload=place["id"], ticket=next(self._tickets), name=name, size=len(data))
        sent = chunk = ahead = 0
        while "got" in (message := self.await_("got", "done")):
            chunk, ahead = message.get("chunk", chunk), message.get("ahead", ahead)
            if stop_at is not None and message["got"] >= stop_at:
                break
            while sent < min(len(data), message["got"] + chunk * ahead):
                self.socket.send(CHUNK_MARK + data[sent : sent + chunk])
                sent += chunk
        return message
