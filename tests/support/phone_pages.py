"""The phone's and the TV's pages in a real browser, with the real server and a simulated box."""

import json
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from device.web.link import Link
from device.web.process import ServerProcess
from tests.support.needs import give_up

SMALL, USUAL, TV = (320, 568), (390, 750), (1920, 1080)
# A page takes no tap just after it has changed, and a whole game has hundreds of pages.
HURRY = "{ const now = performance.now.bind(performance); performance.now = () => now() * 1000 }"
AXE = Path(__file__).parents[2] / ".tools/node_modules/axe-core/axe.min.js"


class Room:
    """The box's time is virtual, and it only works while a test waits in `until`."""

    def __init__(self, browser, box, server=None):
        self.browser, self.box, self.tabs = browser, box, []
        self.server = server or ServerProcess(0)
        self.sent = {}
        """By its owner's name, the latest page of a game that the box has sent to a phone."""
        self._join_the_server()

    def _join_the_server(self):
        box, server = self.box.box, self.server
        serve = box.phones.serve

        def note(send, client, message):
            if "me" in message.get("page", {}):
                self.sent[message["page"]["me"]["name"]] = message["page"]
            send(client, message)

        box.phones.serve = lambda send, address: serve(partial(note, send), address)
        ends = box.phones, server.players_address, None, lambda: box.owners_page
        self._link = Link(server.link, box.inbox.post, *ends)

    @property
    def code(self):
        return self.box.box.phones.code

    @contextmanager
    def power_cut(self):
        self._link.close()
        yield
        self.box.restart()
        self._join_the_server()

    def close(self):
        for tab in self.tabs:
            tab.page.context.close()
        self._link.close()
        self.server.close()

    def until(self, condition, timeout=30):
        """The first true result of `condition()`."""
        end, pause = time.monotonic() + timeout, 2
        while True:
            self.box.box.handle(None)
            if result := condition():
                return result
            errors = [error for tab in self.tabs for error in tab.errors]
            assert not errors
            assert time.monotonic() < end, [tab.text for tab in self.tabs]
            self.tabs[0].page.wait_for_timeout(pause)
            pause = min(1.5 * pause, 40)  # or asking would slow the browser that it waits for

    def tab(self, size=SMALL, language="en", moving=False, hurried=True):
        width, height = size
        context = self.browser.new_context(
            viewport={"width": width, "height": height},
            locale=language,
            reduced_motion="no-preference" if moving else "reduce",
        )
        if hurried:
            context.add_init_script(HURRY)
        return Tab(self, context)

    def phone(self, name, **more):
        tab = self.tab(**more).open(f"j/{self.code}")
        tab.name = name
        tab.page.fill("[name=name]", name)
        tab.page.locator("form .primary").first.click()
        self.until(lambda: tab.kind != "door")
        return tab

    def tv(self, size=TV, **more):
        return self.tab(size, **more).open("tv")

    def owner(self, size=SMALL, **more):
        """The owner's page, opened with a code from the owner's menu."""
        tab = self.tab(size, **more)
        self.until(lambda: self.box.box.phones.door.address)
        self.box.read_on().owners_menu().choose("Owner's page")
        tab.open(f"owner/{self.box.box.one_time_code}")
        self.box.script.settle()
        return tab


@contextmanager
def room_for(browser, box):
    with closing(box), closing(Room(browser, box)) as room:
        yield room
        assert not [error for tab in room.tabs for error in tab.errors]


class Tab:
    """One open page. Those of one `context` share their storage."""

    def __init__(self, room, context):
        self.room, self.page, self.errors, self.name = room, context.new_page(), [], ""
        self.answers = []
        """What the box said of each tap."""
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        room.tabs.append(self)

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _hear(self, frame):
        message = json.loads(frame)
        self.answers += [message] if "done" in message else []
        self.answers += [message["tapped"]] if "tapped" in message else []

    def open(self, path):
        self.page.goto(self.room.server.url + path, wait_until="domcontentloaded")
        self.room.until(lambda: self.is_live)
        return self

    def go(self, section):
        """On the owner's page, by the section's key."""
        self.page.click(f'nav a[href="#/{section}"]')
        self.room.until(lambda: self.page.get_attribute("body", "data-place") == f"#{section}")
        return self

    def reload(self):
        return self.open(self.page.url.removeprefix(self.room.server.url))

    @property
    def is_live(self):
        return self.page.evaluate("document.body.dataset.link") == "live"

    @property
    def kind(self):
        return self.page.evaluate("document.querySelector('[data-kind]')?.dataset.kind")

    @property
    def text(self):
        return self.page.inner_text("#page")

    @property
    def number(self):
        return self.page.evaluate("document.body.dataset.number")

    @property
    def sent(self):
        return self.room.sent[self.name]

    def catch_up(self):
        self.room.until(lambda: self.is_live and self.number == self.sent["number"])
        return self

    def choose(self, choice):
        """With as many clicks as it takes: on its square, and on its button once or twice."""
        button = f'main button[data-id="{choice["id"]}"]'
        clicks = [button] * (2 if "cost" in choice else 1)
        if "square" in choice:
            shared = sum(other.get("square") == choice["square"] for other in self.sent["choices"])
            square = '[data-place="{},{}"]'.format(*choice["square"])
            clicks = [square, button] if shared > 1 or "cost" in choice else [square]
        self.catch_up().wait_until_at_rest()
        with self.answered():
            for selector in clicks:
                self.click(selector)
        assert self.answers[-1]["counted"]

    def click(self, selector):
        """With the mouse, so it misses what is covered, but without waiting for frames."""
        middle = """selector => {
            const element = document.querySelector(selector);
            element.scrollIntoView({block: "center"});
            const {x, y, width, height} = element.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }"""
        self.page.mouse.click(*self.page.evaluate(middle, selector))

    def faults(self):
        """What axe finds."""
        if not AXE.exists():
            give_up("not tested: axe-core is not in .tools, where .ci/run installs it")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        return [(fault["id"], fault["nodes"][0]["html"]) for fault in found]

    def button(self, label):
        return self.page.get_by_role("button", name=label).first

    def tap(self, *labels):
        """Each when it is there, and then until the box has answered."""
        for label in labels:
            self.room.until(self.button(label).count)
            with self.answered():
                self.button(label).click()
        return self

    @contextmanager
    def answered(self):
        before = len(self.answers)
        yield
        self.room.until(lambda: len(self.answers) > before)

    def wait_until_at_rest(self):
        """A click is aimed from outside the page, so nothing may move or be deaf any longer."""
        self.page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")

    def wait_for_pictures(self):
        self.room.until(lambda: self.page.evaluate("[...document.images].every(i => i.complete)"))


class Easel:
    """A tab that draws whichever message it is given. Only its pictures come from the box."""

    def __init__(self, room, path, size, **more):
        self.tab, self._socket, self.heard = room.tab(size, **more), None, []
        self.page = self.tab.page
        self.page.route_web_socket("**/ws", self._connect)
        self.page.goto(room.server.url + path)
        room.until(lambda: self.heard)
        self._shown = 0

    @property
    def taps(self):
        self.page.evaluate("0")  # which comes back after whatever the page has sent
        return [message for message in self.heard if "tap" in message]

    def hang_up(self):
        """And waits for the page to say hello again."""
        self.heard.clear()
        self._socket.close()
        self.tab.room.until(lambda: self.heard)

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(lambda text: text and self.heard.append(json.loads(text)))

    def show(self, page, same_number=False, **more):
        self._shown += not same_number
        page = {**page, "number": f"easel.{self._shown}"}
        self._socket.send(json.dumps({"page": page, **more}))
        self.tab.room.until(lambda: self.tab.is_live and self.tab.number == page["number"])
        self.tab.wait_for_pictures()
