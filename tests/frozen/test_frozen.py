"""What each release stored and said. Add a folder for a new format; never change an old one."""

import json
import shutil
from pathlib import Path

import pytest

from device import __version__
from device.cli.referee import Referee
from device.engine.report import report
from device.files.decks.importing import import_deck
from device.files.settings.reading import read_settings
from tests.support.box import SimBox
from tests.support.command import tavernbox

HERE = Path(__file__).parent
BEFORE_3 = ("1", "2", "2.0.0")


def frozen(pattern):
    paths = sorted(HERE.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(HERE)))


def expected(path):
    return json.loads((path.parent / "expected.json").read_text("utf-8"))


def within(then, now):
    """`now`, less the fields that later releases are free to add."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: within(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(within, then, now))
    return now


def with_only_those_offered(then, reply):
    """A tally from before its coin, spinner and single dice has them now."""
    if (offered := then["reply"]["prompt"]) and offered["options"]:
        added = {"die", "coin", "spin", "lower"} - set(offered["options"])
        reply["prompt"]["options"] = [o for o in reply["prompt"]["options"] if o not in added]
    return reply


def upgraded(request):
    """By the steps in the changelog of 3.0.0."""
    steps = {"tally": {"extras": False}, "quiz": {"answering": "turns"}}
    return {"options": steps[game], **request} if (game := request.get("new")) in steps else request


@frozen("*.db")
@pytest.mark.sweep
def test_a_mid_game_save_resumes_whole_and_plays_to_the_end(path, tmp_path):
    then = expected(path)["saves"][path.stem]
    shutil.copy(path, tmp_path / "tavernbox.db")
    box = SimBox(tmp_path, settings=read_settings(path.parent / "settings.toml")).press("a")
    assert not box.match.restarted
    assert within(then["reply"], with_only_those_offered(then, report(box.match))) == then["reply"]
    assert [seat.name for seat in box.evening.playing] == then["names"]
    assert (box.evening.not_drinking, box.evening.earlier) == (["Юля"], {"Юля": 2})
    assert (box.box.table.settings.hardware.sound.volume, box.box.table.preferences.muted) == (
        1,
        True,
    )
    assert box.store.shelf("decks").get("Owls") == expected(path)["deck"]
    box.play_out(None if box.match.game.bot else lambda match: match.prompt.options[-1]).close()


@frozen("settings.toml")
def test_a_settings_file_means_the_same(path):
    then = expected(path)["settings"]
    assert within(then, json.loads(tavernbox("config", "check", path).stdout)) == then


@frozen("*.csv")
def test_a_deck_file_gives_the_same_cards(path):
    assert import_deck(path, None).cards == expected(path)["deck"]


@frozen("*.jsonl")
def test_the_referee_gives_the_same_replies(path):
    desk = Referee(None)
    for request, then in map(json.loads, path.read_text("utf-8").splitlines()):
        if path.parent.name in BEFORE_3 and isinstance(request, dict):
            request = upgraded(request)
        now = json.loads(json.dumps(desk.reply(json.dumps(request))))
        assert within(then, now) == then


def test_this_release_has_its_samples():
    assert (HERE / __version__).is_dir(), "run: python -m tests.freeze"
