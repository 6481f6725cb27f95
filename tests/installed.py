"""Plays a game by two phones through the real server of an installed Tavernbox.

.ci/installs runs it with that environment's `python -I`, so nothing comes from the clone.
"""

import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

PAGES = ("", "p", "tv", "owner", "web/welcome.html")
GUESTS = {"Ada": "en", "Zoë": "de"}
MOST_SECONDS = 120
THINKING = 0.1
"""Well within the rate that the server allows a phone."""


def fetch_every_page(url):
    fetch = build_opener(ProxyHandler({})).open
    for page in PAGES:
        html = fetch(url + page).read().decode()
        files = re.findall(r'(?:src|href)="/((?:sim|web)/.+?)"', html)
        assert files and all(fetch(url + name).read() for name in files), page


def socket_at(url, path):
    return connect(url.replace("http", "ws") + path, origin=url.rstrip("/"), proxy=None)


def first(line, wanted):
    """The first true value that `wanted` finds in a message."""
    end = time.monotonic() + MOST_SECONDS
    while not (found := wanted(json.loads(line.recv(end - time.monotonic())))):
        assert time.monotonic() < end, "it never came"
    return found


def table_code(url):
    """As the simulator's own page is told it."""
    with socket_at(url, "sim/ws") as line:
        return first(line, lambda message: message.get("view", {}).get("table"))


def join(line, code, name):
    """Returns its first page at the table."""
    line.send(json.dumps({"hello": {"role": "phone", "languages": [GUESTS[name]]}}))
    line.send(json.dumps({"join": {"code": code, "name": name}}))
    return first(line, lambda message: "me" in message.get("page", {}) and message["page"])


def play(line, page):
    """Taps its first choice until it is shown the result. Returns how many taps counted."""
    taps, end = 0, time.monotonic() + MOST_SECONDS
    while page["kind"] != "result":
        assert time.monotonic() < end, page
        try:
            message = json.loads(line.recv(THINKING))
            page = message.get("page", page)
            taps += message.get("tapped", {}).get("counted", False)
        except TimeoutError:
            if page.get("choices"):
                tap = {"tap": page["choices"][0]["id"], "number": page["number"]}
                line.send(json.dumps(tap | {"id": token_hex(4)}))
    return taps


def play_a_game(url):
    code = table_code(url)
    with ExitStack() as stack, ThreadPoolExecutor(len(GUESTS)) as phones:
        lines = [stack.enter_context(socket_at(url, "ws")) for _ in GUESTS]
        pages = [join(line, code, name) for line, name in zip(lines, GUESTS, strict=True)]
        return [*phones.map(play, lines, pages)]


def main():
    tavernbox = Path(sys.executable).with_name("tavernbox")
    with TemporaryDirectory() as data:
        command = [tavernbox, "sim", "--port", "0", "--no-open", "--seed", "1", "--data", data]
        with subprocess.Popen(command, text=True, stdout=subprocess.PIPE) as box:
            try:
                url = re.search(r"http\S+", box.stdout.readline())[0]
                fetch_every_page(url)
                taps = play_a_game(url)
            finally:
                box.terminate()
        assert Path(data, "packs", "example-night.csv").exists()
        report = subprocess.check_output([tavernbox, "report", "--json", "--data", data])
    [game] = json.loads(report)
    assert game["players"] == len(GUESTS) and game["ending"] in ("won", "no winner"), game
    assert all(taps), taps
    print(f"Two phones played {game['game']} to its end in {sum(taps)} taps")


if __name__ == "__main__":
    main()
