"""What the room's phones do with the box's pages. Each works in its own network namespace."""

import json
import logging
import os
import site
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from glob import glob
from http.client import HTTPConnection
from secrets import token_hex
from threading import Thread

site.addsitedir(glob("/opt/tavernbox/current/lib/python3*/site-packages")[0])
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

logging.getLogger("websockets.client").disabled = True

SILENCE = 8
"""A page takes the box for gone after so long without a pong."""
tabs = {}


def _enter(place):
    """Only this thread."""
    with open(f"/run/netns/{place}") as namespace:
        os.setns(namespace, os.CLONE_NEWNET)


def _there(place, do):
    with ThreadPoolExecutor(1, initializer=_enter, initargs=[place]) as thread:
        return thread.submit(do).result()


def fetch(place, address, host, path):
    """The status, where it leads, and the start of the body."""

    def do():
        line = HTTPConnection(address, timeout=30)
        line.request("GET", path, headers={"Host": host})
        reply = line.getresponse()
        return reply.status, reply.getheader("Location"), reply.read(2000).decode(errors="replace")

    return _there(place, do)


def reaches(place, address, port):
    """Whether anything there takes a connection."""

    def do():
        with socket.socket() as line:
            line.settimeout(4)
            return line.connect_ex((address, port)) == 0

    return _there(place, do)


class Tab:
    """As a page does, it connects again and again, and greets with the token that it has kept."""

    def __init__(self, place, address, path, hello):
        self.place, self.address, self.path, self.hello = place, address, path, hello
        self.page, self.line, self.is_open = {}, None, True
        self.connections = self.taps_that_counted = self.taps_left = 0
        Thread(target=self._stay, daemon=True).start()

    def _stay(self):
        _enter(self.place)
        while self.is_open:
            with suppress(OSError, WebSocketException):
                self._converse()
            self.line, self.page = None, {}
            time.sleep(1)

    def _converse(self):
        waits = {"open_timeout": SILENCE, "ping_interval": 4, "ping_timeout": SILENCE}
        url, origin = f"ws://{self.address}{self.path}", f"http://{self.address}"
        with connect(url, origin=origin, proxy=None, close_timeout=1, **waits) as self.line:
            self.connections += 1
            self.line.send(json.dumps({"hello": self.hello}))
            while self.is_open:
                try:
                    self._take(json.loads(self.line.recv(timeout=0.5)))
                except TimeoutError:
                    self._play()

    def _take(self, message):
        self.hello["token"] = message.get("token", self.hello.get("token"))
        self.page = message.get("page", self.page)
        self.taps_that_counted += message.get("tapped", {}).get("counted", False)

    def _play(self):
        if self.taps_left and (choices := self.page.get("choices")):
            self.taps_left -= 1
            tap = {"tap": choices[0]["id"], "number": self.page["number"], "id": token_hex(4)}
            self.line.send(json.dumps(tap))


def open_tab(place, address, path, hello):
    close_tab(place)
    tabs[place] = Tab(place, address, path, hello)


def close_tab(place):
    if tab := tabs.pop(place, None):
        tab.is_open = False


def send(place, message):
    tabs[place].line.send(json.dumps(message))


def play(place, taps):
    """From now on it taps its first choice, so many times."""
    tabs[place].taps_left = taps


def look(place):
    tab = tabs[place]
    return {
        "page": tab.page,
        "token": tab.hello.get("token"),
        "connections": tab.connections,
        "taps": tab.taps_that_counted,
    }
