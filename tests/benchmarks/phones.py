"""Eight phones on loopback, beside boardgame.io's server with eight clients.

The servers take turns for 300 taps. Ours plays a real game in eight languages, with saves unsynced
and its clock moved on past news that turns by itself. boardgame.io's game does nothing. Round
trips are counted after TCP's own, and bytes as Chromium counts them.
"""

import sys
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from time import monotonic, sleep

from tests.benchmarks import phone_servers
from tests.benchmarks.figure import Figure
from tests.benchmarks.phone_lines import Phone
from tests.benchmarks.phone_servers import Ours, Theirs, running
from tests.benchmarks.resting import spent
from tests.support.browser import chromium

GAMES = ("deal", "dungeon")
"""Trading Card Dungeon seats only four."""
TAPS, WARM_UP = 300, 20
PRESSES, PRESS_ROUNDS = 200, 3
PAUSE = 0.03
RESTING_SECONDS = 45
PEER = "boardgame.io"


def percentile_99(values):
    return quantiles(values, n=100)[-1]


def peak_memory(pid):
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def taps(game):
    """The two take turns, so that both meet the machine in the same mood."""
    with Ours(game) as ours, Theirs() as theirs:
        times = {ours: [], theirs: []}
        while len(times[ours]) < WARM_UP + TAPS:
            for server, taken in times.items():
                taken.extend(filter(None, [server.tap()]))
                sleep(PAUSE)
        return [(taken[WARM_UP:], peak_memory(each.server_pid)) for each, taken in times.items()]


def presses(with_phones):
    """The same eight play the same game either way."""
    with Ours() as ours:
        flooder, _deaf, *readers = ours.lines
        ours.lines = readers if with_phones else []
        if with_phones:
            flooder.close()
            arguments = ["flood", str(ours.port), flooder.source, flooder.token]
            command = [sys.executable, "-m", phone_servers.__name__, *arguments]
            ours.enter_context(running(command)).stdout.readline()
        else:
            for phone in flooder, _deaf, *readers:
                phone.close()
        times = []
        for _ in range(PRESSES):
            sleep(PAUSE)
            times.append(ours.press())
        return times


def kilobytes_before_joining(port):
    """As Chromium counts them, headers included, until the page asks for a name."""
    with chromium() as browser:
        page, sizes = browser.new_page(), []
        network = page.context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        network.on(
            "Network.webSocketFrameReceived",
            lambda frame: sizes.append(len(frame["response"]["payloadData"].encode())),
        )
        network.send("Network.enable")
        page.goto(f"http://127.0.0.1:{port}/p")
        page.get_by_role("textbox").first.wait_for()
        page.wait_for_load_state("networkidle")
        return sum(sizes) / 1000


def round_trips_of_a_returning_phone(ours):
    asked = ours.to_act()
    with closing(Phone(ours.port, asked.source, token=asked.token)) as again:
        assert again.page["choices"] == asked.page["choices"]
        return again.round_trips


def at_rest(ours, theirs, alone):
    """`alone` is a box at the same question, whose phones have left."""
    pids = ours.server_pid, theirs.server_pid, ours.game_pid, alone.game_pid
    ours.catch_up()
    before, began, messages = [spent(pid) for pid in pids], monotonic(), 0
    while monotonic() < began + RESTING_SECONDS:
        sleep(1)
        messages += ours.catch_up()
        theirs.catch_up()
    wakes = [[spent(pid)[1] - earlier] for pid, (_, earlier) in zip(pids, before, strict=True)]
    keep_alives = sum(phone.keep_alives for phone in ours.lines)
    name, unit = f"A table at rest for {RESTING_SECONDS} s", "wake-ups"
    yield Figure(f"{name}, sent", "keep-alives", [messages], [keep_alives], "messages", 0)
    yield Figure(f"{name}, the server", PEER, *wakes[:2], unit)
    yield Figure(f"{name}, the game", "with no phones", *wakes[2:], unit)


def figures():
    memory = []
    for game in GAMES:
        (ours, our_memory), (theirs, their_memory) = taps(game)
        memory.append((our_memory, their_memory))
        for name, pick, at_most in ("99th percentile", percentile_99, 3), ("median", median, None):
            name = f"A tap to the last of eight phones, {name}, {game}"
            yield Figure(name, PEER, [pick(ours)], [pick(theirs)], "ms", at_most)
    yield Figure("The server's peak memory", PEER, *zip(*memory, strict=True), "MiB", 0.5)

    rounds = [(presses(True), presses(False)) for _ in range(PRESS_ROUNDS)]
    for name, pick in ("median", median), ("99th percentile", percentile_99):
        name = f"A press with eight phones, one flooding and one not reading, {name}"
        crowded, alone = (list(map(pick, times)) for times in zip(*rounds, strict=True))
        yield Figure(name, "with none", crowded, alone, "ms", 2)

    with Ours() as ours, Theirs() as theirs, Ours() as alone:
        for phone in alone.lines:
            phone.close()
        trips, loaded = round_trips_of_a_returning_phone(ours), kilobytes_before_joining(ours.port)
        yield Figure("A returning phone, to its question", "the budget", [trips], [2], "trips", 1)
        yield Figure("Loaded before a phone can join", "the budget", [loaded], [60], "kB", 1)
        yield from at_rest(ours, theirs, alone)
