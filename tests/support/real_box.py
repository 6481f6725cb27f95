"""`tavernbox sim` in a process of its own, which can be killed, with its pages in a browser."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from types import SimpleNamespace

from tests.support.command import TAVERNBOX
from tests.support.phone_pages import Room
from tests.support.served import Visitor

BETWEEN_PRESSES = 0.15
PAST_THE_GUARD = 0.5


class RealRoom(Room):
    """Its time is real. The lid is reached as the simulator's own page reaches it."""

    def __init__(self, browser, folder):
        self.browser, self._folder, self.tabs, self._port = browser, folder, [], 0
        self._switch_on()

    def _switch_on(self):
        options = ["--port", str(self._port), "--no-open", "--seed", "1", "--data", self._folder]
        self._box = subprocess.Popen([*TAVERNBOX, "sim", *options], stdout=subprocess.PIPE)
        url = re.search(r"http://\S+:(\d+)/", self._box.stdout.readline().decode())
        self.server, self._port = SimpleNamespace(url=url[0]), int(url[1])

    def _kill(self):
        self._box.kill()
        self._box.communicate()  # its server has the same pipe, and ends with it

    @contextmanager
    def power_cut(self):
        self._kill()
        self.until(lambda: not any(tab.is_live for tab in self.tabs))
        yield
        self._switch_on()

    def close(self):
        for tab in self.tabs:
            tab.page.context.close()
        self._kill()

    def until(self, condition, timeout=60):
        end = time.monotonic() + timeout
        while not (result := condition()):
            assert time.monotonic() < end, [self.lid()["words"], *(tab.text for tab in self.tabs)]
            self.tabs[0].page.wait_for_timeout(20)
        return result

    def lid(self, *messages):
        """What the box shows, once it has been sent these."""
        with Visitor(self._port).socket("/sim/ws", max_queue=None) as socket:
            view = json.loads(socket.recv(30))["view"]
            for message in messages:
                socket.send(json.dumps(message))
                time.sleep(BETWEEN_PRESSES / 2)
            return view

    def press(self, *buttons):
        time.sleep(PAST_THE_GUARD)
        self.lid(*({"button": name, "down": down} for name in buttons for down in (True, False)))

    @property
    def code(self):
        return self.lid()["table"]

    def owner(self, size):
        tab = self.tab(size)
        self.lid({"owner": True})
        return tab.open(f"owner/{self.until(lambda: self.lid()['one_time'])}")
