"""Plays a rematch of any game at the modelled table."""

import random
import tempfile
from pathlib import Path

from device.box import text
from device.games import cover, load
from device.session.untold import MAP_KEY
from tests.pace.lid import TimedBox
from tests.pace.phones import TimedParty
from tests.pace.record import Record, pace_of
from tests.support.box import PLAIN
from tests.support.table import NAMES

TABLE = 6
LONGEST_GAME = 3 * 3600


def table_for(game):
    return min(TABLE, load(game).seats[-1])


def measure(game, phones=False, seeds=5, **more):
    return pace_of([play(game, phones, seed, **more) for seed in range(1, seeds + 1)])


def play(game, phones=False, seed=1, players=None, settings=PLAIN, **rows):
    """From the first question to the winner. `rows` are the set-up's, as in `SimBox.start`."""
    record, rng = Record(NAMES[: players or table_for(game)]), random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        box = TimedBox(Path(folder), seed, settings, lit=False)
        table = TimedParty(box) if phones else box
        if phones:
            table.seat(record.names, ["en"] * len(record.names))
        else:
            box.seat(*record.names)
        _set_up(box, game, len(record.names), rows)
        table.begin(record, rng)
        while not box.is_over:
            table.play()
            assert box.now < record.began + LONGEST_GAME, f"it does not end: {box.text}"
        box.close()
    return record


def _set_up(box, game, players, rows):
    if box.screen != "games" and box.press("a").screen == "table":
        box.choose(text.SAME_TABLE)
    if box.choose(cover(game).title).screen == "players":
        box.dial(players).press("a")
    for label, shown in rows.items():
        box.set(label.replace("_", " "), shown)
    box.box.saves.evening.taught += [f"{game}.{key}" for key in (*load(game).show.lessons, MAP_KEY)]
    box.choose(text.START)
    while box.screen == "introduction":
        box.press("a")
