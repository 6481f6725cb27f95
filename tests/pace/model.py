"""Plays a rematch of any game at the modelled table.

The real box runs on the simulator's clock, with the pages that real phones would be sent. The
lessons have been taught, and the set-up is not counted. People give the answers of the game's bot,
and steer there by the fewest arrows. In a round on phones they answer at random, side by side. On
a question they read only what is new. Nobody skips an animation, and a timer runs to its end.
"""

import random
import tempfile
from itertools import cycle
from math import inf
from pathlib import Path

from device.box import text
from device.games import cover, load
from device.session.teaching import MAP_KEY
from tests.pace.lid import TimedBox
from tests.pace.phones import TimedParty
from tests.pace.record import Record, pace_of
from tests.support.table import NAMES

TABLE = 6
LONGEST_GAME = 3 * 3600


def table_for(game):
    return min(TABLE, load(game).seats[-1])


def measure(game, phones=False, seeds=5, **more):
    return pace_of([play(game, phones, seed, **more) for seed in range(1, seeds + 1)])


def play(
    game, phones=False, seed=1, players=None, languages=("en",), minutes=inf, trusted=(), **rows
):
    """From the first question to the winner, or for so many `minutes`.

    The box speaks the first of the `languages`, and the phones each in turn. Presses that only go
    on are known by their English. `rows` are the set-up's, as in `SimBox.start`.
    """
    record, rng = Record(NAMES[: players or table_for(game)]), random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        box = TimedBox(Path(folder), seed, lit=False)
        box.trusted = trusted
        table = TimedParty(box) if phones else box
        if phones:
            table.seat(record.names, cycle(languages))
        else:
            box.seat(*record.names)
        _set_up(box, game, len(record.names), rows, languages[0])
        table.begin(record, rng)
        while not box.is_over and box.now < record.began + 60 * minutes:
            table.play()
            assert box.now < record.began + LONGEST_GAME, f"it does not end: {box.text}"
        box.close()
    return record


def _set_up(box, game, players, rows, language):
    if box.screen != "games" and box.press("a").screen == "table":
        box.choose(text.SAME_TABLE)
    if box.choose(cover(game).title).screen == "players":
        box.dial(players).press("a")
    for label, shown in rows.items():
        box.set(label.replace("_", " "), shown)
    box.box.saves.evening.taught += [f"{game}.{key}" for key in (*load(game).show.lessons, MAP_KEY)]
    box.row(text.START).box._languages.pick(language)
    box.press("a")
    while box.screen == "introduction":
        box.press("a")
