"""SIGKILL at random moments: python -m tests.endurance.crash [KILLS [SEED]]

Three kills in four fall on a box with phones, as `crash_with_phones` describes. For the rest,
the victim is the real `sim --script`. Each line that it prints is a result shown. After the kill,
the saved match must be the last one shown, or that one taken further by the press in flight.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from device.engine.log import MemoryLog
from device.engine.match import Match
from device.engine.report import report
from device.games import GAMES
from tests.endurance.crash_with_phones import Bar
from tests.support.box import SimBox
from tests.support.command import TAVERNBOX
from tests.support.nights import WITH_THE_NIGHT


def comparable(reply):
    return reply and json.loads(json.dumps(reply | {"events": None}))


def kill_once(folder, rng):
    """Returns the last match shown, if any was."""
    command = [*TAVERNBOX, "sim", "--script", "-", "--data", folder, "--seed", "1"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    shown = None
    with subprocess.Popen(command, **pipes) as victim:
        if rng.random() < 0.2:
            time.sleep(rng.uniform(0, 0.25))  # while it starts up
        else:
            assert json.loads(victim.stdout.readline())["screen"] == "resume"
            for _ in range(rng.randrange(12)):
                victim.stdin.write(b"a\n")
                shown = json.loads(victim.stdout.readline())["game"]
                if shown["over"]:
                    break
            else:
                victim.stdin.write(b"a\n")
                time.sleep(rng.uniform(0, 0.004))
        victim.kill()
        for line in victim.stdout.read().split(b"\n")[:-1]:
            shown = json.loads(line)["game"] or shown
    return comparable(shown)


def just_before(match):
    """As it stood before each of the box's own latest answers, and before the latest press.

    The box answers for itself to replace a timed question that the restart had cut off.
    """
    log = MemoryLog()
    log.steps = list(match.log.newest_first())[::-1]
    while log.steps[-1].entry.get("by_box"):
        log.steps.pop()
        yield comparable(report(Match(match.game, match.setup, log)))
    copy = Match(match.game, match.setup, log)
    copy.undo()
    yield comparable(report(copy))


def reopen(folder, shown):
    """Start again and check. Returns the match now saved, or None if it is over."""
    box = SimBox(folder)
    try:
        assert not box.store.db.rescues
        assert box.screen == "resume"
        box.press("a")
        saved = comparable(report(box.match))
        if saved != shown:
            assert shown in just_before(box.match), "a shown answer was lost"
        return None if saved["over"] else saved
    finally:
        box.close()


def crash_without_phones(kills, seed=1):
    rng, games = random.Random(seed), 0
    with tempfile.TemporaryDirectory() as root:
        for share, game in enumerate(GAMES):
            saved = None
            for _ in range(share, kills, len(GAMES)):
                if saved is None:
                    games += 1
                    folder = Path(root) / str(games)
                    box = SimBox(folder, seed=games).start(game)
                    saved = comparable(report(box.match))
                    box.close()
                saved = reopen(folder, kill_once(folder, rng) or saved)
    return games


def crash_with_phones(kills, seed=1):
    """Counts the games, and the kinds of moment that the kills met."""
    rng, seen = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as root:
        for share, game in enumerate(WITH_THE_NIGHT):
            bar = None
            for _ in range(share, kills, len(WITH_THE_NIGHT)):
                if not (bar and bar.is_on):
                    seen["games"] += 1
                    bar = Bar(Path(root) / str(seen["games"]), game, rng.randrange(10**6))
                bar.kill_once(rng, seen)
    return seen


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 1000
    seed, without = int(sys.argv[2]) if sys.argv[2:] else 1, kills // 4
    seen = crash_with_phones(kills - without, seed)
    print(f"{kills - without} kills with phones:", ", ".join(f"{n} {k}" for k, n in seen.items()))
    print(f"{without} kills with none: {crash_without_phones(without, seed)} games")
    print("It always started, and lost no seat and nothing that it had shown")
