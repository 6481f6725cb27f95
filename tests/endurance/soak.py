"""Random presses and taps in virtual time: python -m tests.endurance.soak [MOVES [SEED]]

Each evening offers one game in one language, and the evenings go round every pair of them. For
one half of it a crowd has phones, and the box restarts before each half.
"""

import gc
import random
import sys
import tempfile
from collections import Counter
from itertools import count, islice, product
from pathlib import Path

from device.games import GAMES, NIGHT
from device.language.names import SHIPPED
from device.store.store import Counter as Counts
from tests.endurance.crowd import Crowd
from tests.support.box import SimBox, venue
from tests.support.nights import WITH_THE_NIGHT, put_the_example

BUTTONS = {"a": 55, "down": 14, "up": 7, "left": 6, "right": 8, "b": 6, "menu": 4}
EVENING = 2000
DEAD_END = 300
"""Presses in a row that leave the very same screen up."""
LONGEST_TEXT = 20
TO_A_GAME = 15
LID_SHARE = 0.25
"""Of the moves, while there are phones."""


def resident_kib():
    gc.collect()
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0])


def stored_kib(folder):
    return sum(file.stat().st_size for file in folder.rglob("*")) // 1024


def unfilmed(box):
    """The script's film is no part of a box, and its frames would scatter the heap."""
    box.sim.oled.on_change = box.sim.matrix.on_change = None
    return box


def evenings():
    """The numbers of games and of languages have no common factor, so every pair comes up."""
    codes = list(SHIPPED)
    for number in count():
        game = WITH_THE_NIGHT[number % len(WITH_THE_NIGHT)]
        offered = GAMES[:1] if game == NIGHT else (game,)
        yield game, venue(games=offered, language=codes[number % len(codes)])


class Soak:
    """Counts moves by screen, and by game, language and whether there were phones."""

    def __init__(self, folder, seed):
        self.rng, self.screens, self.in_play = random.Random(seed), Counter(), Counter()
        self.box, self.packs = unfilmed(SimBox(folder / "data", seed)), folder / "packs"
        put_the_example(self.packs)
        self.crowd = Crowd(self.box, self.rng)
        self.moves = self._stuck = 0

    def evening(self, game, settings, moves):
        box, crowd = self.box, self.crowd
        box.box.saves.new_table()
        box.settings, box.packs = settings, self.packs if game == NIGHT else None
        for has_phones in self.rng.sample([True, False], 2):
            unfilmed(box.restart())
            crowd.after_a_restart()
            if has_phones:
                crowd.gather(self.rng.randint(2, 5))
            end = self.moves + moves // 2
            for turn in count():
                if turn % (EVENING // 20) == 0:
                    self._get_to_a_game(game)
                if has_phones and self.rng.random() > LID_SHARE:
                    self._count(crowd.move(), has_phones)
                else:
                    self._press()
                    self._count(1, has_phones)
                if self.moves >= end:
                    break
            crowd.go_home()

    def _get_to_a_game(self, game):
        """Chance alone can spend a whole evening in the menus and on the keyboard."""
        box = self.box
        if game == NIGHT and not (box.match and box.match.game.id == NIGHT):
            box.box.saves.close()
            self.crowd.host_a_night()
        for _ in range(TO_A_GAME):
            if not box.match:
                box.press("a")

    def _press(self):
        box, rng, before = self.box, self.rng, self.box.box.showing.screen
        [button] = rng.choices(list(BUTTONS), BUTTONS.values())
        if rng.random() < 0.15:
            box.tap(button)  # without waiting for anything
        else:
            box.press(button)
        if self._stuck > DEAD_END // 2 and before.takes_text:
            # Chance alone seldom finds the one key that ends typing, so back out instead.
            for _ in range(LONGEST_TEXT + 1):
                if box.box.showing.screen is before:
                    box.press("b")
        self._stuck = self._stuck + 1 if box.box.showing.screen is before else 0
        assert self._stuck < DEAD_END, f"no way out of {box.screen}: {box.text}"
        if rng.random() < 0.001:
            box.wait(rng.choice([200, 400, 1000, 2000]))

    def _count(self, moves, has_phones):
        box = self.box
        box.sim.buzzer.take_played()
        assert box.screen != "apology", "a bug: see the log"
        self.moves += moves
        self.screens[box.screen] += moves
        if box.match and moves:
            self.in_play[box.match.game.id, box.settings.venue.language, has_phones] += moves


def soak(moves, evening=EVENING, seed=1):
    """Returns the counts, and the sizes of memory and of the data folder after each evening."""
    with tempfile.TemporaryDirectory() as root:
        run, sizes = Soak(Path(root), seed), []
        for game, settings in islice(evenings(), moves // evening):
            run.evening(game, settings, evening)
            if evening >= EVENING:  # a short run is all warming up
                sizes.append((resident_kib(), stored_kib(run.box.folder)))
        assert "bug" not in Counts(run.box.store, "faults").counts()
        run.box.close()
    return run, sizes


if __name__ == "__main__":
    moves = int(sys.argv[1]) if sys.argv[1:] else 200_000
    run, sizes = soak(moves, seed=int(sys.argv[2]) if sys.argv[2:] else 1)
    print(f"{run.moves} presses and taps, {len(run.screens)} kinds of screen")
    print("Phones:", ", ".join(f"{n} {kind}" for kind, n in run.crowd.seen.most_common()))
    ways = Counter()
    for (game, _, has_phones), played in run.in_play.items():
        ways[game, has_phones] += played
    fewest = min(ways[way] for way in product(WITH_THE_NIGHT, (True, False)))
    print(f"{run.in_play.total()} in a game, at least {fewest} in each with phones and with none")
    print(f"{len({played[:2] for played in run.in_play})} pairs of a game and a language")
    early, late = sizes[len(WITH_THE_NIGHT) - 1], sizes[-1]
    for name, first, last in zip(("memory", "data folder"), early, late, strict=True):
        change = f"{last / first - 1:+.1%}"
        print(f"{name}: {first} KiB once every game was played, {last} KiB at the end ({change})")
    grew = any(last / first > 1.1 for first, last in zip(early, late, strict=True))
    sys.exit(grew or not fewest)
