"""A limit comes off only when the owner takes it off."""

import json
import random
import shutil

import pytest

from device.box import text
from device.files.backups.layout import OWNERS_SPARE
from device.files.settings.example import example
from device.files.settings.limits import CAP, WATER, WORD
from device.files.settings.reading import MAX_KILOBYTES
from tests.device.box.damage import full_disk
from tests.device.box.owners_box import DAMAGE, OF_THE_SAVES, OwnersBox

STRICT = "[venue]\nword = point\nevening_cap = 3\n[deal]\nallow_waterfall = false\n"
WATERFALL, HIGHEST = "deal.allow_waterfall", "deal.highest_limit"


@pytest.fixture
def box(tmp_path):
    box = OwnersBox(tmp_path)
    yield box
    box.close()


def limits(box):
    return box.value(WORD), box.value(CAP), box.value(WATERFALL)


@pytest.mark.parametrize(
    ("lines", "cap"),
    [("", 40), ("word = shot", 5), ("word = shot\nevening_cap = 40", 40), ("evening_cap = 0", 0)],
)
def test_the_cap_is_40_sips_or_5_shots_unless_it_is_set(box, lines, cap):
    assert box.edit(f"[venue]\n{lines}").start("tally").measure.cap == cap


def test_the_usual_cap_follows_the_word_in_the_menu_and_one_that_is_set_does_not(box):
    box.owners_menu().choose(text.LIMITS).row(text.EVENING_CAP).press("right", "left")
    assert "5 each" in box.set(text.COUNT_IN, "shots").text
    assert "40 each" in box.set(text.COUNT_IN, "sips").text
    box.set(text.EVENING_CAP, "8 each").set(text.COUNT_IN, "shots")
    assert box.restart().value(CAP) == 8


@pytest.mark.parametrize("cap", [0, 3, 50])
@pytest.mark.parametrize(
    "source", [None, example(), "[venue]\nevening_cap = 0"], ids=["no file", "example", "no cap"]
)
def test_what_was_set_on_a_box_whose_default_was_no_cap_still_holds(tmp_path, source, cap):
    box = OwnersBox(tmp_path)
    box.store.keep("owner", {CAP: [cap, 0], WORD: ["shot", "sip"]})
    assert limits(box.edit(source).restart()) == ("shot", cap, None)
    assert box.edit("[venue]\nevening_cap = 7").value(CAP) == 7
    box.close()


def test_a_change_that_the_file_has_overruled_does_not_come_back(box):
    box.edit("venue.evening_cap = 3").change(CAP, 0)
    assert box.edit("venue.evening_cap = 5").edit("venue.evening_cap = 3").value(CAP) == 3


@pytest.mark.parametrize("kind", OF_THE_SAVES)
def test_limits_outlast_the_saves_time_after_time(box, kind):
    box.change(WORD, "point").change(CAP, 3).change(WATERFALL, False)
    assert limits(box.damage(kind).damage("spare garbled").damage(kind)) == ("point", 3, False)


def test_a_damaged_change_comes_back_from_the_spare(box):
    box.change(CAP, 3).store.keep("owner", {CAP: ["three", 0]})
    assert box.restart().value(CAP) == 3


def test_limits_outlast_the_databases_log(box, tmp_path):
    box.change(CAP, 50).restart().change(CAP, 3)
    (tmp_path / "copy").mkdir()
    shutil.copytree(box.folder, tmp_path / "copy/data", ignore=shutil.ignore_patterns("*-wal"))
    copy = OwnersBox(tmp_path / "copy")
    assert copy.value(CAP) == 3
    copy.close()


def test_a_restored_record_wins_over_the_spare(box):
    box.change(CAP, 3).store.keep("owner", {CAP: [8, 0]})
    assert box.restart().damage("saves deleted").value(CAP) == 8


def test_a_change_that_only_the_spare_took_wins_over_the_database(box):
    box.change(CAP, 50)
    with full_disk():
        box.store.keep("muted", True)
    box.change(CAP, 3).store.db.retry = lambda: None
    assert box.restart().value(CAP) == 3


def test_with_both_copies_lost_the_box_counts_in_points_and_says_so(box):
    box.change(CAP, 3).damage("saves deleted", "spare garbled")
    assert "points for now" in box.told
    assert box.restart().value(WORD) == "point"


def test_a_box_that_cannot_reach_its_data_counts_in_points_until_it_can(box, tmp_path):
    box.close()
    box.folder.rename(tmp_path / "unmounted")
    box.folder.touch()
    box.switch_on()
    assert ("points for now" in box.told, box.value(WORD)) == (True, "point")
    assert box.box.preferences.lock.code == ()
    box.folder.unlink()
    assert box.wait(11).value(WORD) == "sip"


def test_a_start_that_changes_nothing_leaves_the_spare_alone(box):
    written = (box.edit(STRICT).folder / OWNERS_SPARE).stat().st_mtime_ns
    assert (box.restart().folder / OWNERS_SPARE).stat().st_mtime_ns == written


RUINED = {
    "missing": None,
    "emptied": "",
    "zeroed": "\0" * 99,
    "cut short": "[venue]\n",
    "rich text": "{\\rtf1 " + STRICT,
    "too large": STRICT + "#" * 1024 * MAX_KILOBYTES,
}


@pytest.mark.parametrize("how", RUINED)
def test_the_files_limits_outlast_the_file_and_the_box_says_so(box, how):
    box.edit(STRICT).edit(RUINED[how]).damage("saves deleted")
    assert limits(box) == ("point", 3, False)
    assert "No limit is loosened" in box.told


def test_the_menu_lifts_a_limit_that_has_gone_from_the_file(box):
    box.edit("venue.evening_cap = 3").edit(None).change(CAP, 0).restart()
    assert (box.value(CAP), box.told) == (0, "")


def test_a_hash_before_its_line_lifts_a_limit(box):
    assert limits(box.edit(STRICT).edit(example())) == ("sip", 40, None)
    assert box.told == ""


def test_losing_a_file_that_said_shots_does_not_raise_the_cap(box):
    assert box.edit("venue.word = shot").edit(None).value(CAP) == 5


@pytest.mark.parametrize(
    ("source", "key", "value"),
    [
        ("[venue]\nevening_cap = 3 drinks", CAP, 3),
        ("[venue]\nevening_cap = 3.5", CAP, 3),
        ('[venue]\nevening_cap = "3', CAP, 3),
        ("[venue]\nevning_cap = 3", CAP, 3),
        ("[venue]\ncap = 3", CAP, 3),
        ("[venue]\nevening_cap: 3", CAP, 3),
        ("[venue]\nevening_cap 3", CAP, 3),
        ("[vneue]\nevening_cap = 3", CAP, 3),
        ("[sound]\nevening_cap = 3", CAP, 3),
        ("[venue]\nevening_cap = 9\nevening_cap = 3", CAP, 3),
        ("[venue] evening_cap = 3", CAP, 3),
        ('venue = { name = "Ox, evening_cap = 3 }', CAP, 3),
        ('[venue]\nname = "Ox" evening_cap = 3', CAP, 3),
        ('[venue]\ngames = ["quiz", "tally"', "venue.games", ["tally", "quiz"]),
        ("[venue]\nevning_cap = 0", CAP, 40),
        ("[venue]\nword = ponts", WORD, "point"),
        ("[venue]\nword = shott", CAP, 5),
        ("[deal]\nallow_waterfall = flase", WATERFALL, False),
        ("[venue]\nhighest_limit = 4", HIGHEST, 4),
    ],
)
def test_a_mistyped_limit_counts_as_the_strictest_that_it_could_mean(box, source, key, value):
    assert box.edit(source).value(key) == value
    assert "line " in box.told


@pytest.mark.parametrize("how", ["rich text", "too large"])
def test_the_limits_in_a_file_that_is_refused_count_from_the_first(box, how):
    assert limits(box.edit(RUINED[how])) == ("point", 3, False)


def test_the_menu_overrules_a_mistyped_limit(box):
    assert box.edit("[venue]\nevning_cap = 3").change(CAP, 8).restart().value(CAP) == 8


def test_limits_that_notepad_saved_under_another_name_count_and_the_box_says_so(box):
    box.file.with_name("settings.toml.txt").write_text(STRICT)
    assert limits(box.edit("[venue]\nname = Ox\nevening_cap = 20")) == ("point", 3, False)
    assert "settings.toml.txt is not read" in box.told


VALUES = {
    WORD: ["point", "sip", "shot"],
    CAP: [3, 5, 12, 40, 50, 0],
    WATER: [True, False],
    WATERFALL: [False, True],
    HIGHEST: [3, 8, 0],
}
"""Each from the strictest to the loosest."""
MISTAKES = [
    "{section}.{name} = x{value}x",
    "{section}.{name} =",
    "{section}.{name} = [{value}",
    "{section}.{name}: {value}",
    "{section}.{name}z = {value}",
    "{section}.zzz = {value}",
    "{section}z.{name} = {value}",
    "",
]


def file_of(values, mistyped=None, mistake=""):
    return "\n".join(
        (mistake if key == mistyped else "{section}.{name} = {value}").format(
            section=key.split(".")[0], name=key.split(".")[1], value=json.dumps(value)
        )
        for key, value in values.items()
    )


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.sweep
def test_nothing_leaves_a_limit_looser_than_the_owner_last_chose(box, seed):
    luck, in_file, chosen, story = random.Random(seed), {}, {}, []
    for _ in range(60):
        key = luck.choice([*VALUES])
        value = luck.choice(VALUES[key])
        step = luck.choice(["menu", "edit", "mend", "mistake", "ruin", "damage", "restart"])
        story.append((step, key, value))
        if step == "menu":
            chosen[key] = value
            box.change(key, value)
        elif step == "edit" and in_file.get(key) != value:
            # Spelling out a default changes nothing in the file, so the menu's choice stands.
            is_news = key in in_file or (key, value) not in ((WORD, "sip"), (WATER, True))
            in_file[key] = value
            box.edit(file_of(in_file))
            if is_news:
                chosen[key] = value
                assert box.value(key) == value, story
        elif step == "mend":
            box.edit(file_of(in_file))
        elif step == "mistake":
            box.edit(file_of(in_file | {key: value}, key, luck.choice(MISTAKES)))
        elif step == "ruin":
            box.edit(luck.choice([*RUINED.values()]))
        elif step == "damage":
            box.damage(luck.choice([*DAMAGE]))
        else:
            box.restart()
        for key, value in chosen.items():
            now = VALUES[key][-1] if box.value(key) is None else box.value(key)
            assert VALUES[key].index(now) <= VALUES[key].index(value), story
