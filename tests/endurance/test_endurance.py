import re
import subprocess
from itertools import product

import pytest

from device.games import GAMES
from device.language.names import SHIPPED
from tests.endurance.crash import crash_with_phones, crash_without_phones
from tests.endurance.soak import soak
from tests.support.command import TAVERNBOX, json_lines
from tests.support.needs import program
from tests.support.nights import WITH_THE_NIGHT


@pytest.mark.parametrize("kills", [len(GAMES), 50], ids=["short", "long"])
@pytest.mark.sweep(taking="short")
def test_kills_in_every_game_never_stop_a_start_or_lose_a_shown_answer(kills):
    assert crash_without_phones(kills) >= len(GAMES)


@pytest.mark.parametrize("kills", [len(WITH_THE_NIGHT), 44], ids=["short", "long"])
@pytest.mark.sweep(taking="short")
def test_kills_among_phones_lose_no_seat_and_no_counted_tap(kills):
    assert crash_with_phones(kills)["taps shown as counted"] > kills


@pytest.mark.parametrize("evening", [150, 500], ids=["short", "long"])
@pytest.mark.sweep(taking="short")
def test_random_presses_and_taps_meet_no_bug_no_dead_end_and_no_secret(evening):
    run, _ = soak(evening * len(WITH_THE_NIGHT), evening)
    assert len(run.screens) > 25
    ways = {(game, has_phones) for game, _, has_phones in run.in_play}
    assert ways == set(product(WITH_THE_NIGHT, (True, False)))
    assert {code for _, code, _ in run.in_play} == set(SHIPPED)
    assert all(run.crowd.seen[each] for each in ("secret", "sealed", "claim", "ask_to_undo"))


def test_each_answer_is_synced_to_the_disk_before_its_result_shows(tmp_path):
    """A kill leaves the page cache alone, so only the system calls can show this."""
    trace = tmp_path / "trace"
    strace = [program("strace"), "-y", "-e", "trace=pwrite64,fsync,fdatasync,write", "-o", trace]
    sim = [*TAVERNBOX, "sim", "--script", "-", "--data", tmp_path / "data", "--seed", "1"]
    done = subprocess.run([*strace, *sim], input="a\n" * 30, capture_output=True, text=True)
    games = [line["game"] for line in json_lines(done)]
    between_lines = re.split(r"^write\(1<.*$", trace.read_text(), flags=re.M)
    answers = [
        calls
        for calls, game, before in zip(between_lines[1:], games[1:], games, strict=False)
        if game != before
    ]
    assert len(answers) > 15
    for calls in answers:
        on_the_log = re.findall(r"^(\w+)\(\d+<.*-wal>", calls, flags=re.M)
        assert "pwrite64" in on_the_log
        assert on_the_log[-1] in ("fsync", "fdatasync")


def test_an_answer_is_committed_before_the_first_frame_after_it(box):
    order, show = [], box.start("deal").sim.oled.show
    box.sim.oled.show = lambda frame: (order.append("frame"), show(frame))
    box.store.db._db.set_trace_callback(order.append)
    box.press("a")
    assert order[0].startswith("INSERT INTO steps")
    assert "frame" in order
